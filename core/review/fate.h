#pragma once

#include "core/review/plan.h"

namespace clashpoint {

/// The record's pair as the plan numbers it, with kNoIndex for a part that is not in the scene. Nothing if its test is
/// off or deleted, or one of its models is no longer in the project.
std::optional<Clash> locate(const Plan& plan, const Record& record);

/// Whether a model of the located record is not loaded, too coarse or misplaced, or one of its parts was skipped.
bool isUnchecked(const Plan& plan, const Record& record, const Clash& located);

/// Whether the test, as it is set now, would find the clash again had nothing changed. Both parts are in the scene.
bool wouldFind(const Plan& plan, const Record& record, const Clash& located);

/// Whether the clash was always set aside and nobody has reviewed it, so that nobody will miss it.
bool wasNeverListed(const Record& record);

constexpr bool isGone(Presence presence) { return presence == Presence::Fixed || presence == Presence::PartRemoved; }

/// A clash that changes to a kind of greater gravity has got worse.
int gravity(Kind kind);

/// Whether one measure is surely the greater, each being right to 1% plus 0.02 mm.
constexpr bool exceeds(double one, double other) { return one > other * 1.02 + 0.04_mm; }

/// The status of a recorded clash that is there now, with this verdict.
Status statusWhenFound(const Record& record, const Verdict& verdict);

}  // namespace clashpoint
