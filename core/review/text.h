#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/text.h"

namespace clashpoint {

/// "1 clash", "1,204 clashes". Without `plural`, it adds an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// The present time, as in 2026-03-31T09:30:00Z.
std::string dateNow();

/// A GUID in lower case. It has the form of a random one, version 4, so six of the bits are lost.
std::string guidText(std::uint64_t high, std::uint64_t low);

}  // namespace clashpoint
