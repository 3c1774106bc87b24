#include "core/formats/gltf/buffers.h"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <charconv>

#include "core/formats/binary.h"
#include "core/load/limits.h"

namespace clashpoint::gltf {
namespace {

constexpr std::size_t kFloat = 5126;
/// An accessor without data stands for zeros, so the size of the file puts no bound on it.
constexpr std::size_t kMostZeros = 4'000'000;

std::string fromBase64(std::string_view text) {
  constexpr auto kValues = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < digits.size(); ++i) values[digits[i]] = static_cast<std::int8_t>(i);
    return values;
  }();
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char digit : text) {
    if (kValues[digit] < 0) continue;
    bits = bits << 6 | kValues[digit];
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

std::string fromPercentEncoding(std::string_view uri) {
  std::string name;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    std::uint8_t code = 0;
    const char* digits = uri.data() + i + 1;
    const bool escape =
        uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    name += escape ? static_cast<char>(code) : uri[i];
    if (escape) i += 2;
  }
  return name;
}

template <class Number>
std::vector<double> unpack(std::string_view bytes, std::size_t stride, std::size_t count, std::size_t width,
                           bool normalised) {
  if (stride == 0) stride = width * sizeof(Number);
  if (count > 0 && (stride > 252 || (count - 1) * stride + width * sizeof(Number) > bytes.size())) {
    refuseDamaged("an accessor reaches past the end of its data");
  }
  std::vector<double> numbers(count * width);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < width; ++k)
      numbers[i * width + k] = numberAt<Number>(&bytes[i * stride + k * sizeof(Number)]);
  }
  if (normalised && std::is_integral_v<Number>) {
    for (double& number : numbers) number = std::max(number / std::numeric_limits<Number>::max(), -1.0);
  }
  return numbers;
}

}  // namespace

Buffers::Buffers(Json root, std::string_view chunk, Input& input)
    : input_(input),
      chunk_(chunk),
      buffers_(root, "buffers"),
      views_(root, "bufferViews"),
      accessors_(root, "accessors") {}

std::string_view Buffers::buffer(std::size_t index) {
  const std::string_view uri = textOf(buffers_[index], "uri");
  if (uri.empty()) return chunk_;
  if (const auto loaded = loadedBuffers_.find(index); loaded != loadedBuffers_.end()) return loaded->second;
  if (uri.starts_with("data:")) return loadedBuffers_[index] = fromBase64(uri.substr(uri.find(',') + 1));

  const std::string name = fromPercentEncoding(uri);
  auto bytes = input_.sideFile(name);
  if (!bytes) throw Unreadable(fmt::format("needs the file {}, which is not beside it. Copy that file too.", name));
  if (bytes->size() < countOr(buffers_[index], "byteLength", 0))
    refuseIncomplete(fmt::format("needs {}, which is cut off", name));
  return loadedBuffers_[index] = std::move(*bytes);
}

std::string_view Buffers::slice(Json view) {
  const std::string_view bytes = buffer(toCount(view["buffer"]));
  const std::size_t offset = countOr(view, "byteOffset", 0);
  const std::size_t size = toCount(view["byteLength"]);
  if (offset + size > bytes.size()) refuseDamaged("a buffer view reaches past the end of its buffer");
  return bytes.substr(offset, size);
}

std::string Buffers::expand(Json compressedView) {
  const std::size_t count = toCount(compressedView["count"]);
  const std::size_t stride = toCount(compressedView["byteStride"]);
  const std::string_view mode = textOf(compressedView, "mode");
  const std::string_view filter = textOf(compressedView, "filter");
  const std::string_view packed = slice(compressedView);
  // meshoptimizer asserts these.
  const bool sound = mode == "ATTRIBUTES"
                         ? stride > 0 && stride <= 256 && stride % 4 == 0 && (filter != "QUATERNION" || stride == 8)
                         : (stride == 2 || stride == 4) && (mode != "TRIANGLES" || count % 3 == 0);
  if (!sound) refuseDamaged("a compressed buffer view has the wrong stride");
  if (count * stride > kMaxUnzippedBytes) refuseOverLimit(kMaxUnzippedBytes, "unpacked bytes");

  std::string bytes(count * stride, '\0');
  const auto decode = mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer
                      : mode == "TRIANGLES"
                          ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer)
                          : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence);
  if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
    refuseDamaged("a compressed buffer view cannot be unpacked");
  }
  if (mode == "ATTRIBUTES" && filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  if (mode == "ATTRIBUTES" && filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  return bytes;
}

std::string_view Buffers::view(std::size_t index) {
  const auto compressed = extension(views_[index], "EXT_meshopt_compression");
  if (!compressed) return slice(views_[index]);
  if (!expandedViews_.contains(index)) expandedViews_[index] = expand(*compressed);
  return expandedViews_[index];
}

/// `source` says where the numbers are, and `typed` what kind they are.
std::vector<double> Buffers::read(Json source, Json typed, std::size_t count, std::size_t width) {
  const std::size_t viewIndex = toCount(source["bufferView"]);
  std::string_view bytes = view(viewIndex);
  bytes.remove_prefix(std::min(bytes.size(), countOr(source, "byteOffset", 0)));
  const std::size_t stride = countOr(views_[viewIndex], "byteStride", 0);
  const auto flag = member(typed, "normalized");
  const bool normalised = flag && bool(*flag);
  switch (toCount(typed["componentType"])) {
    case 5120:
      return unpack<std::int8_t>(bytes, stride, count, width, normalised);
    case 5121:
      return unpack<std::uint8_t>(bytes, stride, count, width, normalised);
    case 5122:
      return unpack<std::int16_t>(bytes, stride, count, width, normalised);
    case 5123:
      return unpack<std::uint16_t>(bytes, stride, count, width, normalised);
    case 5125:
      return unpack<std::uint32_t>(bytes, stride, count, width, normalised);
    case kFloat:
      return unpack<float>(bytes, stride, count, width, normalised);
    default:
      refuseDamaged("an accessor has an unknown type of number");
  }
}

std::vector<double> Buffers::accessor(std::size_t index, std::size_t width) {
  const Json json = accessors_[index];
  const std::size_t count = toCount(json["count"]);
  if (count > 3 * kMaxTriangles) refuseOverLimit(kMaxTriangles, "triangles");
  if (textOf(json, "type") != (width == 1 ? "SCALAR" : fmt::format("VEC{}", width))) {
    refuseDamaged("an accessor has the wrong number of components");
  }
  if (!member(json, "bufferView") && count > kMostZeros) refuseDamaged("a very large accessor has no data");
  std::vector<double> numbers =
      member(json, "bufferView") ? read(json, json, count, width) : std::vector<double>(count * width);
  if (const auto sparse = member(json, "sparse")) {
    const std::size_t changes = std::min(count, toCount((*sparse)["count"]));
    const std::vector<double> places = read((*sparse)["indices"], (*sparse)["indices"], changes, 1);
    const std::vector<double> values = read((*sparse)["values"], json, changes, width);
    for (std::size_t i = 0; i < changes; ++i) {
      if (!isIndex(places[i], count)) refuseDamaged("a sparse accessor is out of range");
      std::copy_n(&values[i * width], width, &numbers[static_cast<std::size_t>(places[i]) * width]);
    }
  }
  return numbers;
}

bool Buffers::holdsFloats(std::size_t accessor) const {
  return toCount(accessors_[accessor]["componentType"]) == kFloat;
}

}  // namespace clashpoint::gltf
