#include "ui/tools/looks.h"

namespace clashpoint {
namespace {

using Body = PartStyle::Body;
using Emphasis = PartStyle::Emphasis;

/// More parts than this would hide each other if they all showed through.
constexpr std::size_t kMostShining = 40;
/// With more clashing parts than this, the view needs shades of red to stay readable.
constexpr std::size_t kCrowd = 6;

/// None of them is near the red of a clash.
constexpr std::array<QRgb, 10> kSeries{0x6fa8dc, 0xe8c766, 0x63bfa6, 0xa893d6, 0xa9c46c,
                                       0xc9a98c, 0x5a7fb8, 0x8fd3e0, 0xd9a6c9, 0x7f9a82};
constexpr QRgb kNeutral = 0xc4c9d1;

Colour toColour(const QColor& colour, int alpha = 255) {
  return {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
          static_cast<std::uint8_t>(colour.blue()), static_cast<std::uint8_t>(alpha)};
}

double largestFaceOf(const Box& box) {
  const Vec3 size = box.size();
  return largest(size * Vec3(size.y, size.z, size.x));
}

}  // namespace

Looks::Looks(const Document& document) : document_(document) {
  connect(&document.selection, &Selection::changed, this, &Looks::followSelection);
  connect(&document.visibility, &Visibility::changed, this, &Looks::allChanged);
  connect(&document.appearance, &Appearance::themeChanged, this, &Looks::sortIntoColours);
  connect(&document.highlights, &Highlights::changed, this, &Looks::changed);
  connect(&document.highlights, &Highlights::markersChanged, this, &Looks::weighHighlights);
  connect(&document.highlights, &Highlights::statusesChanged, this, [this] {
    if (colouring_ == Colouring::ByStatus) sortIntoColours();
  });
  connect(&document.focus, &ClashFocus::changed, this, &Looks::followFocus);
  connect(&document.stage, &Stage::replaced, this, [this] {
    selected_ = document_.selection.parts();
    sortIntoColours();
  });
}

PartStyle Looks::styleOf(PartId part) const {
  const ThemeColours& colours = document_.appearance.colours();
  const ClashFocus& focus = document_.focus;
  const bool onSideA = std::ranges::binary_search(focus.sideA(), part);
  // The chosen clash shows even if its parts are hidden, or choosing it would show nothing.
  if (onSideA || std::ranges::binary_search(focus.sideB(), part)) {
    return {Body::Solid,
            onSideA == sideAShines_ && (onSideA ? focus.sideA() : focus.sideB()).size() <= kMostShining
                ? Emphasis::Shining
                : Emphasis::Kept,
            toColour(onSideA ? colours.sideA : colours.sideB)};
  }
  if (document_.visibility.isHidden(part)) return {Body::Hidden};

  const PartState state = highlighting_ ? document_.highlights.state(part) : PartState::Clear;
  if (document_.selection.contains(part)) {
    // A part that is moved must show whether it clashes, so red wins over the selection's colour.
    const bool moved = document_.stage.scene().moves().contains(part);
    const QColor& colour = moved && state == PartState::Clashing ? colours.clash : colours.selection;
    return {Body::Solid, selected_.size() <= kMostShining ? Emphasis::Shining : Emphasis::Kept, toColour(colour, 225)};
  }
  const bool standsOut = state != PartState::Clear && largestFaceOf(document_.stage.index().bounds(part)) <= broadArea_;
  if (!focus.empty() || (xRay_ && !standsOut)) return {Body::Ghost};
  if (state == PartState::Clear || colouring_ != Colouring::Own) return {.tint = ownTint(part)};
  const QColor& colour = state == PartState::Clashing ? colours.clash : colours.tooClose;
  if (standsOut) return {.tint = toColour(colour, 235)};
  const auto pale = [](int channel) { return 245 - (245 - channel) * 24 / 100; };
  return {.tint = toColour({pale(colour.red()), pale(colour.green()), pale(colour.blue())}, 225)};
}

Colour Looks::ownTint(PartId part) const {
  if (part < entries_.size()) return toColour(legend_[entries_[part]].colour);
  // Exporters are fond of pure red and green, which would compete with the highlights.
  return toColour(kNeutral, highlighting_ ? 64 : 0);
}

Palette Looks::palette() const {
  const ThemeColours& colours = document_.appearance.colours();
  return {toColour(colours.viewTop), toColour(colours.viewBottom), toColour(colours.edge), toColour(colours.ghost)};
}

void Looks::setColouring(Colouring colouring) {
  colouring_ = colouring;
  sortIntoColours();
}

void Looks::setXRay(bool on) {
  xRay_ = on;
  emit allChanged();
}

void Looks::setHighlighting(bool on) {
  highlighting_ = on;
  emit allChanged();
}

void Looks::followSelection() {
  const std::vector<PartId> before = std::exchange(selected_, document_.selection.parts());
  emit changed(before);
  emit changed(selected_);
}

/// The smaller side is the one that gets buried. If both showed through each other, their colours would turn to mud.
void Looks::followFocus() {
  const std::array now{document_.focus.sideA(), document_.focus.sideB()};
  if (std::exchange(sides_, now) == now) return;
  const auto sizeOf = [this](const std::vector<PartId>& side) {
    return largestFaceOf(boundsOf(document_.stage.index(), side));
  };
  sideAShines_ = sizeOf(sides_[0]) <= sizeOf(sides_[1]);
  emit allChanged();
}

void Looks::sortIntoColours() {
  const Scene& scene = document_.stage.scene();
  const ThemeColours& colours = document_.appearance.colours();
  legend_.clear();
  entries_.assign(colouring_ == Colouring::Own ? 0 : scene.partCount(), 0);
  if (colouring_ == Colouring::ByStatus) {
    legend_ = {{tr("New"), colours.clash},        {tr("Active"), colours.tooClose}, {tr("Reviewed"), colours.sideB},
               {tr("Approved"), colours.cleared}, {tr("Resolved"), kSeries[4]},     {tr("No clash"), kNeutral}};
  }
  std::unordered_map<std::string_view, std::uint16_t> named;
  for (PartId part = 0; part < entries_.size(); ++part) {
    if (colouring_ == Colouring::ByStatus) {
      const std::optional<Status> status = document_.highlights.status(part);
      entries_[part] = status ? static_cast<std::uint16_t>(*status) : legend_.size() - 1;
      continue;
    }
    const std::string& name = colouring_ == Colouring::ByModel ? scene.modelOf(part).name : scene.nodeOf(part).type;
    const auto [entry, isNew] = named.try_emplace(name, legend_.size());
    if (isNew && name.empty()) legend_.push_back({tr("No class"), kNeutral});
    if (isNew && !name.empty()) {
      const QColor colour(kSeries[legend_.size() % kSeries.size()]);
      legend_.push_back({QString::fromStdString(name), colour.darker(100 + legend_.size() / kSeries.size() % 4 * 25)});
    }
    entries_[part] = entry->second;
  }
  emit allChanged();
}

/// Clashing walls and slabs would drown the picture in red. The broadest parts get a pale wash instead, against which
/// the pipes and bolts that cut them stand out.
void Looks::weighHighlights() {
  const SceneIndex& index = document_.stage.index();
  std::vector<double> areas;
  for (PartId part = 0; part < index.scene().partCount(); ++part) {
    if (document_.highlights.state(part) != PartState::Clear) areas.push_back(largestFaceOf(index.bounds(part)));
  }
  double broad = kInfinity;
  if (areas.size() > kCrowd) {
    // A power of two, so that one clash more or less does not change the whole picture.
    broad = std::exp2(std::ceil(std::log2(std::reduce(areas.begin(), areas.end()) / areas.size())));
  }
  if (std::exchange(broadArea_, broad) != broad) emit allChanged();
}

}  // namespace clashpoint
