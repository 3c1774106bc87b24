#include "core/review/ledger.h"

#include <fmt/compile.h>

#include <charconv>
#include <random>

#include "core/base/error.h"
#include "core/review/text.h"

namespace clashpoint {

std::string idText(std::uint64_t id) { return fmt::format(FMT_COMPILE("{:016x}"), id); }

std::uint64_t parseId(std::string_view text) {
  std::uint64_t id = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 16 || std::from_chars(text.data(), text.data() + text.size(), id, 16).ptr != end) {
    throw Error(fmt::format("\"{}\" is not the id of a clash or group, which has 16 hexadecimal digits.", text));
  }
  return id;
}

std::string_view name(Presence presence) {
  static constexpr std::array<std::string_view, 6> kNames{"found", "made by a trial move", "cleared by a trial move",
                                                          "fixed", "part removed",         "not checked"};
  return kNames.at(static_cast<std::size_t>(presence));
}

Comment Comment::make(std::string author, std::string text) {
  std::random_device device;
  std::uniform_int_distribution<std::uint64_t> bits;
  return {guidText(bits(device), bits(device)), std::move(author), dateNow(), std::move(text)};
}

Ledger::Ledger(std::vector<Record> records, std::uint32_t revision) : revision_(revision) {
  const auto byId = [](const Record& one, const Record& other) { return one.id < other.id; };
  // An edit leaves them sorted, but for a few at the end.
  const auto unsorted = std::is_sorted_until(records.begin(), records.end(), byId);
  std::sort(unsorted, records.end(), byId);
  std::inplace_merge(records.begin(), unsorted, records.end(), byId);
  if (!records.empty()) records_ = std::make_shared<const std::vector<Record>>(std::move(records));
}

std::span<const Record> Ledger::records() const { return records_ ? *records_ : std::span<const Record>(); }

const Record* Ledger::find(ClashId id) const {
  const std::span<const Record> all = records();
  const auto found = std::ranges::lower_bound(all, id, {}, &Record::id);
  return found != all.end() && found->id == id ? &*found : nullptr;
}

}  // namespace clashpoint
