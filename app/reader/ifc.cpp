#include "core/formats/readers.h"

int main(int argc, char** argv) { return clashpoint::serve(argc, argv, clashpoint::readIfc); }
