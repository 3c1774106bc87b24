#pragma once

#include <stdexcept>

namespace clashpoint {

/// A failure whose message is for the user: it names the file or value, the cause and the way out.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown out of work that the user has cancelled.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "Cancelled."; }
};

}  // namespace clashpoint
