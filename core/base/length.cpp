#include "core/base/length.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"

namespace clashpoint {
namespace {

struct UnitFacts {
  double metres;
  int decimals;
  std::array<std::string_view, 6> names;  // the symbol first
};

constexpr std::array<UnitFacts, 7> kUnits{{
    {1e-6, 0, {"µm", "um", "micron", "microns", "micrometre", "micrometer"}},
    {1e-3, 3, {"mm", "millimetre", "millimetres", "millimeter", "millimeters"}},
    {1e-2, 4, {"cm", "centimetre", "centimetres", "centimeter", "centimeters"}},
    {1, 6, {"m", "metre", "metres", "meter", "meters"}},
    {1e3, 9, {"km", "kilometre", "kilometres", "kilometer", "kilometers"}},
    {0.0254, 4, {"in", "inch", "inches", "\""}},
    {0.3048, 4, {"ft", "foot", "feet", "'"}},
}};

const UnitFacts& factsOf(Unit unit) { return kUnits.at(static_cast<std::size_t>(unit)); }

/// Takes one number and its unit off the front of `rest`.
double takeQuantity(std::string_view& rest, std::string_view whole) {
  double number = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (error != std::errc() || !std::isfinite(number) || std::signbit(number)) {
    throw Error(fmt::format("\"{}\" is not a length. Give a finite number and a unit, as in 1mm or 0.5in.", whole));
  }
  rest.remove_prefix(end - rest.data());
  if (rest.starts_with(',')) {
    throw Error(fmt::format("\"{}\" has a comma, which could mean decimals or thousands. Use a point: 1.5mm.", whole));
  }
  const std::string_view unit = rest.substr(0, rest.find_first_of("0123456789."));
  if (trimmed(unit).empty()) throw Error(fmt::format("\"{}\" has no unit. Add one, as in 1mm or 0.5in.", whole));
  rest.remove_prefix(unit.size());
  return number * metresPer(parseUnit(unit));
}

std::string formatNumber(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string formatFeetAndInches(double metres) {
  const int decimals = factsOf(Unit::Inch).decimals;
  const double scale = std::pow(10, decimals);
  const double inches = std::round(std::abs(metres) / metresPer(Unit::Inch) * scale) / scale;
  const double feet = std::floor(inches / 12);
  return fmt::format("{}{:.0f}' {}\"", metres < 0 && inches > 0 ? "-" : "", feet,
                     formatNumber(inches - 12 * feet, decimals));
}

}  // namespace

double metresPer(Unit unit) { return factsOf(unit).metres; }

std::string_view symbol(Unit unit) { return factsOf(unit).names.front(); }

Unit parseUnit(std::string_view text) {
  const std::string name = lowerCase(trimmed(text));
  for (std::size_t i = 0; i < kUnits.size() && !name.empty(); ++i) {
    if (std::ranges::count(kUnits[i].names, name) > 0) return static_cast<Unit>(i);
  }
  throw Error(fmt::format("\"{}\" is not a unit of length. Use um, mm, cm, m, km, in or ft.", trimmed(text)));
}

double parseSignedLength(std::string_view text) {
  std::string_view rest = trimmed(text);
  const bool negative = rest.starts_with('-');
  if (negative || rest.starts_with('+')) rest.remove_prefix(1);
  double metres = takeQuantity(rest, text);
  while (!rest.empty()) metres += takeQuantity(rest, text);
  if (!std::isfinite(metres)) throw Error(fmt::format("\"{}\" is too long to be a length.", text));
  return negative ? -metres : metres;
}

double parseLength(std::string_view text) {
  const double metres = parseSignedLength(text);
  if (metres < 0) throw Error(fmt::format("\"{}\" is negative. Give a length of zero or more.", text));
  return std::abs(metres);
}

std::string formatLength(double metres, Unit unit) {
  if (unit == Unit::Foot) return formatFeetAndInches(metres);
  return fmt::format("{} {}", formatNumber(metres / metresPer(unit), factsOf(unit).decimals), symbol(unit));
}

}  // namespace clashpoint
