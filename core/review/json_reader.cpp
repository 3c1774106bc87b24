#include "core/review/json_reader.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <bit>

#include "core/base/error.h"

namespace clashpoint {

namespace dom = simdjson::dom;

void JsonValue::hold(const dom::element& element) {
  element_ = std::bit_cast<decltype(element_)>(element);
  present_ = !element.is_null();
}

dom::element JsonValue::held() const { return std::bit_cast<dom::element>(element_); }

template <class Type>
Type JsonValue::as(std::string_view what) const {
  if (!present_) fail("is missing");
  Type content{};
  if (held().get(content) != simdjson::SUCCESS) fail(fmt::format("is not {}", what));
  return content;
}

void JsonValue::parse(std::string_view text, const std::function<void(const JsonValue&)>& read) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  dom::parser parser;
  dom::element root;
  if (const simdjson::error_code error = parser.parse(text.data(), text.size()).get(root)) {
    throw Error(fmt::format("it is not whole, valid JSON in UTF-8 ({})", simdjson::error_message(error)));
  }
  JsonValue whole(nullptr, {}, 0);
  whole.hold(root);
  read(whole);
}

JsonValue JsonValue::operator[](std::string_view name) const {
  JsonValue member(this, name, 0);
  if (dom::element found; as<dom::object>("an object")[name].get(found) == simdjson::SUCCESS) member.hold(found);
  return member;
}

void JsonValue::forEach(const std::function<void(const JsonValue&)>& visit) const {
  if (!present_) return;
  JsonValue entry(this, {}, 0);
  for (const dom::element element : as<dom::array>("a list")) {
    entry.hold(element);
    visit(entry);
    ++entry.index_;
  }
}

void JsonValue::allowOnly(std::initializer_list<std::string_view> names) const {
  for (const dom::key_value_pair member : as<dom::object>("an object")) {
    if (std::ranges::count(names, member.key) == 0) {
      fail(fmt::format("has \"{}\", which is none of {}", member.key, fmt::join(names, ", ")));
    }
  }
}

std::string_view JsonValue::text(std::optional<std::string_view> fallback) const {
  return !present_ && fallback ? *fallback : as<std::string_view>("text");
}

double JsonValue::number(std::optional<double> fallback) const {
  return !present_ && fallback ? *fallback : as<double>("a number");
}

std::uint32_t JsonValue::count(std::optional<std::uint32_t> fallback) const {
  if (!present_ && fallback) return *fallback;
  const auto whole = as<std::uint64_t>("a whole number of zero or more");
  if (whole > std::numeric_limits<std::int32_t>::max()) fail("is too large");
  return static_cast<std::uint32_t>(whole);
}

bool JsonValue::flag(bool fallback) const { return present_ ? as<bool>("true or false") : fallback; }

Vec3 JsonValue::point() const {
  if (as<dom::array>("a list").size() != 3) fail("is not three numbers");
  Vec3 read{};
  forEach([&](const JsonValue& entry) { read[static_cast<int>(entry.index_)] = entry.number(); });
  return read;
}

std::size_t JsonValue::oneOf(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, text());
  if (found == words.end()) fail(fmt::format("is \"{}\", which is none of {}", text(), fmt::join(words, ", ")));
  return found - words.begin();
}

void JsonValue::fail(std::string_view what) const {
  throw Error(fmt::format("{} {}", parent_ == nullptr ? "it" : place(), what));
}

std::string JsonValue::place() const {
  if (parent_ == nullptr) return {};
  const std::string outer = parent_->place();
  if (name_.empty()) return fmt::format("{}[{}]", outer, index_);
  return outer.empty() ? std::string(name_) : fmt::format("{}.{}", outer, name_);
}

}  // namespace clashpoint
