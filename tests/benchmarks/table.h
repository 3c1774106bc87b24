#pragma once

#include <functional>
#include <string>

namespace clashpoint::bench {

/// The seconds that a piece of work takes once.
double secondsOf(const std::function<void()>& work);

/// The best of several runs: as many as fit in about a second, from 2 to 15.
double bestSeconds(const std::function<void()>& work);

/// One line of the Markdown table that every benchmark prints to.
struct Row {
  std::string work;
  double seconds;
  std::string peer;
  double peerSeconds;
  /// How the answers compare.
  std::string answers;
  bool agrees = true;
};

class Table {
 public:
  explicit Table(std::string scene) : scene_(std::move(scene)) {}

  void add(const Row& row);
  bool allAgree() const { return allAgree_; }

 private:
  std::string scene_;
  bool allAgree_ = true;
};

}  // namespace clashpoint::bench
