#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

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

/// Reads a zip archive from bytes, which must outlast it. Its Errors are worded to follow the file's name.
class ZipReader {
 public:
  /// `limit` is on all the bytes that read() unpacks.
  ZipReader(std::string_view bytes, std::uint64_t limit);

  std::vector<std::string> names() const;
  /// The entry at this place among names().
  std::string read(std::size_t entry);

 private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::uint64_t left_;
};

}  // namespace clashpoint
