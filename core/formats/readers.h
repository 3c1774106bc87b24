#pragma once

#include "core/formats/input.h"

namespace clashpoint {

// Each throws Unreadable. A reader program links only those that it calls.

Reading readGltf(Input& input);
Reading readObj(Input& input);
Reading readStl(Input& input);
Reading readPly(Input& input);
Reading readDxf(Input& input);
Reading read3mf(Input& input);
Reading readWithAssimp(Input& input);
Reading readIfc(Input& input);
Reading readStep(Input& input);
Reading readOsg(Input& input);

/// The main function of a reader program: see core/load/messages.h.
int serve(int argc, char** argv, Reading (*read)(Input&));

}  // namespace clashpoint
