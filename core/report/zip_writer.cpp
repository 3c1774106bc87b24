#include "core/report/zip_writer.h"

#include <zip.h>

#include <new>

namespace clashpoint {
namespace {

/// In memory, nothing else can go wrong.
void require(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

}  // namespace

ZipWriter::ZipWriter()
    : target_(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free), archive_(nullptr, zip_discard) {
  require(target_ != nullptr);
  archive_.reset(zip_open_from_source(target_.get(), ZIP_TRUNCATE, nullptr));
  require(archive_ != nullptr);
  zip_source_keep(target_.get());
}

void ZipWriter::add(const std::string& name, std::string content, bool compressed) {
  const std::string& kept = contents_.emplace_back(std::move(content));
  zip_source_t* source = zip_source_buffer(archive_.get(), kept.data(), kept.size(), 0);
  const zip_int64_t entry = zip_file_add(archive_.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
  if (entry < 0) zip_source_free(source);
  require(entry >= 0);
  require(zip_set_file_compression(archive_.get(), entry, compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) == 0);
}

std::string ZipWriter::finish() {
  zip_t* archive = archive_.release();
  if (zip_close(archive) != 0) {
    archive_.reset(archive);
    require(false);
  }
  contents_.clear();
  zip_stat_t facts;
  require(zip_source_stat(target_.get(), &facts) == 0 && zip_source_open(target_.get()) == 0);
  std::string bytes(facts.size, '\0');
  require(zip_source_read(target_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  zip_source_close(target_.get());
  return bytes;
}

}  // namespace clashpoint
