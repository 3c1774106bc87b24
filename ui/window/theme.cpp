#include "ui/window/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QToolTip>

#include "ui/document/appearance.h"

namespace clashpoint {
namespace {

QColor mixed(const QColor& base, const QColor& tint, float share) {
  return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share), std::lerp(base.greenF(), tint.greenF(), share),
                          std::lerp(base.blueF(), tint.blueF(), share));
}

QPalette paletteOf(const ThemeColours& colours) {
  QPalette palette(colours.panel, colours.panel);
  palette.setColor(QPalette::Base, colours.panel);
  palette.setColor(QPalette::AlternateBase, colours.window);
  palette.setColor(QPalette::Highlight, mixed(colours.panel, colours.accent, 0.2F));
  palette.setColor(QPalette::Link, colours.accent);
  palette.setColor(QPalette::PlaceholderText, colours.mutedText);
  palette.setColor(QPalette::ToolTipBase, colours.panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, mixed(colours.panel, colours.mutedText, 0.6F));
  }
  return palette;
}

}  // namespace

void applyTheme(const ThemeColours& colours) {
  const QPalette palette = paletteOf(colours);
  QFile file(":/theme.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  const std::initializer_list<std::pair<const char*, QColor>> names{
      {"@window", colours.window},
      {"@panel", colours.panel},
      {"@raised", colours.raised},
      {"@border", colours.border},
      {"@text", colours.text},
      {"@muted", colours.mutedText},
      {"@faint", palette.color(QPalette::Disabled, QPalette::Text)},
      {"@accent", colours.accent},
      {"@chosen", palette.color(QPalette::Highlight)},
      {"@clash", colours.clash},
      {"@errorWash", mixed(colours.panel, colours.clash, 0.14F)},
      {"@warningWash", mixed(colours.panel, colours.tooClose, 0.16F)},
      {"@infoWash", mixed(colours.panel, colours.accent, 0.11F)}};
  for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
  // Headings grow from the user's own font size.
  const double points = QApplication::font().pointSizeF();
  sheet.replace("@headline", QStringLiteral("%1pt").arg(points * 1.45));
  sheet.replace("@title", QStringLiteral("%1pt").arg(points * 2.4));

  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  qApp->setStyleSheet(sheet);
}

}  // namespace clashpoint
