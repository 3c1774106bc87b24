#pragma once

#include <map>
#include <span>

#include "core/formats/input.h"

namespace clashpoint::dxf {

struct Tag {
  int code = 0;
  std::string_view value;
};

/// The tags from one with the code 0 up to the next.
struct Record {
  std::string_view type;
  std::vector<Tag> tags;

  /// Of the first tag with this code; empty if there is none.
  std::string_view text(int code) const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  /// From the codes `code`, `code` + 10 and `code` + 20.
  Vec3 point(int code, const Vec3& otherwise = Vec3(0)) const;
};

/// Throws Unreadable.
double numberIn(const Tag& tag);

struct Block {
  Vec3 base{};
  /// The drawing that it stands for, if it is an external reference.
  std::string_view external;
  std::vector<Record> entities;
};

/// It points into the text.
struct Drawing {
  /// The value of $INSUNITS.
  int unit = 0;
  std::map<std::string_view, int> layerColours;
  /// By their names in lower case.
  std::map<std::string, Block> blocks;
  Block modelSpace;
};

Drawing parseDrawing(std::string_view text, const Input& input);

}  // namespace clashpoint::dxf
