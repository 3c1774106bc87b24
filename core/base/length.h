#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clashpoint {

// Lengths are doubles in metres everywhere. Units appear only where text is read or written.

enum class Unit : std::uint8_t { Micrometre, Millimetre, Centimetre, Metre, Kilometre, Inch, Foot };

double metresPer(Unit unit);
std::string_view symbol(Unit unit);

/// Reads "mm", "Feet" and the like. Throws Error.
Unit parseUnit(std::string_view text);

/// Reads "1mm", "-0.5 in" or "1' 6\"", in any locale. Throws Error if it is not finite or has no unit.
double parseSignedLength(std::string_view text);

/// As parseSignedLength, for tolerances and gaps, which cannot be negative.
double parseLength(std::string_view text);

/// "12.5 mm", to a thousandth of a millimetre and without trailing zeros. Feet read 1' 6.25".
std::string formatLength(double metres, Unit unit = Unit::Millimetre);

constexpr double operator""_mm(long double value) { return static_cast<double>(value) / 1000; }
constexpr double operator""_mm(unsigned long long value) { return static_cast<double>(value) / 1000; }

}  // namespace clashpoint
