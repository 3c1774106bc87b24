#include "core/formats/readers.h"

int main(int argc, char** argv) {
  using namespace clashpoint;
  return serve(argc, argv, [](Input& input) {
    const std::string extension = input.extension();
    if (extension == ".obj") return readObj(input);
    if (extension == ".stl") return readStl(input);
    if (extension == ".ply") return readPly(input);
    if (extension == ".dxf") return readDxf(input);
    return readGltf(input);
  });
}
