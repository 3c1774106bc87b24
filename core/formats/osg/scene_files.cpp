#include "core/formats/osg/scene_files.h"

#include <fmt/format.h>

#include <osg/Notify>
#include <osgDB/FileNameUtils>
#include <osgDB/Registry>
#include <sstream>

#include "core/base/utf8_path.h"
#include "core/formats/text.h"
#include "core/load/programs.h"

namespace clashpoint::openscenegraph {
namespace {

using Result = osgDB::ReaderWriter::ReadResult;
using Options = const osgDB::Options*;

class NoFiles : public osgDB::ReadFileCallback {
  Result openArchive(const std::string&, osgDB::ReaderWriter::ArchiveStatus, unsigned, Options) override { return {}; }
  Result readObject(const std::string&, Options) override { return {}; }
  Result readImage(const std::string&, Options) override { return {}; }
  Result readHeightField(const std::string&, Options) override { return {}; }
  Result readNode(const std::string&, Options) override { return {}; }
  Result readShader(const std::string&, Options) override { return {}; }
  Result readScript(const std::string&, Options) override { return {}; }
};

/// A file can name any plugin, as the format of an embedded image or the library of a class.
class OnlySceneLibraries : public osgDB::FindFileCallback {
  std::string findDataFile(const std::string&, Options, osgDB::CaseSensitivity) override { return {}; }

  std::string findLibraryFile(const std::string& path, Options options, osgDB::CaseSensitivity sensitivity) override {
    const std::string name = osgDB::getStrippedName(path);
    const bool plain = std::ranges::count(path, '/') <= 1 && path.find('\\') == std::string::npos;
    const bool allowed = plain && (name == "osgdb_osg" || name.starts_with("osgdb_serializers_osg") ||
                                   name.starts_with("osgdb_deprecated_osg"));
    const std::string found = allowed ? FindFileCallback::findLibraryFile(path, options, sensitivity) : "";
    // Given no path, osgDB would ask the system for the library by name. A folder cannot be loaded.
    return found.empty() ? "/" : found;
  }
};

/// osgDB tells of an object that it leaves out only in its log.
struct UnknownClasses : osg::NotifyHandler {
  void notify(osg::NotifySeverity, const char* message) override {
    constexpr std::string_view kLead = "Unsupported wrapper class";
    const std::string_view text = message;
    if (const std::size_t at = text.find(kLead); at != std::string_view::npos)
      names.emplace(trimmed(text.substr(at + kLead.size())));
  }

  std::set<std::string> names;
};

/// osgDB reads what there is of a cut-off text.
void requireClosedBraces(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (quoted && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      depth += (text[i] == '{') - (text[i] == '}');
      // A level of the scene takes two levels of braces, and a geometry a few more.
      checkNesting(std::max(0, depth / 2 - 5));
    }
  }
  if (depth > 0)
    refuseIncomplete(
        fmt::format("ends at line {}, with braces still open", withCommas(std::ranges::count(text, '\n') + 1)));
}

}  // namespace

osg::ref_ptr<osg::Node> parseScene(const std::string& bytes, std::set<std::string>& unknownClasses) {
  const osg::ref_ptr<UnknownClasses> unknown = new UnknownClasses;
  osg::setNotifyHandler(unknown);
  osg::setNotifyLevel(osg::WARN);
  osgDB::Registry& registry = *osgDB::Registry::instance();
  registry.setReadFileCallback(new NoFiles);
  registry.setFindFileCallback(new OnlySceneLibraries);
  // A portable installation keeps the plugins beside the reader.
  if (const auto self = findReader("osg")) registry.getLibraryFilePathList().push_front(toUtf8(self->parent_path()));

  // People rename these files freely, so the content decides.
  const bool binary = bytes.starts_with("\xA1\x0E\x91\x6C") || bytes.starts_with("\x6C\x91\x0E\xA1");
  const std::string_view content = binary ? bytes : withoutBom(bytes);
  const bool tagged = content.starts_with("#Ascii");
  if (!binary) requireClosedBraces(content);
  const osgDB::ReaderWriter* reader = registry.getReaderWriterForExtension(binary ? "osgb" : tagged ? "osgt" : "osg");
  if (!reader) throw Unreadable("cannot be read, because OpenSceneGraph's plugins are not installed.");

  const osg::ref_ptr<osgDB::Options> options = new osgDB::Options;
  if (tagged) options->setPluginStringData("fileType", "Ascii");
  std::istringstream stream{std::string(content)};
  Result result = reader->readNode(stream, options);
  if (binary && stream.fail()) refuseIncomplete("ends before its scene does");
  if (!result.success() || !result.validNode()) refuseDamaged("it holds no scene that OpenSceneGraph can read");
  unknownClasses.merge(unknown->names);
  return result.getNode();
}

}  // namespace clashpoint::openscenegraph
