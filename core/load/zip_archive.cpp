#include "core/load/zip_archive.h"

#include <fmt/format.h>
#include <zip.h>

#include "core/load/refusals.h"

namespace clashpoint {

ZipArchive::ZipArchive(std::string bytes, std::uint64_t limit) : bytes_(std::move(bytes)), limit_(limit) {
  if (!recognises(bytes_)) throw Unreadable("is not the zip archive that its extension says it is.");
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
  archive_ = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive_) return;
  zip_source_free(source);
  refuseIncomplete("ends before the list of what it has zipped");
}

ZipArchive::~ZipArchive() { zip_discard(archive_); }

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t i = 0; i < zip_get_num_entries(archive_, 0); ++i) {
    if (const char* name = zip_get_name(archive_, i, 0)) names.emplace_back(name);
  }
  return names;
}

std::string ZipArchive::read(const std::string& name) {
  zip_stat_t entry;
  if (zip_stat(archive_, name.c_str(), ZIP_FL_NOCASE, &entry) != 0) refuseDamaged(fmt::format("it lacks {}", name));
  if (entry.encryption_method != ZIP_EM_NONE) throw Unreadable("is locked with a password. Unzip it first.");
  if (entry.size > limit_ - unzipped_) refuseOverLimit(limit_, "unzipped bytes");
  unzipped_ += entry.size;

  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_, entry.index, 0), zip_fclose);
  if (!file) throw Unreadable(fmt::format("cannot be unzipped: {}. Unzip it first.", zip_strerror(archive_)));
  std::string content(entry.size, '\0');
  char beyond = 0;
  // libzip compares the checksum when asked for more than there is.
  if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
      zip_fread(file.get(), &beyond, 1) != 0) {
    refuseDamaged(fmt::format("{} does not unzip whole", name));
  }
  return content;
}

}  // namespace clashpoint
