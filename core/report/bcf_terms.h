#pragma once

#include "core/review/hash.h"
#include "core/review/ifc_classes.h"
#include "core/review/review.h"
#include "core/review/text.h"

/// What writing and importing BCF must agree on.
namespace clashpoint::bcf {

/// Viewers ask that a viewpoint name no more.
inline constexpr std::size_t kMostComponents = 1000;

// These start the lines of a description that tell an import what was sent.
inline constexpr std::string_view kSentAs = "Sent as: ";
inline constexpr std::string_view kSentTo = "Sent to: ";
inline constexpr std::string_view kGravest = "Gravest kind: ";
inline constexpr std::string_view kDeepest = "Deepest: ";
inline constexpr std::string_view kClosest = "Closest: ";

inline std::string guidFrom(std::uint64_t id) { return guidText(mix(id, 1), mix(id, 2)); }

inline std::string topicGuid(GroupId group) { return guidFrom(group); }

/// For a comment that stands in an earlier topic of the file too.
inline std::string repeatedCommentGuid(const Comment& comment, GroupId group) {
  return guidFrom(hashOf(comment.guid, group));
}

/// Its GlobalId, which a mesh converted from IFC has as its name; else its id.
inline std::string_view componentId(const PartText& part) {
  return !isGlobalId(part.id) && isGlobalId(part.name) ? part.name : part.id;
}

}  // namespace clashpoint::bcf
