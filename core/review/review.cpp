#include "core/review/review.h"

#include "core/base/parallel.h"
#include "core/clash/detect.h"
#include "core/review/fate.h"

namespace clashpoint {
namespace {

Status statusOf(const Record* record, const Row& row) {
  if (record == nullptr) return Status::New;
  if (isGone(row.presence) || row.presence == Presence::NotChecked) return record->status;
  if (row.presence == Presence::MadeByMove && isGone(record->presence)) return Status::New;
  return statusWhenFound(*record, row);
}

/// Calls `work` with runs of the indices below `count`, on all threads.
void inRuns(std::size_t count, const std::function<void(std::size_t first, std::size_t end)>& work) {
  constexpr std::size_t kRun = 4096;
  parallelFor((count + kRun - 1) / kRun, 1, {}, {},
              [&](std::size_t run) { work(run * kRun, std::min(count, (run + 1) * kRun)); });
}

}  // namespace

PartText partText(const Scene& scene, PartId part) {
  const std::size_t number = scene.modelIndexOf(part);
  const Model& model = *scene.models()[number];
  const std::uint32_t place = model.parts[part - scene.firstPart(number)].node;
  const Node& node = model.nodes[place];
  return {model.name, node.id, node.name, node.type, node.type.empty() ? std::string_view() : model.storeyOf(place)};
}

Review::Review() : Review({}, {}, {}) {}

Review::Review(Plan plan, Ledger ledger, std::vector<Clash> unmoved)
    : plan_(std::move(plan)),
      ledger_(std::move(ledger)),
      unmoved_(std::make_shared<const std::vector<Clash>>(std::move(unmoved))) {}

Review Review::with(Ledger ledger) const {
  Review copy = *this;
  copy.ledger_ = std::move(ledger);
  return copy;
}

std::vector<Row> Review::rows(std::span<const Clash> clashes) const {
  std::vector<Row> list(clashes.size());
  std::vector<std::uint8_t> stillThere(unmoved_->size());
  inRuns(clashes.size(), [&](std::size_t first, std::size_t end) {
    auto next = std::ranges::lower_bound(*unmoved_, clashes[first], listedBefore);
    for (std::size_t i = first; i < end; ++i) {
      while (next != unmoved_->end() && listedBefore(*next, clashes[i])) ++next;
      const bool wasThere = next != unmoved_->end() && !listedBefore(clashes[i], *next);
      if (wasThere) stillThere[next - unmoved_->begin()] = 1;
      list[i] = pairRow(clashes[i], wasThere ? &*next : nullptr);
    }
  });
  for (std::size_t i = 0; i < stillThere.size(); ++i) {
    const Clash& clash = (*unmoved_)[i];
    if (stillThere[i] == 0 && isClash(clash.kind, plan_.queries()[clash.query])) {
      list.push_back(makeRow(clash, Presence::ClearedByMove));
    }
  }

  const std::span<const Record> records = ledger_.records();
  std::vector<std::uint8_t> listed(records.size());
  inRuns(list.size(), [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      if (const Record* record = ledger_.find(list[i].id)) listed[record - records.data()] = 1;
    }
  });
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (listed[i] != 0) continue;
    if (const std::optional<Row> recorded = recordedRow(records[i])) list.push_back(*recorded);
  }
  return list;
}

Row Review::row(const Clash& clash) const { return pairRow(clash, findPair(*unmoved_, clash)); }

std::optional<Row> Review::rowOnceGone(const Clash& clash) const {
  const Clash* unmoved = findPair(*unmoved_, clash);
  if (unmoved != nullptr && isClash(unmoved->kind, plan_.queries()[clash.query])) {
    return makeRow(*unmoved, Presence::ClearedByMove);
  }
  const Record* record = ledger_.find(plan_.idOf(clash));
  return record == nullptr ? std::nullopt : recordedRow(*record);
}

void Review::refresh(std::span<Row> rows) const {
  inRuns(rows.size(), [&](std::size_t first, std::size_t end) {
    for (Row& each : rows.subspan(first, end - first)) each.status = statusOf(ledger_.find(each.id), each);
  });
}

PartText Review::part(const Row& row, Side side) const {
  if (const PartId id = side == Side::A ? row.a : row.b; id != kNoIndex) return partText(plan_.scene(), id);
  const Record* record = ledger_.find(row.id);
  if (record == nullptr) return {};
  const PartLabel& label = side == Side::A ? *record->a : *record->b;
  return {label.model, label.id, label.name, label.type};
}

const Notes& Review::notesOf(const Row& row) const {
  static const Notes kNone;
  const Record* record = ledger_.find(row.id);
  return record != nullptr && record->notes ? *record->notes : kNone;
}

std::string_view Review::reasonOf(const Row& row) const {
  return row.setAside() ? plan_.reasonOf(row.rule) : std::string_view();
}

Row Review::pairRow(const Clash& clash, const Clash* unmoved) const {
  const Query& query = plan_.queries()[clash.query];
  const bool inFiles = unmoved != nullptr && isClash(unmoved->kind, query);
  if (isClash(clash.kind, query)) return makeRow(clash, inFiles ? Presence::Found : Presence::MadeByMove);

  std::optional<Row> former;
  if (inFiles || !ledger_.records().empty()) former = rowOnceGone(clash);
  Row touch = former ? *former : makeRow(clash, unmoved != nullptr ? Presence::Found : Presence::MadeByMove);
  touch.touching = true;
  return touch;
}

Row Review::makeRow(const Clash& clash, Presence presence) const {
  Row made{clash, plan_.idOf(clash)};
  made.presence = presence;
  made.innocent = !isClash(clash.kind, plan_.queries()[clash.query]);
  if (!made.innocent) made.rule = plan_.ruleFor(clash);
  made.status = statusOf(ledger_.find(made.id), made);
  return made;
}

std::optional<Row> Review::recordedRow(const Record& record) const {
  if (record.presence == Presence::MadeByMove || wasNeverListed(record)) return std::nullopt;
  const std::optional<Clash> located = locate(plan_, record);
  if (!located || (!isGone(record.presence) && !isUnchecked(plan_, record, *located))) return std::nullopt;
  Row recorded{*located, record.id, record.status, isGone(record.presence) ? record.presence : Presence::NotChecked};
  if (recorded.hasParts()) recorded.rule = plan_.ruleFor(*located);
  return recorded;
}

std::vector<Clash> withoutMoves(const SceneIndex& index, std::span<const Query> queries, std::vector<Clash> clashes,
                                const Progress& progress) {
  if (index.scene().moves().empty()) return clashes;
  std::vector<PartId> parts;
  std::vector<PartMove> resets;
  PartSet moved(index.scene().partCount());
  for (const auto& [part, move] : index.scene().moves()) {
    parts.push_back(part);
    resets.push_back({part, {}});
    moved[part] = true;
  }
  SceneIndex original = index;
  original.move(resets);
  const std::vector<Clash> around = detectAround(original, queries, parts, Effort::Measure, progress);

  std::erase_if(clashes, [&](const Clash& clash) { return moved[clash.a] || moved[clash.b]; });
  const auto added = clashes.insert(clashes.end(), around.begin(), around.end());
  std::inplace_merge(clashes.begin(), added, clashes.end(), listedBefore);
  return clashes;
}

}  // namespace clashpoint
