#define PCRE2_CODE_UNIT_WIDTH 16
#include <fmt/core.h>
#include <pcre2.h>

#include <array>
#include <memory>
#include <vector>

#include "api/ph3sx/language/families.hpp"
#include "base/text.hpp"
#include "script/arrays.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Host;
using Text = std::u16string;
using Groups = std::vector<Text>;

// As near to the ECMAScript of Microsoft's std::regex as PCRE2 comes. The callouts count the work.
constexpr std::uint32_t kOptions = PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF |
                                   PCRE2_MULTILINE | PCRE2_NEVER_UTF | PCRE2_NEVER_BACKSLASH_C |
                                   PCRE2_AUTO_CALLOUT;
constexpr std::int64_t kMostSteps = 500'000'000;
constexpr int kItemSteps = 20;
constexpr int kCompilingSteps = 200;
constexpr std::uint32_t kMostKibibytes = 64 * 1024;

template <auto Free>
struct Freeing {
  void operator()(auto* pointer) const { Free(pointer); }
};

PCRE2_SPTR unitsOf(const Text& text) { return reinterpret_cast<PCRE2_SPTR>(text.c_str()); }

[[noreturn]] void fail(std::string_view what, int code) {
  std::array<char16_t, 256> reason = {};
  pcre2_get_error_message(code, reinterpret_cast<PCRE2_UCHAR*>(reason.data()), reason.size());
  throw Error(fmt::format("the regular expression {}: {}", what, toUtf8(reason.data())));
}

// The matches of a pattern in a text, one after another.
class Matches {
 public:
  Matches(const Text& text, const Text& pattern, Work& work) : text_(text), work_(work) {
    work.spend(kCompilingSteps * (std::ssize(pattern) + 10));
    int code = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(pcre2_compile(unitsOf(pattern), pattern.size(), kOptions, &code, &offset, nullptr));
    if (!code_) fail(fmt::format("has a fault at character {}", offset), code);
    data_.reset(pcre2_match_data_create_from_pattern(code_.get(), nullptr));
    if (!data_ || !context_) throw std::bad_alloc();
    pcre2_set_heap_limit(context_.get(), kMostKibibytes);
    pcre2_set_callout(context_.get(), count, this);
  }
  Matches(const Matches&) = delete;
  Matches& operator=(const Matches&) = delete;

  bool next() {
    // An empty match is not found twice.
    const std::uint32_t options = hasMatch_ && start(0) == end(0) ? PCRE2_NOTEMPTY_ATSTART : 0;
    const std::int64_t before = steps_;
    const int code = pcre2_match(code_.get(), unitsOf(text_), text_.size(), hasMatch_ ? end(0) : 0, options,
                                 data_.get(), context_.get());
    work_.spend(steps_ - before);
    if (code == PCRE2_ERROR_CALLOUT) throw Error("the regular expression takes too long on this text");
    if (code < 0 && code != PCRE2_ERROR_NOMATCH) fail("cannot be matched", code);
    return hasMatch_ = code >= 0;
  }

  std::size_t groupCount() const { return pcre2_get_ovector_count(data_.get()); }
  std::size_t start(std::size_t group) const { return pcre2_get_ovector_pointer(data_.get())[2 * group]; }
  std::size_t end(std::size_t group) const { return pcre2_get_ovector_pointer(data_.get())[2 * group + 1]; }

  Text part(std::size_t from, std::size_t to) const {
    Text found = from < to && to <= text_.size() ? text_.substr(from, to - from) : u"";
    work_.spend(kItemSteps + 8 * std::ssize(found));
    return found;
  }
  // Empty if there is no such group, or it took no part.
  Text group(std::size_t index) const { return index < groupCount() ? part(start(index), end(index)) : u""; }

  Groups groups() const {
    Groups all;
    while (all.size() < groupCount()) all.push_back(group(all.size()));
    return all;
  }

 private:
  static int count(pcre2_callout_block* block, void* self) {
    Matches& matches = *static_cast<Matches*>(self);
    const auto at = static_cast<std::int64_t>(block->current_position);
    matches.steps_ +=
        kItemSteps + block->capture_top + std::abs(at - std::exchange(matches.lastPosition_, at));
    return matches.steps_ > kMostSteps ? PCRE2_ERROR_CALLOUT : 0;
  }

  const Text& text_;
  Work& work_;
  std::unique_ptr<pcre2_code, Freeing<pcre2_code_free>> code_;
  std::unique_ptr<pcre2_match_data, Freeing<pcre2_match_data_free>> data_;
  std::unique_ptr<pcre2_match_context, Freeing<pcre2_match_context_free>> context_{
      pcre2_match_context_create(nullptr)};
  bool hasMatch_ = false;
  std::int64_t steps_ = 0;
  std::int64_t lastPosition_ = 0;
};

// $& is the match, $1 to $99 its groups, $` and $' what lies before and after it, and $$ a dollar sign.
void expand(std::u16string_view format, const Matches& match, std::size_t previousEnd, std::size_t textLength,
            Text& result) {
  for (std::size_t at = 0; at < format.size(); ++at) {
    const auto ahead = [&] { return at + 1 < format.size() ? format[at + 1] : u'\0'; };
    const char16_t mark = format[at] == u'$' ? ahead() : u'\0';
    if (mark >= u'1' && mark <= u'9') {
      std::size_t group = format[++at] - u'0';
      if (script::isDigit(ahead())) group = group * 10 + (format[++at] - u'0');
      result += match.group(group);
    } else if (mark == u'&' || mark == u'`' || mark == u'\'') {
      ++at;
      result += mark == u'&'   ? match.group(0)
                : mark == u'`' ? match.part(previousEnd, match.start(0))
                               : match.part(match.end(0), textLength);
    } else {
      result += format[mark == u'$' ? ++at : at];
    }
    script::checkLength(result.size());
  }
}

}  // namespace

void addRegularExpressions(script::Library& library) {
  library.add("RegexMatch(text, pattern)",
              "The first match of a regular expression and then its groups, or an empty array.",
              [](Host& host, const Text& text, const Text& pattern) {
                Matches matches(text, pattern, host.work);
                return matches.next() ? matches.groups() : Groups();
              });
  library.add("RegexMatchRepeated(text, pattern)",
              "For each match of a regular expression, what RegexMatch gives.",
              [](Host& host, const Text& text, const Text& pattern) {
                std::vector<Groups> all;
                for (Matches matches(text, pattern, host.work); matches.next();)
                  all.push_back(matches.groups());
                return all;
              });
  library.add(
      "RegexReplace(text, pattern, replacement)",
      "The text with each match replaced. In the replacement, $& is the match and $1 its first group.",
      [](Host& host, const Text& text, const Text& pattern, const Text& replacement) {
        Text result;
        std::size_t done = 0;
        for (Matches matches(text, pattern, host.work); matches.next(); done = matches.end(0)) {
          host.work.spend(std::ssize(replacement));
          result += matches.part(done, matches.start(0));
          expand(replacement, matches, done, text.size(), result);
        }
        return result + text.substr(done);
      });
}

}  // namespace tamaya::api::ph3sx
