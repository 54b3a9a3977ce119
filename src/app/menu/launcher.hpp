#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/menu/menu_keys.hpp"
#include "app/menu/theme.hpp"
#include "app/screen.hpp"

namespace tamaya::app {

/// What Tamaya opens with: shelves of games, each with its title and picture.
class Launcher final : public Screen {
 public:
  struct Card {
    std::u16string title;
    std::u16string text;
    /// Called when the card first comes into view. It may give null.
    std::function<draw::TexturePtr()> loadPicture;
  };
  struct Shelf {
    std::u16string title;
    std::vector<Card> cards;
    bool canForget = false;
  };
  enum class Wish : std::uint8_t { None, Play, Forget, Settings, Quit };

  /// Cards are numbered through all the shelves.
  Launcher(Canvas& canvas, const Theme& theme, std::vector<Shelf> shelves, int cursor);

  void step(const Moment& moment) override;
  bool isOver() const override { return wish_ != Wish::None; }
  draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) override;

  Wish wish() const { return wish_; }
  int cursor() const { return cursor_; }

 private:
  struct Slot {
    Card card;
    std::size_t shelf;
    int row;
    int column;
    draw::TexturePtr picture = nullptr;
  };

  int count() const { return static_cast<int>(slots_.size()); }
  bool isInView(const Slot& slot) const;
  draw::Rect areaOf(const Slot& slot) const;
  void moveByRows(int rows);
  void point(draw::Vec2 mouse);
  void paintCard(Slot& slot, bool isCurrent);

  Canvas& canvas_;
  const Theme& theme_;
  std::vector<Shelf> shelves_;
  std::vector<Slot> slots_;
  MenuKeys keys_;
  std::optional<draw::Vec2> mouse_;
  Wish wish_ = Wish::None;
  int cursor_;
  int firstRow_ = 0;
};

}  // namespace tamaya::app
