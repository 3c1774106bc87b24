#pragma once

#include "ui/viewport/display_model.h"
#include "ui/viewport/shot.h"

namespace clashpoint {

/// Draws a scene in two ways. A draft is quick whatever the size of the scene, and is for while things move. The final
/// picture has every triangle, edges and antialiasing, and is made off the screen in slices that leave the UI free.
///
/// The calls from attach() on need the GL context to be current.
class Renderer {
 public:
  Renderer();
  ~Renderer();

  /// One for each model of the scene; null for those that are not ready.
  void setModels(std::vector<std::shared_ptr<const DisplayModel>> models);
  void invalidate(std::span<const PartId> parts, const Scene& scene, PartChange change);
  void invalidateAll();

  void attach();
  /// Frees all that it holds in the context.
  void detach();

  enum class Drawn : std::uint8_t {
    /// There was no time to bring all of it up to date: draft again.
    Partly,
    Draft,
    /// The final picture was as quick to make.
    Final,
  };
  Drawn draft(const Shot& shot, unsigned framebuffer);
  /// How many drafts' worth of work the final picture of the last draft is.
  double lastFinalCost() const;

  void beginFinal(const Shot& shot);
  /// Draws a slice, and says whether it was the last. The shot must be the same as at the beginning, with no draft and
  /// no invalidation since.
  bool continueFinal(const Shot& shot);
  void showFinal(unsigned framebuffer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clashpoint
