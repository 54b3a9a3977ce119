#include "api/v012m/families.hpp"

namespace tamaya::api::v012m {
namespace {

constexpr int kFront = 2;
constexpr int kWhiteText = 8;

template <class Change>
void changePortrait(Instance& script, int side, Change change) {
  Dialogue::Portrait portrait = script.cast.dialogue.portrait(side);
  change(portrait);
  script.cast.dialogue.showPortrait(side, portrait);
}

void showName(Instance& script, int side, int color, const std::u16string& name, const std::u16string& title,
              const std::string& image) {
  script.cast.presenter.tell(Cue::TalkName, side == 0 ? 0 : 1, color, name, title, image);
}

}  // namespace

void addDialogue(Library& library) {
  const auto start = [](Instance& script, const std::string& name) {
    script.cast.dialogue.start(script.path, name);
  };
  library.setScope(kEnemy | kStage);
  library.add("CreateEventFromScript(name)", "Starts a script_event of this file.", start);
  library.setScope(kEnemy);
  library.add("Event(name)", "The same as CreateEventFromScript.", start);
  library.add("GetEventStep()", "The number that the dialogue last gave SetStep.",
              [](Instance& script) { return script.cast.dialogue.progress; });
  library.setScope(kEnemy | kStage | kPlayer);
  library.add("OnEvent()", "Whether a dialogue is running.",
              [](Instance& script) { return script.cast.dialogue.isRunning(); });

  library.setScope(kEvent);
  const auto say = [](Instance& script, const Value& text) { script.cast.dialogue.say(text, 0, true); };
  library.add("TextOutA(text)", "Shows text, and waits for the shot key.", say);
  library.add("TextOut(text)", "The same as TextOutA.", say);
  library.add(
      "TextOutB(frames, text)", "Shows text, and waits for a time.",
      [](Instance& script, int frames, const Value& text) { script.cast.dialogue.say(text, frames, false); });
  library.add(
      "TextOutC(frames, text)", "Shows text, and waits for a time and then for the shot key.",
      [](Instance& script, int frames, const Value& text) { script.cast.dialogue.say(text, frames, true); });
  library.add("Wait(frames)", "Waits for a time.",
              [](Instance& script, int frames) { script.cast.dialogue.wait(frames, false); });
  library.add("Select(first, second)", "Waits for the player to choose an answer, and gives 1 or 2.",
              [](Instance& script, const Value& first, const Value& second) {
                return script.cast.dialogue.choose(first, second);
              });
  library.add("SetStep(number)", "Sets what GetEventStep gives.",
              [](Instance& script, int number) { script.cast.dialogue.progress = number; });
  library.add("SetChar(side, image)", "Shows a portrait on the LEFT or RIGHT.",
              [](Instance& script, int side, const std::string& image) {
                changePortrait(script, side, [&](Dialogue::Portrait& portrait) {
                  portrait.image = shownImage(script, image);
                });
              });
  library.add("SetGraphicRect(side, left, top, right, bottom)", "Chooses the part of a portrait's image.",
              [](Instance& script, int side, int left, int top, int right, int bottom) {
                changePortrait(script, side, [&](Dialogue::Portrait& portrait) {
                  portrait.rect = {left, top, right, bottom};
                });
              });
  library.add("MoveChar(side, place)", "Moves a portrait to the FRONT or BACK.",
              [](Instance& script, int side, int place) {
                changePortrait(script, side,
                               [&](Dialogue::Portrait& portrait) { portrait.isInFront = place == kFront; });
              });
  library.add("DeleteChar(side)", "Removes a portrait.",
              [](Instance& script, int side) { script.cast.dialogue.showPortrait(side, {}); });
  library.add("SetNameFromText(side, color, name, title)", "Shows a name and a title in a TEXT_ colour.",
              [](Instance& script, int side, int color, const std::u16string& name,
                 const std::u16string& title) { showName(script, side, color, name, title, ""); });
  library.add("SetNameFromTexture(side, image)", "Shows an image as a name.",
              [](Instance& script, int side, const std::string& image) {
                showName(script, side, kWhiteText, u"", u"", shownImage(script, image));
              });
  library.add("DeleteName(side)", "Removes a name.",
              [](Instance& script, int side) { showName(script, side, kWhiteText, u"", u"", ""); });
}

}  // namespace tamaya::api::v012m
