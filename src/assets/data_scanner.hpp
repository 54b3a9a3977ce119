#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tamaya::assets {

struct DataToken {
  enum class Kind : std::uint8_t { End, Word, Number, String, Symbol };

  Kind kind = Kind::End;
  std::string_view text;  ///< A string's is without its quotes.
  double number = 0;
  std::size_t offset = 0;
  bool startsLine = false;

  bool is(std::string_view wordOrSymbol) const { return kind != Kind::String && text == wordOrSymbol; }
};

/// Splits shot data, item data and meshes into tokens. Comments and line ends are skipped.
/// Whatever fails throws a DamagedAsset with the place.
class DataScanner {
 public:
  /// Takes a file's bytes, in any of the three encodings.
  explicit DataScanner(std::string_view bytes);
  DataScanner(const DataScanner&) = delete;
  DataScanner& operator=(const DataScanner&) = delete;

  const DataToken& peek() const { return ahead_; }
  bool atEnd() const { return ahead_.kind == DataToken::Kind::End; }
  DataToken next();

  bool accept(std::string_view wordOrSymbol);
  DataToken expect(std::string_view wordOrSymbol);
  double number();
  int integer() { return truncate(number()); }
  std::string_view string();
  /// An integer from `first` to below `count`. `what` is a noun for the message.
  int index(int first, std::size_t count, const std::string& what);
  /// From just after an opening brace to just after its partner.
  void skipBlock();

  /// Takes `open`, then hands each token to `read`, which may take more, up to `close`.
  template <class Read>
  void readBetween(std::string_view open, std::string_view close, Read read) {
    const DataToken start = expect(open);
    while (!accept(close)) {
      if (atEnd()) fail(start, "this '" + std::string(open) + "' is never closed");
      read(next());
    }
  }

  [[noreturn]] void fail(const DataToken& at, const std::string& message) const;

  /// Towards zero, and limited to a billion either way.
  static int truncate(double number);

 private:
  DataToken scan();
  bool skipBlanksAndComments();

  std::string text_;
  std::size_t position_ = 0;
  DataToken ahead_;
};

}  // namespace tamaya::assets
