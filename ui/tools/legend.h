#pragma once

#include "ui/tools/looks.h"
#include "ui/tools/sketch.h"

namespace clashpoint {

void paintLegend(Sketch& sketch, const std::vector<Looks::LegendEntry>& legend);

}  // namespace clashpoint
