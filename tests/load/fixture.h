#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/clash/clash.h"
#include "core/load/load.h"

namespace clashpoint {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using ModelPointer = std::shared_ptr<const Model>;

/// Loads files, through the real reader programs, from a folder and with a cache of the test's own.
class LoadTest : public testing::Test {
 protected:
  LoadTest();
  ~LoadTest() override;

  std::filesystem::path write(std::string_view name, std::string_view bytes) const;
  ModelPointer load(std::string_view name, std::string_view bytes, const ModelOptions& options = {}) const;
  /// The message with which the file is refused.
  std::string refusal(std::string_view name, std::string_view bytes) const;

  /// Until the test ends.
  void setVariable(const char* name, const std::filesystem::path& value);

  std::filesystem::path folder;
  LoadOptions loadOptions{.useCache = false};

 private:
  std::vector<std::pair<const char*, std::optional<std::string>>> earlierVariables_;
};

#define SKIP_WITHOUT_IFCCONVERT() \
  if (!hasIfcConvert()) GTEST_SKIP() << "IfcConvert is not installed: run ./dev ifc"

bool hasIfcConvert();

std::vector<std::string> partNames(const Model& model);
std::vector<std::string> partIds(const Model& model);
Box boxOf(const Model& model, std::size_t part = 0);
/// Negative if the faces point inwards.
double volumeOf(const Model& model, std::size_t part = 0);
double areaOf(const Model& model, std::size_t part = 0);
std::vector<Clash> clashesIn(std::vector<ModelPointer> models);

testing::AssertionResult spans(const Box& box, const Vec3& low, const Vec3& high, double slack = 1e-6);

/// The text with each `from` replaced; there must be one.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace clashpoint
