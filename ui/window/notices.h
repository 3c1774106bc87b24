#pragma once

#include <QWidget>
#include <functional>

#include "ui/document/appearance.h"

namespace clashpoint {

struct Notice {
  enum class Level : std::uint8_t { Info, Warning, Error };
  struct Button {
    QString text;
    std::function<void()> act;
  };

  Level level = Level::Info;
  QString text;
  /// Pressing one also dismisses the notice.
  std::vector<Button> buttons;
};

/// Messages across the top of the window. They stay until they are dismissed, but stop no work.
class Notices : public QWidget {
  Q_OBJECT

 public:
  explicit Notices(const Appearance& appearance);

  /// Replaces any earlier notice on this topic.
  void post(const QString& topic, const Notice& notice);
  void postError(const QString& topic, const QString& text) { post(topic, {Notice::Level::Error, text}); }
  void dismiss(const QString& topic);
  /// Empty if nothing is shown on this topic.
  QString textOf(const QString& topic) const;

 private:
  const Appearance& appearance_;
};

}  // namespace clashpoint
