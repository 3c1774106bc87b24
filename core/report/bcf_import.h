#pragma once

#include <set>

#include "core/review/review.h"

namespace clashpoint {

struct BcfTopic {
  /// In lower case.
  std::string guid;
  std::string title;
  /// In the words of the program that wrote it.
  std::string status;
  std::string assignee;
  std::vector<Comment> comments;
  /// The ids of the parts that its viewpoints select.
  std::set<std::string, std::less<>> components;
  /// Whether a program has marked it as edited.
  bool modified = false;

  /// What its description says was sent, unless somebody has written over that.
  struct Sent {
    std::string status;
    std::string assignee;
    std::optional<Kind> gravest;
    std::optional<double> deepest;
    std::optional<double> closest;
  } sent;
};

/// Reads BCF 2.0, 2.1 or 3.0. Throws Error.
std::vector<BcfTopic> readBcf(const std::filesystem::path& path);

/// As readBcf(), on the file's bytes. Messages call it `name`.
std::vector<BcfTopic> parseBcf(std::string_view bytes, std::string_view name);

struct BcfImport {
  Ledger ledger;
  std::size_t matched = 0;
  /// The titles of the topics that are no group of this project.
  std::vector<std::string> unmatched;
};

/// Gives the status, assignee and comments of each topic to the group that it was exported from, under any grouping.
/// A clash that has joined the group since, or got worse than the topic says, is not approved with it.
/// Importing a file twice changes nothing more. `groupDistance` is the project's.
BcfImport importBcf(const Review& review, std::span<const Row> rows, std::span<const BcfTopic> topics,
                    double groupDistance);

}  // namespace clashpoint
