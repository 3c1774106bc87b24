// What users type, save and import.

#include "core/load/zip_archive.h"
#include "core/report/bcf_import.h"
#include "core/review/project_file.h"
#include "core/review/selection.h"
#include "tests/fuzz/target.h"
#include "tests/load/writers.h"
#include "tests/review/site.h"

namespace clashpoint::fuzz {
namespace {

const Export& frame() {
  static const Export model =
      Export("frame.ifc").open("Level 1", "IfcBuildingStorey").cube("Beam", 0, 0, "IfcBeam").cube("Pipe 2", 0.9);
  return model;
}

const Site& checkedFrame() {
  static const Site site(frame());
  return site;
}

/// Text that we have written ourselves is never refused.
template <class Read>
auto readBack(const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

void readLength(std::string_view text) {
  const double length = parseSignedLength(text);
  require(std::isfinite(length), "a length is finite");
  for (const Unit unit : {Unit::Millimetre, Unit::Metre, Unit::Inch, Unit::Foot}) {
    const std::string written = formatLength(length, unit);
    if (std::abs(length) > 1e6) continue;
    require(std::abs(readBack([&] { return parseSignedLength(written); }) - length) < 0.01_mm, "a length reads back");
  }
}

void readSelector(std::string_view text) {
  const Selector selector = parseSelector(text);
  require(readBack([&] { return parseSelector(toText(selector)); }) == selector, "a selector reads back");
  selectParts(checkedFrame().project, selector);
}

void readProject(std::string_view text) {
  const std::filesystem::path path = "/site/p.clashpoint";
  Site site;
  site.project = parseProject(text, path);
  for (ProjectModel& model : site.project.models) model.loaded = checkedFrame().project.models[0].loaded;
  site.run();
  site.groups(site.project.groupBy);
  readBack([&] { return parseProject(projectText(site.project, path), path); });
}

/// An archive, or the markup and the viewpoint of one topic with a NUL between them.
void importTopics(std::string_view bytes) {
  const std::string markup(bytes.substr(0, bytes.find('\0')));
  const std::string viewpoint(bytes.substr(std::min(bytes.size(), markup.size() + 1)));
  const std::vector<BcfTopic> topics =
      parseBcf(ZipArchive::recognises(bytes) ? std::string(bytes)
                                             : writers::zip({{"t/markup.bcf", markup}, {"t/v.bcfv", viewpoint}}),
               "a.bcf");
  Project project = checkedFrame().project;
  project.ledger = importBcf(checkedFrame().review, checkedFrame().rows, topics, 1).ledger;
  readBack([&] { return parseProject(projectText(project, "/p.clashpoint"), "/p.clashpoint"); });
}

std::vector<std::string> bcfSeeds() {
  Site site(frame());
  site.edit("Beam", "Pipe 2", {Status::Approved, "Structure", Comment::make("Author", "Text")});
  std::vector<std::string> seeds;
  for (const BcfVersion version : {BcfVersion::V21, BcfVersion::V30}) {
    ZipArchive archive(site.report(".bcf", {.bcfVersion = version}));
    std::string markup;
    std::string viewpoint;
    for (const std::string& name : archive.names()) {
      if (name.ends_with("markup.bcf")) markup = archive.read(name);
      if (name.ends_with(".bcfv")) viewpoint = archive.read(name);
    }
    seeds.push_back(writers::zip({{"t/markup.bcf", markup}}));
    seeds.push_back(markup.append(1, '\0').append(viewpoint));
  }
  return seeds;
}

}  // namespace

std::vector<Target> reviewTargets() {
  return {{"length", readLength, {"1mm", "-0.5 in", "1' 6\"", "2e-3 m", "1 1/2 inches", "0,5 µm"}},
          {"selector",
           readSelector,
           {R"(class = IfcWall, IfcBeam and storey != "Level 1")", "all", R"(name = P*p? or Pset.Fire = "a\"b\*")",
            "model = *.ifc and subtree = Level* and system != Air"}},
          {"project", readProject, {contentOf(CLASHPOINT_SOURCE_DIR "/tests/review/version-1.clashpoint")}},
          {"bcf", importTopics, bcfSeeds()}};
}

}  // namespace clashpoint::fuzz
