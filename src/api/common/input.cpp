#include "api/families.hpp"
#include "api/script.hpp"

namespace tamaya::api {
namespace {

using world::VirtualKey;

world::Keys& keysOf(Script& script) { return script.session.keys; }

}  // namespace

void addInput(script::Library& library) {
  library.add("GetKeyState(key)", "The KEY_ state of a key of the keyboard.",
              [](Script& script, int key) { return keysOf(script).key(key); });
  library.add("GetVirtualKeyState(virtualKey)", "The KEY_ state of a virtual key.",
              [](Script& script, int id) { return keysOf(script)[VirtualKey{id}]; });
  library.add("SetVirtualKeyState(virtualKey, state)", "Overrides a virtual key until the next frame.",
              [](Script& script, int id, int state) {
                keysOf(script).force(VirtualKey{id}, world::KeyState{state});
              });
  library.add("AddVirtualKey(virtualKey, key, padButton)", "Binds a virtual key, new or old.",
              [](Script& script, int id, int key, int padButton) {
                keysOf(script).bind(VirtualKey{id}, key, padButton);
              });
  library.add("SetSkipModeKey(key)", "Chooses the key that fast-forwards.",
              [](Script& script, int key) { script.session.skipKey = key; });
  library.add("GetMouseX()", "The pointer's x on the screen.",
              [](Script& script) { return keysOf(script).controls().mouseX; });
  library.add("GetMouseY()", "The pointer's y on the screen.",
              [](Script& script) { return keysOf(script).controls().mouseY; });
  library.add("GetMouseMoveZ()", "How far the wheel has turned in this frame.",
              [](Script& script) { return keysOf(script).controls().mouseWheel; });
  library.add("GetMouseState(button)", "The KEY_ state of a mouse button.",
              [](Script& script, int button) { return keysOf(script).mouseButton(button); });
}

}  // namespace tamaya::api
