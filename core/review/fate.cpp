#include "core/review/fate.h"

#include "core/review/doubts.h"

namespace clashpoint {
namespace {

const ProjectModel* entryFor(const Plan& plan, const PartLabel& part) {
  const auto found = std::ranges::find(plan.setup().models, part.model, &ProjectModel::key);
  return found == plan.setup().models.end() ? nullptr : &*found;
}

bool isWorse(const Verdict& now, const Record::Approval& approved) {
  if (gravity(now.kind) != gravity(approved.kind)) return gravity(now.kind) > gravity(approved.kind);
  return exceeds(now.depth, approved.depth) || exceeds(approved.gap, now.gap);
}

}  // namespace

int gravity(Kind kind) {
  switch (kind) {
    case Kind::Clearance:
      return 0;
    case Kind::Touch:
    case Kind::Contact:
      return 1;
    case Kind::Crossing:
      return 2;
    case Kind::Hard:
    case Kind::Contained:
      return 3;
    case Kind::Duplicate:
      break;
  }
  return 4;
}

std::optional<Clash> locate(const Plan& plan, const Record& record) {
  if (entryFor(plan, *record.a) == nullptr || entryFor(plan, *record.b) == nullptr) return std::nullopt;
  for (std::uint32_t query = 0; query < plan.queries().size(); ++query) {
    const Test& test = plan.testOf(query);
    if (test.id != record.test || test.contactOnly != (record.verdict.kind == Kind::Contact)) continue;
    return Clash{record.verdict, query, plan.find(record.a->model, record.a->id).value_or(kNoIndex),
                 plan.find(record.b->model, record.b->id).value_or(kNoIndex)};
  }
  return std::nullopt;
}

bool isUnchecked(const Plan& plan, const Record& record, const Clash& located) {
  const auto unchecked = [&](const PartLabel& label, PartId part) {
    const auto& model = entryFor(plan, label)->loaded;
    return !model || model->tooCoarse() || (part == kNoIndex && plan.isSkipped(label.model, label.id));
  };
  return unchecked(*record.a, located.a) || unchecked(*record.b, located.b) ||
         plan.doubts().misplaced(*entryFor(plan, *record.a)->loaded, *entryFor(plan, *record.b)->loaded);
}

bool wouldFind(const Plan& plan, const Record& record, const Clash& located) {
  const Query& query = plan.queries()[located.query];
  if (!orderIn(query, located.a, located.b)) return false;
  if (located.kind == Kind::Clearance) return located.gap < query.clearance;
  if (query.clearance > 0) return true;
  if (located.kind == Kind::Touch) return false;
  if (query.tolerance == record.tolerance) return true;
  const double now = toleranceOf(plan.scene(), query, located.a, located.b);
  const double before = toleranceOf(plan.scene(), {.tolerance = record.tolerance}, located.a, located.b);
  return located.kind == Kind::Contact ? now >= before : now <= before || now < located.depth;
}

bool wasNeverListed(const Record& record) {
  return record.group == 0 && !record.notes && record.status <= Status::Active;
}

Status statusWhenFound(const Record& record, const Verdict& verdict) {
  const Status status = isGone(record.presence) ? record.statusBefore : record.status;
  return status == Status::Approved && isWorse(verdict, record.approval) ? Status::Active : status;
}

}  // namespace clashpoint
