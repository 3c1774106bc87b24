#include <fmt/format.h>

#include <set>

#include "core/base/atomic_file.h"
#include "core/base/utf8_path.h"
#include "core/report/bcf_terms.h"
#include "core/report/bcf_viewpoint.h"
#include "core/report/formats.h"
#include "core/report/picture.h"
#include "core/report/statements.h"
#include "core/report/xml.h"
#include "core/report/zip_writer.h"
#include "core/review/fate.h"
#include "core/review/project_format.h"

namespace clashpoint {
namespace {

constexpr const char* kTopicType = "Clash";
/// In the order of Status.
constexpr format::Words<5> kStatusWords{"Open", "Open", "Reviewed", "Approved", "Resolved"};
/// What the receiver may choose from.
constexpr std::array kOfferedStatuses{"Open", "In Progress", "Reviewed", "Approved", "Resolved", "Closed"};
constexpr std::size_t kRowsDescribed = 20;
constexpr std::size_t kLongestStatement = 5;

/// Whether the text has this shape, in which 9 stands for any digit and f for any hexadecimal one.
bool startsLike(std::string_view text, std::string_view shape) {
  const auto fits = [](char letter, char wanted) {
    const bool digit = letter >= '0' && letter <= '9';
    return wanted == '9' ? digit : wanted == 'f' ? digit || (letter >= 'a' && letter <= 'f') : letter == wanted;
  };
  return std::ranges::equal(text.substr(0, shape.size()), shape, fits);
}

std::string_view orUnknown(std::string_view name) {
  return xmlSafe(name).find_first_not_of(" \t\n") == std::string::npos ? "Unknown" : name;
}

std::string rowText(const Report& report, std::uint32_t number) {
  const Row& row = report.rows[number];
  const PartText a = report.review.part(row, Side::A);
  const PartText b = report.review.part(row, Side::B);
  std::string text =
      fmt::format("{} ({}) and {} ({}): {}; {}", a.name, a.model, b.name, b.model, verdictText(row), name(row.status));
  if (const std::string remark = remarkOn(report.review, row); !remark.empty()) text += "; " + remark;
  if (!report.freeing.empty() && report.freeing[number]) {
    text += "; freed by moving the first " + motionText({.shift = *report.freeing[number]});
  }
  return text;
}

class BcfWriter {
 public:
  explicit BcfWriter(const Report& report) : report_(report), isThree_(report.options.bcfVersion == BcfVersion::V30) {
    for (const auto& [topic, text] : statementsOf(report, kLongestStatement))
      about_ += fmt::format("\n{}: {}", topic, text);
    for (const ProposedMove& move : report.proposed) {
      for (const PartId part : move.parts) moves_.emplace(part, &move);
    }
  }

  std::string archive(const Progress& progress) {
    const std::vector<Group>& groups = report_.groups.list;
    std::vector<std::string> viewpoints(groups.size());
    std::vector<std::string> snapshots(groups.size());
    const auto take = [&](std::size_t i, const Picture& picture) {
      viewpoints[i] = bcfViewpoint(report_, groups[i], picture.camera, viewpointGuid(groups[i]));
      snapshots[i] = pngOf(picture);
    };
    drawGroups(report_, groups.size(), take, progress);

    ZipWriter zip;
    addRootFiles(zip);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      progress.throwIfCancelled();
      const std::string folder = bcf::topicGuid(groups[i].id) + '/';
      zip.add(folder + "markup.bcf", markup(groups[i], i));
      zip.add(folder + "viewpoint.bcfv", std::move(viewpoints[i]));
      zip.add(folder + "snapshot.png", std::move(snapshots[i]), false);
    }
    return zip.finish();
  }

 private:
  /// A viewpoint never changes in BCF, so a group whose worst clash has changed gets a new one.
  std::string viewpointGuid(const Group& group) const {
    const Row& worst = report_.rows[group.rows.front()];
    return bcf::guidFrom(hashOf(fmt::format("{} {} {:.3f}", worst.id, group.rows.size(),
                                            fmt::join(std::array{worst.point.x, worst.point.y, worst.point.z}, " ")),
                                group.id));
  }

  void addRootFiles(ZipWriter& zip) const {
    pugi::xml_document version;
    version.append_child("Version").append_attribute("VersionId") = isThree_ ? "3.0" : "2.1";
    zip.add("bcf.version", xmlText(version));

    pugi::xml_document project;
    pugi::xml_node root = project.append_child(isThree_ ? "ProjectInfo" : "ProjectExtension");
    pugi::xml_node named = root.append_child("Project");
    named.append_attribute("ProjectId") = bcf::guidFrom(hashOf(report_.options.title)).c_str();
    addText(named, "Name", report_.options.title);
    if (!isThree_) addText(root, "ExtensionSchema", "extensions.xsd");
    zip.add("project.bcfp", xmlText(project));
    zip.add(isThree_ ? "extensions.xml" : "extensions.xsd", isThree_ ? extensionLists() : extensionSchema());

    // BCF has no place for what is true of the whole check. Each topic says it in short, but there may be no topic.
    std::string about = fmt::format("{}\n{}\n", report_.options.title, report_.date);
    for (const auto& [topic, text] : statementsOf(report_)) about += fmt::format("{}: {}\n", topic, text);
    zip.add("about-this-check.txt", about);
  }

  static std::string extensionLists() {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("Extensions");
    addText(root.append_child("TopicTypes"), "TopicType", kTopicType);
    const pugi::xml_node statuses = root.append_child("TopicStatuses");
    for (const char* status : kOfferedStatuses) addText(statuses, "TopicStatus", status);
    return xmlText(document);
  }

  static std::string extensionSchema() {
    pugi::xml_document document;
    pugi::xml_node schema = document.append_child("schema");
    schema.append_attribute("xmlns") = "http://www.w3.org/2001/XMLSchema";
    pugi::xml_node redefined = schema.append_child("redefine");
    redefined.append_attribute("schemaLocation") = "markup.xsd";
    const auto restrict = [&](const char* type, std::span<const char* const> values) {
      pugi::xml_node simple = redefined.append_child("simpleType");
      simple.append_attribute("name") = type;
      pugi::xml_node restriction = simple.append_child("restriction");
      restriction.append_attribute("base") = type;
      for (const char* value : values) restriction.append_child("enumeration").append_attribute("value") = value;
    };
    restrict("TopicType", {&kTopicType, 1});
    restrict("TopicStatus", kOfferedStatuses);
    return xmlText(document);
  }

  std::string markup(const Group& group, std::size_t place) {
    const Notes notes = commonNotes(report_.review, report_.rows, group.rows);
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("Markup");
    addFiles(root);
    pugi::xml_node topic = root.append_child("Topic");
    topic.append_attribute("Guid") = bcf::topicGuid(group.id).c_str();
    topic.append_attribute("TopicType") = kTopicType;
    topic.append_attribute("TopicStatus") = std::string(format::wordFor(group.status, kStatusWords)).c_str();
    addText(topic, "Title", orUnknown(group.title));
    if (!isThree_) addText(topic, "Index", std::to_string(place + 1));
    addText(topic, "CreationDate", report_.date);
    addText(topic, "CreationAuthor", orUnknown(report_.options.author));
    addText(topic, "AssignedTo", notes.assignee);
    addText(topic, "Description", description(group, notes));

    const pugi::xml_node comments = isThree_ ? topic.append_child("Comments") : root;
    for (const Comment& comment : notes.comments) addComment(comments, comment, group);
    pugi::xml_node view =
        isThree_ ? topic.append_child("Viewpoints").append_child("ViewPoint") : root.append_child("Viewpoints");
    view.append_attribute("Guid") = viewpointGuid(group).c_str();
    addText(view, "Viewpoint", "viewpoint.bcfv");
    addText(view, "Snapshot", "snapshot.png");
    return xmlText(document);
  }

  void addFiles(pugi::xml_node root) const {
    const auto& models = report_.index.scene().models();
    if (models.empty()) return;
    pugi::xml_node files = root.append_child("Header");
    if (isThree_) files = files.append_child("Files");
    for (const auto& model : models) {
      pugi::xml_node file = files.append_child("File");
      addText(file, "Filename", model->path.empty() ? model->name : toUtf8(model->path.filename()));
    }
  }

  void addComment(pugi::xml_node parent, const Comment& comment, const Group& group) {
    constexpr std::string_view kGuid = "ffffffff-ffff-ffff-ffff-ffffffffffff";
    const bool ownGuid = comment.guid.size() == kGuid.size() && startsLike(comment.guid, kGuid) &&
                         usedGuids_.insert(comment.guid).second;
    pugi::xml_node node = parent.append_child("Comment");
    node.append_attribute("Guid") = (ownGuid ? comment.guid : bcf::repeatedCommentGuid(comment, group.id)).c_str();
    addText(node, "Date", startsLike(comment.date, "9999-99-99T99:99:99") ? comment.date : report_.date);
    addText(node, "Author", orUnknown(comment.author));
    addText(node, "Comment", comment.text);
    if (!isThree_ && !node.child("Comment")) node.append_child("Comment");
  }

  std::string description(const Group& group, const Notes& notes) const {
    std::string text =
        fmt::format("{}, {} open", counted(group.rows.size(), "clash", "clashes"), withCommas(group.open));
    Kind gravest = Kind::Clearance;
    double deepest = 0;
    double closest = kInfinity;
    std::set<const ProposedMove*> moves;
    for (const std::uint32_t number : group.rows) {
      const Row& row = report_.rows[number];
      gravest = std::ranges::max(gravest, row.kind, {}, gravity);
      deepest = std::max(deepest, row.depth);
      if (row.kind == Kind::Clearance) closest = std::min(closest, row.gap);
      for (const PartId part : {row.a, row.b}) {
        if (const auto move = moves_.find(part); move != moves_.end()) moves.insert(move->second);
      }
    }
    text += fmt::format("\n{}{}", bcf::kGravest, name(gravest));
    if (deepest > 0) text += fmt::format("\n{}{}", bcf::kDeepest, formatLength(deepest));
    if (closest < kInfinity) text += fmt::format("\n{}{}", bcf::kClosest, formatLength(closest));
    text += fmt::format("\n{}{}", bcf::kSentAs, format::wordFor(group.status, kStatusWords));
    if (!notes.assignee.empty()) text += fmt::format("\n{}{}", bcf::kSentTo, notes.assignee);
    const std::size_t described = std::min(group.rows.size(), kRowsDescribed);
    for (const std::uint32_t row : std::span(group.rows).first(described)) text += '\n' + rowText(report_, row);
    if (described < group.rows.size()) text += fmt::format("\nand {} more", withCommas(group.rows.size() - described));
    for (const ProposedMove* move : moves) {
      text += fmt::format("\nProposed move of {}: {}", partsText(report_.index.scene(), *move), motionText(*move));
    }
    return text + "\n\nAbout the whole check" + about_;
  }

  const Report& report_;
  bool isThree_;
  std::string about_;
  std::map<PartId, const ProposedMove*> moves_;
  std::set<std::string> usedGuids_;
};

}  // namespace

void writeBcf(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  writeAtomically(path, BcfWriter(report).archive(progress));
}

}  // namespace clashpoint
