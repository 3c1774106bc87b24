#include "core/formats/ifc/entities.h"

#include <fmt/format.h>
#include <utf8.h>

#include <cstring>

#include "core/formats/part21.h"
#include "core/formats/text.h"

namespace clashpoint::ifc {
namespace {

/// Cuts the first item off the text between a list's brackets.
std::string_view takeItem(std::string_view& items) {
  int depth = 0;
  std::size_t end = 0;
  for (; end < items.size() && (depth > 0 || items[end] != ','); ++end) {
    if (items[end] == '\'') end = std::min(items.find('\'', end + 1), items.size() - 1);
    if (items[end] == '(') ++depth;
    if (items[end] == ')') --depth;
  }
  const std::string_view item = items.substr(0, end);
  items.remove_prefix(std::min(end + 1, items.size()));
  return trimmed(item);
}

std::string_view inside(std::string_view source) {
  return source.starts_with('(') && source.size() > 1 ? trimmed(source.substr(1, source.size() - 2))
                                                      : std::string_view();
}

/// Appends the characters that groups of `width` hexadecimal digits stand for, as UTF-8.
void appendCodes(std::string& text, std::string_view digits, std::size_t width) {
  char32_t lead = 0;
  for (; digits.size() >= width; digits.remove_prefix(width)) {
    std::uint32_t code = 0;
    std::from_chars(&digits.front(), &digits.front() + width, code, 16);
    if (code >= 0xD800 && code < 0xDC00) {
      lead = code;
      continue;
    }
    if (code >= 0xDC00 && code < 0xE000) code = lead != 0 ? 0x10000 + ((lead - 0xD800) << 10) + code - 0xDC00 : 0xFFFD;
    utf8::append(static_cast<char32_t>(code > 0x10FFFF ? 0xFFFD : code), text);
  }
}

std::string decodeString(std::string_view rest) {
  std::string text;
  while (!rest.empty()) {
    std::size_t used = 1;
    if (rest.starts_with("''") || rest.starts_with("\\\\")) {
      text += rest[0];
      used = 2;
    } else if (rest.starts_with("\\X2\\") || rest.starts_with("\\X4\\")) {
      const std::size_t end = std::min(rest.find("\\X0\\", 4), rest.size());
      appendCodes(text, rest.substr(4, end - 4), rest[2] == '2' ? 4 : 8);
      used = end + 4;
    } else if (rest.starts_with("\\X\\")) {
      appendCodes(text, rest.substr(3, 2), 2);
      used = 5;
    } else if (rest.starts_with("\\S\\") && rest.size() > 3) {
      utf8::append(static_cast<char32_t>(0x80 | (rest[3] & 0x7F)), text);
      used = rest[3] == '\'' ? 5 : 4;
    } else if (rest.starts_with("\\P") && rest.size() > 3 && rest[3] == '\\') {
      used = 4;
    } else if (rest[0] != '\n' && rest[0] != '\r') {
      text += rest[0];
    }
    rest.remove_prefix(std::min(used, rest.size()));
  }
  return text;
}

std::string textOf(const Value& value, int depth) {
  std::string_view source = value.source();
  if (source.size() >= 2 && source[0] == '\'') return decodeString(source.substr(1, source.size() - 2));
  if (source == ".T.") return "true";
  if (source == ".F.") return "false";
  if (source == ".U.") return "unknown";
  if (source.starts_with('(')) {
    if (value.index() != kNoIndex || depth > 3) return {};
    std::string joined;
    for (const Value& item : value.list()) joined += (joined.empty() ? "" : ", ") + textOf(item, depth + 1);
    return joined;
  }
  if (source.ends_with('.')) source.remove_suffix(1);
  if (source.starts_with('.')) source.remove_prefix(1);
  return std::string(source);
}

}  // namespace

Value::Value(const Entities& file, std::uint32_t index)
    : file_(&file), type_(file.records_[index].type), source_(file.records_[index].attributes), index_(index) {}

Value::Value(const Entities& file, std::string_view source) : file_(&file) {
  if (source.empty() || source == "$" || source == "*") return;
  if (source[0] == '#') {
    const std::uint32_t index = file.find(toNumber<std::uint64_t>(source.substr(1)).value_or(-1));
    if (index != kNoIndex) *this = Value(file, index);
    dangles_ = index == kNoIndex;
  } else if (const std::size_t bracket = source.find('('); source[0] == 'I' && bracket != std::string_view::npos) {
    type_ = trimmed(source.substr(0, bracket));
    source_ = source.substr(bracket);
  } else {
    source_ = source;
  }
}

Value Value::operator[](std::size_t position) const {
  std::string_view items = inside(source_);
  for (; position > 0 && !items.empty(); --position) takeItem(items);
  return items.empty() ? Value() : Value(*file_, takeItem(items));
}

std::vector<Value> Value::list() const {
  std::vector<Value> values;
  for (std::string_view items = inside(source_); !items.empty();) values.emplace_back(*file_, takeItem(items));
  return values;
}

std::optional<double> Value::number() const { return toNumber<double>(type_.empty() ? source_ : inside(source_)); }

std::string Value::text() const { return textOf(*this, 0); }

Entities::Entities(std::string text, const Input& input) : text_(std::move(text)) {
  const std::string_view whole = wholePart21(text_, "IFC");
  const std::size_t limit = whole.data() - text_.data() + whole.size();
  for (std::size_t begin = whole.data() - text_.data(); begin < limit;) {
    const std::size_t end = readStatement(begin, limit);
    const std::string_view statement = trimmed(std::string_view(text_).substr(begin, end - begin));
    if (statement.starts_with('#')) {
      addRecord(statement);
    } else if (statement.starts_with("FILE_SCHEMA")) {
      schema_ = Value(*this, trimmed(statement.substr(11)))[0][0].text();
    }
    if (records_.size() % 65536 == 0) input.progress(0);
    begin = end + 1;
  }
  std::ranges::sort(records_, {}, &Record::number);
  if (const auto twin = std::ranges::adjacent_find(records_, {}, &Record::number); twin != records_.end()) {
    refuseDamaged(fmt::format("it has two entities with the number #{}", twin->number));
  }
  for (std::uint32_t i = 0; i < records_.size(); ++i) byType_[records_[i].type].push_back(i);
}

/// Finds the semicolon that ends the statement. On the way it blanks comments, and capitalises all but strings.
std::size_t Entities::readStatement(std::size_t begin, std::size_t limit) {
  const auto refuse = [&] {
    const auto line = std::count(text_.data(), text_.data() + text_.find_first_not_of(" \t\r\n", begin), '\n') + 1;
    refuseDamaged(fmt::format("the brackets, quotes or semicolon of line {} are amiss", withCommas(line)));
  };
  int depth = 0;
  int equals = 0;
  std::size_t end = begin;
  for (; end < limit && text_[end] != ';'; ++end) {
    char& letter = text_[end];
    if (letter == '\'') {
      end = text_.find('\'', end + 1);
      // An apostrophe after \S\ is a letter. Some exporters double it and some do not.
      while (end < limit && text_.compare(end - 3, 3, "\\S\\") == 0 && !std::strchr(",)'", text_[end + 1])) {
        end = text_.find('\'', end + 1);
      }
      if (end >= limit) refuse();
    } else if (letter == '/' && text_[end + 1] == '*') {
      const std::size_t close = text_.find("*/", end + 2);
      if (close >= limit) refuse();
      std::replace_if(&text_[end], &text_[close + 2], [](char blanked) { return blanked != '\n'; }, ' ');
    } else if (letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    } else {
      depth += (letter == '(') - (letter == ')');
      equals += letter == '=';
    }
  }
  if (depth != 0 || equals > 1) refuse();
  return end;
}

void Entities::addRecord(std::string_view statement) {
  const std::size_t equals = statement.find('=');
  const std::size_t bracket = statement.find('(');
  const auto number = toNumber<std::uint64_t>(trimmed(statement.substr(1, equals - 1)));
  if (!number || bracket == std::string_view::npos || bracket < equals) {
    refuseDamaged(fmt::format("\"{}\" is no entity", statement.substr(0, 40)));
  }
  records_.push_back({*number, trimmed(statement.substr(equals + 1, bracket - equals - 1)), statement.substr(bracket)});
}

std::vector<Value> Entities::all(std::string_view type) const {
  std::vector<Value> values;
  if (const auto found = byType_.find(type); found != byType_.end()) {
    for (const std::uint32_t index : found->second) values.emplace_back(*this, index);
  }
  return values;
}

std::uint32_t Entities::find(std::uint64_t number) const {
  const auto found = std::ranges::lower_bound(records_, number, {}, &Record::number);
  return found != records_.end() && found->number == number ? static_cast<std::uint32_t>(found - records_.begin())
                                                            : kNoIndex;
}

}  // namespace clashpoint::ifc
