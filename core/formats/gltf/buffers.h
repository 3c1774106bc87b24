#pragma once

#include <map>

#include "core/formats/gltf/json.h"

namespace clashpoint::gltf {

/// False for NaN too.
inline bool isIndex(double number, std::size_t count) { return number >= 0 && number < static_cast<double>(count); }

/// The numbers of a glTF file, wherever and however they are stored.
class Buffers {
 public:
  /// `chunk` is the binary chunk of a GLB file.
  Buffers(Json root, std::string_view chunk, Input& input);

  std::string_view view(std::size_t index);

  /// All the components of all the elements, which must have `width` components each.
  std::vector<double> accessor(std::size_t index, std::size_t width);

  bool holdsFloats(std::size_t accessor) const;

 private:
  std::string_view buffer(std::size_t index);
  std::string_view slice(Json view);
  std::string expand(Json compressedView);
  std::vector<double> read(Json source, Json typed, std::size_t count, std::size_t width);

  Input& input_;
  std::string_view chunk_;
  List buffers_;
  List views_;
  List accessors_;
  std::map<std::size_t, std::string> loadedBuffers_;
  std::map<std::size_t, std::string> expandedViews_;
};

}  // namespace clashpoint::gltf
