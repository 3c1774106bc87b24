#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "core/scene/mesh.h"

/// Each gives the bytes of a file that holds the boxes, in that format's own unit and up axis.
namespace clashpoint::writers {

/// In metres, Z up.
struct NamedBox {
  std::string name;
  Box box;
};
using Boxes = std::vector<NamedBox>;

/// "Pipe 2" reaches 30 mm into "Pipe 1". No two axes are alike, so a wrong turn shows.
Boxes twoPipes();

std::string obj(const Boxes& boxes);
std::string asciiStl(const Boxes& boxes);
std::string binaryStl(const Boxes& boxes);
std::string asciiPly(const Boxes& boxes);
std::string binaryPly(const Boxes& boxes);
std::string glb(const Boxes& boxes);
std::string dxf(const Boxes& boxes);
std::string threeMf(const Boxes& boxes);
std::string collada(const Boxes& boxes);
std::string asciiFbx(const Boxes& boxes);
std::string threeDs(const Boxes& boxes);
std::string step(const Boxes& boxes);
std::string openSceneGraph(const Boxes& boxes, const std::string& extension);
std::string ifc(const Boxes& boxes, std::string_view schema);

std::string packGlb(std::string json, std::string_view binary);
std::string zip(const std::map<std::string, std::string>& files);

/// The numbers as they lie in memory.
template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// Has `save` write a file with this extension, and returns its bytes.
std::string savedBytes(const std::string& extension, const std::function<void(const std::string& path)>& save);

}  // namespace clashpoint::writers
