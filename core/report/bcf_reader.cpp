#include <map>

#include "core/load/refusals.h"
#include "core/load/zip_archive.h"
#include "core/report/bcf_import.h"
#include "core/report/bcf_terms.h"
#include "core/report/xml.h"
#include "core/review/named_file.h"

namespace clashpoint {
namespace {

/// Of markup and viewpoints; the pictures are never unpacked. It holds some 50,000 topics.
constexpr std::uint64_t kMostUnpacked = 500'000'000;

pugi::xml_document parseXml(const std::string& text, std::string_view entry) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (!result) refuseDamaged(fmt::format("{} is not XML ({})", entry, result.description()));
  return document;
}

std::string textOf(const pugi::xml_node& parent, const char* name) { return printable(parent.child_value(name)); }

/// What follows the label, up to the end of its line.
std::string_view after(std::string_view label, std::string_view description) {
  const std::size_t start = description.find(label);
  if (start == std::string_view::npos) return {};
  description.remove_prefix(start + label.size());
  return trimmed(description.substr(0, description.find('\n')));
}

std::optional<double> lengthIn(std::string_view text) {
  if (text.empty()) return std::nullopt;
  try {
    return parseLength(std::string(text.substr(0, text.find("mm"))) + "mm");
  } catch (const Error&) {
    return std::nullopt;  // Somebody has written over it.
  }
}

BcfTopic::Sent sentIn(std::string_view description) {
  BcfTopic::Sent sent{.status = std::string(after(bcf::kSentAs, description)),
                      .assignee = std::string(after(bcf::kSentTo, description)),
                      .deepest = lengthIn(after(bcf::kDeepest, description)),
                      .closest = lengthIn(after(bcf::kClosest, description))};
  const std::string_view gravest = after(bcf::kGravest, description);
  for (std::size_t kind = 0; kind < kKindNames.size(); ++kind) {
    if (gravest.starts_with(kKindNames[kind])) sent.gravest = static_cast<Kind>(kind);
  }
  return sent;
}

void readMarkup(const pugi::xml_document& document, std::string_view entry, BcfTopic& topic) {
  const pugi::xml_node markup = document.child("Markup");
  const pugi::xml_node node = markup.child("Topic");
  topic.guid = lowerCase(printable(node.attribute("Guid").value()));
  if (topic.guid.empty()) refuseDamaged(fmt::format("{} has no topic with a GUID", entry));
  topic.title = textOf(node, "Title");
  topic.status = printable(node.attribute("TopicStatus").value());
  topic.assignee = textOf(node, "AssignedTo");
  topic.modified = !node.child("ModifiedDate").empty();
  topic.sent = sentIn(textOf(node, "Description"));
  // Version 3.0 has them inside the topic, and earlier ones beside it.
  for (const pugi::xml_node& parent : {markup, node.child("Comments")}) {
    for (const pugi::xml_node& each : parent.children("Comment")) {
      Comment comment{lowerCase(printable(each.attribute("Guid").value())), textOf(each, "Author"),
                      textOf(each, "Date"), textOf(each, "Comment")};
      if (comment.guid.empty()) comment.guid = bcf::guidFrom(hashOf(comment.text, hashOf(comment.date)));
      if (!comment.text.empty()) topic.comments.push_back(std::move(comment));
    }
  }
}

void readViewpoint(const pugi::xml_document& document, BcfTopic& topic) {
  const pugi::xml_node selection = document.child("VisualizationInfo").child("Components").child("Selection");
  for (const pugi::xml_node& component : selection.children("Component")) {
    const pugi::xml_attribute globalId = component.attribute("IfcGuid");
    topic.components.emplace(globalId.empty() ? component.child_value("AuthoringToolId") : globalId.value());
  }
}

std::vector<BcfTopic> readTopics(std::string_view bytes) {
  ZipArchive zip(std::string(bytes), kMostUnpacked);
  std::map<std::string, BcfTopic> folders;
  bool hasVersion = false;
  for (const std::string& entry : zip.names()) {
    const std::string name = lowerCase(entry);
    const std::size_t split = name.find_last_of("/\\") + 1;
    const std::string file = name.substr(split);
    hasVersion = hasVersion || file == "bcf.version";
    // macOS adds a "._" twin of each file when it zips a folder.
    if (file.starts_with("._")) continue;
    if (file == "markup.bcf") {
      readMarkup(parseXml(zip.read(entry), entry), entry, folders[name.substr(0, split)]);
    } else if (file.ends_with(".bcfv")) {
      readViewpoint(parseXml(zip.read(entry), entry), folders[name.substr(0, split)]);
    }
  }
  std::vector<BcfTopic> topics;
  for (auto& [folder, topic] : folders) {
    if (!topic.guid.empty()) topics.push_back(std::move(topic));
  }
  if (topics.empty() && !hasVersion) throw Unreadable("is not BCF: it has neither topics nor bcf.version.");
  return topics;
}

}  // namespace

std::vector<BcfTopic> readBcf(const std::filesystem::path& path) { return parseBcf(readNamedFile(path), toUtf8(path)); }

std::vector<BcfTopic> parseBcf(std::string_view bytes, std::string_view name) {
  try {
    return readTopics(bytes);
  } catch (const Unreadable& error) {
    throw Error(fmt::format("{} {}", name, error.what()));
  }
}

}  // namespace clashpoint
