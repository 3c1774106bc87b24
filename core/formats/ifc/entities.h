#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/formats/input.h"

namespace clashpoint::ifc {

class Entities;

/// An entity, or one of its attributes. References are followed, and whatever is absent gives an unset value,
/// so `product[6][2].list()` is safe on any file.
class Value {
 public:
  Value() = default;
  Value(const Entities& file, std::string_view source);
  Value(const Entities& file, std::uint32_t index);

  explicit operator bool() const { return !source_.empty(); }
  /// A reference to an entity that the file does not have.
  bool dangles() const { return dangles_; }

  /// The entity's place in the file; kNoIndex for any other value.
  std::uint32_t index() const { return index_; }
  /// In capitals, of an entity or of a value such as IFCLABEL('a').
  std::string_view type() const { return type_; }
  /// As written, without the type.
  std::string_view source() const { return source_; }

  /// An attribute of an entity, or an item of a list.
  Value operator[](std::size_t position) const;
  std::vector<Value> list() const;

  std::optional<double> number() const;
  /// A string decoded, an enumeration without its dots, a number as written, a list with commas between its items.
  std::string text() const;

 private:
  const Entities* file_ = nullptr;
  std::string_view type_;
  std::string_view source_;
  std::uint32_t index_ = kNoIndex;
  bool dangles_ = false;
};

/// An index to the text of an IFC file. It knows no schema, and parses attributes only when they are asked for.
class Entities {
 public:
  /// Throws Unreadable.
  Entities(std::string text, const Input& input);
  Entities(const Entities&) = delete;

  std::size_t size() const { return records_.size(); }
  /// Such as IFC2X3.
  const std::string& schema() const { return schema_; }

  /// Of exactly this type, in the file's order.
  std::vector<Value> all(std::string_view type) const;

  /// The place of the entity with this number, or kNoIndex.
  std::uint32_t find(std::uint64_t number) const;

 private:
  friend class Value;

  struct Record {
    std::uint64_t number;
    std::string_view type;
    std::string_view attributes;
  };

  std::size_t readStatement(std::size_t begin, std::size_t limit);
  void addRecord(std::string_view statement);

  std::string text_;
  std::string schema_;
  std::vector<Record> records_;
  std::unordered_map<std::string_view, std::vector<std::uint32_t>> byType_;
};

}  // namespace clashpoint::ifc
