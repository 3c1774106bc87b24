#include "ui/document/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

// A static library's resources are linked only if something names them, from outside any namespace.
static void linkIcons() { Q_INIT_RESOURCE(icons); }

namespace clashpoint {
namespace {

class ThemedIconEngine : public QIconEngine {
 public:
  ThemedIconEngine(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

  QIconEngine* clone() const override { return new ThemedIconEngine(name_, colour_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QString colour = colourFor(mode).name();
    const QString key = QStringLiteral("%1%2 %3x%4").arg(name_, colour).arg(size.width()).arg(size.height());
    QPixmap drawn;
    if (QPixmapCache::find(key, &drawn)) return drawn;

    drawn = QPixmap(size);
    drawn.fill(Qt::transparent);
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name_));
    if (size.isEmpty() || !file.open(QIODevice::ReadOnly)) return drawn;
    QPainter painter(&drawn);
    QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
    painter.end();
    QPixmapCache::insert(key, drawn);
    return drawn;
  }

 private:
  QColor colourFor(QIcon::Mode mode) const {
    if (mode == QIcon::Disabled) return QGuiApplication::palette().color(QPalette::Disabled, QPalette::WindowText);
    return colour_.isValid() ? colour_ : QGuiApplication::palette().color(QPalette::WindowText);
  }

  QString name_;
  QColor colour_;
};

}  // namespace

QIcon themedIcon(const QString& name, const QColor& colour) {
  linkIcons();
  return QIcon(new ThemedIconEngine(name, colour));
}

}  // namespace clashpoint
