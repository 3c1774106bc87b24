#include "core/formats/readers.h"

int main(int argc, char** argv) {
  using namespace clashpoint;
  return serve(argc, argv,
               [](Input& input) { return input.extension() == ".3mf" ? read3mf(input) : readWithAssimp(input); });
}
