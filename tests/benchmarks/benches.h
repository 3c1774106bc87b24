#pragma once

#include "core/scene/scene.h"
#include "tests/benchmarks/table.h"

namespace clashpoint::bench {

// Each adds its rows to the table. Times for detection include indexing.

void benchContact(const Scene& scene, Table& table);
void benchClearance(const Scene& scene, Table& table);
void benchVerdicts(const Scene& scene, Table& table);
void benchEdgesAgainstFaces(const Scene& scene, Table& table);
void benchDrag(const Scene& scene, Table& table);
void benchPick(const Scene& scene, Table& table);

/// Long pipes at all angles, each a mesh of its own in world coordinates: the worst case for boxes along the axes.
Scene diagonalPipes(int count);

/// The scene's first part and a turned copy that overlaps it by half.
Scene overlappingCopies(const Scene& scene);

}  // namespace clashpoint::bench
