#include "ui/document/appearance.h"

namespace clashpoint {
namespace {

constexpr ThemeColours kLight{
    .window = {0xf3, 0xf4, 0xf7},
    .panel = {0xff, 0xff, 0xff},
    .raised = {0xe7, 0xea, 0xef},
    .border = {0xd5, 0xd9, 0xe0},
    .text = {0x1c, 0x22, 0x2b},
    .mutedText = {0x62, 0x6b, 0x7a},
    .accent = {0x1f, 0x66, 0xd6},
    .viewTop = {0xf7, 0xf9, 0xfc},
    .viewBottom = {0xd3, 0xda, 0xe4},
    .edge = {0x2a, 0x30, 0x3a},
    .ghost = {0x7d, 0x88, 0x98},
    .selection = {0x2f, 0x80, 0xff},
    .clash = {0xd9, 0x30, 0x25},
    .tooClose = {0xc9, 0x8a, 0x00},
    .cleared = {0x00, 0x8c, 0x72},
    .sideA = {0xee, 0x5a, 0x14},
    .sideB = {0x0b, 0x86, 0xcf},
};

constexpr ThemeColours kDark{
    .window = {0x17, 0x1a, 0x20},
    .panel = {0x20, 0x24, 0x2c},
    .raised = {0x2e, 0x34, 0x3f},
    .border = {0x38, 0x3f, 0x4b},
    .text = {0xe6, 0xe9, 0xef},
    .mutedText = {0x98, 0xa2, 0xb3},
    .accent = {0x5b, 0x9d, 0xff},
    .viewTop = {0x33, 0x3a, 0x47},
    .viewBottom = {0x18, 0x1b, 0x22},
    .edge = {0x0c, 0x0e, 0x12},
    .ghost = {0x9a, 0xa6, 0xb8},
    .selection = {0x5b, 0x9d, 0xff},
    .clash = {0xff, 0x5c, 0x4d},
    .tooClose = {0xf2, 0xc1, 0x3d},
    .cleared = {0x2f, 0xc9, 0xa5},
    .sideA = {0xff, 0x7a, 0x33},
    .sideB = {0x45, 0xb4, 0xf5},
};

}  // namespace

void Appearance::setDark(bool dark) {
  if (std::exchange(dark_, dark) != dark) emit themeChanged();
}

const ThemeColours& Appearance::colours() const { return dark_ ? kDark : kLight; }

void Appearance::setUnit(Unit unit) {
  if (std::exchange(unit_, unit) != unit) emit unitChanged();
}

QString Appearance::format(double metres) const { return QString::fromStdString(formatLength(metres, unit_)); }

QString Appearance::measureOf(const Verdict& verdict) const {
  const double metres = std::max(verdict.depth, verdict.gap);
  if (metres <= 0) return {};
  const bool imperial = unit() == Unit::Inch || unit() == Unit::Foot;
  const double coarse = imperial ? metresPer(Unit::Inch) / 100 : 0.1_mm;
  const double step = metres < 10 * coarse    ? coarse / 100
                      : metres < 100 * coarse ? coarse / 10
                      : metres < 1            ? coarse
                                              : 10 * coarse;
  return format(std::round(metres / step) * step);
}

}  // namespace clashpoint
