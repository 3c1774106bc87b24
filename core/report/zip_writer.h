#pragma once

#include <deque>
#include <memory>
#include <string>

struct zip;
struct zip_source;

namespace clashpoint {

/// Builds a zip archive in memory.
class ZipWriter {
 public:
  ZipWriter();

  void add(const std::string& name, std::string content, bool compressed = true);

  /// The bytes of the archive. Nothing can be added afterwards.
  std::string finish();

 private:
  std::unique_ptr<zip_source, void (*)(zip_source*)> target_;
  /// The library reads these only in finish().
  std::deque<std::string> contents_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace clashpoint
