# Writes the C++ listings of a page to the file `output`. Each that is not a whole program becomes a function.
BEGIN { print "#include <tamaya/tamaya.hpp>\n#include <tamaya/window/window.hpp>\nusing namespace tamaya;" > output }

/^```cpp$/ { listing = "#line " (NR + 1) " \"" FILENAME "\"\n"; next }

/^```$/ && listing {
  if (listing !~ /int main/) {
    listing = "void listing" NR "(Window& window, Canvas& canvas, const TexturePtr& ship) {{\n" listing "}}"
  }
  print listing > output
  listing = ""
}

listing { listing = listing $0 "\n" }
