#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/menu/canvas.hpp"
#include "app/menu/menu_keys.hpp"
#include "app/menu/theme.hpp"
#include "app/screen.hpp"
#include "game/game_folder.hpp"

namespace tamaya::app {

/// A list of scripts or players, with the title, text and picture of the one under the cursor.
class ScriptMenu final : public Screen {
 public:
  enum class Level : std::uint8_t {
    Scripts,  ///< Only Escape leaves it, since that ends the program.
    Players,
  };

  /// There must be at least one entry. `subject` names the folder, or the script that was chosen.
  ScriptMenu(Canvas& canvas, const Theme& theme, const files::FileSystem& files, Level level,
             std::u16string subject, std::vector<game::ListedScript> entries);

  void step(const Moment& moment) override;
  bool isOver() const override { return state_ != State::Open; }
  draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) override;

  /// Null unless the menu has ended with a choice.
  const game::ListedScript* choice() const { return state_ == State::Chosen ? &entries_[cursor_] : nullptr; }
  /// The cursor stays where it was.
  void reopen() { state_ = State::Open; }

 private:
  enum class State : std::uint8_t { Open, Chosen, Left };

  int count() const { return static_cast<int>(entries_.size()); }
  void moveCursor(int wheel);
  void click(draw::Vec2 point);
  void paintList();
  void paintDetails(const game::ListedScript& entry);

  Canvas& canvas_;
  const Theme& theme_;
  const files::FileSystem& files_;
  Level level_;
  std::u16string subject_;
  std::vector<game::ListedScript> entries_;
  MenuKeys keys_;
  State state_ = State::Open;
  int cursor_ = 0;
  int firstRow_ = 0;
  int pictureRow_ = -1;
  draw::TexturePtr picture_;
};

/// The script's title as plain text on one line, or its file's name.
std::u16string titleOf(const game::ListedScript& script);
/// Its description as plain text.
std::u16string textOf(const game::ListedScript& script, char16_t lineBreak);
/// Whole games come before their parts.
std::vector<game::ListedScript> inMenuOrder(std::vector<game::ListedScript> scripts);

}  // namespace tamaya::app
