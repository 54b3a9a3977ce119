#pragma once

#include "script/binding.hpp"

#include <initializer_list>
#include <list>
#include <optional>
#include <unordered_map>

namespace tamaya::script {

// Which kinds of script see a name. The host gives the bits their meaning.
using ScopeMask = std::uint32_t;
constexpr ScopeMask kEveryScope = ~ScopeMask{0};

// A built-in that compiles to instructions of its own. Operators call these by name.
enum class Intrinsic : std::uint8_t {
  None,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  Negative,
  Absolute,
  Not,
  Successor,
  Predecessor,
  Compare,
  Length,
  Index,
  Slice,
  Append,
  Concatenate,
  Erase,
  // The rest are ph3sx's.
  DivideWhole,
  BitNot,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  Invoke,
};
constexpr int kIntrinsicCount = static_cast<int>(Intrinsic::Invoke) + 1;

std::string_view nameOf(Intrinsic intrinsic);

// A name that scripts may use without declaring it.
struct Builtin {
  enum class Kind : std::uint8_t { Function, Constant, Unavailable };

  Kind kind = Kind::Function;
  std::string name;
  std::string signature;  // "name(first, second)"; a constant's is its name
  std::string summary;
  const char* sourceFile = "";  // of a function, by which the reference groups them
  ScopeMask scopes = kEveryScope;
  bool isExtension = false;  // Tamaya's own, so any script may declare the name for itself
  int arity = 0;
  bool isVariadic = false;  // then `arity` is the least
  StaticType result;        // where there are ints
  // Where there are ints, its numbers are converted to this kind.
  std::optional<Value::Kind> resultKind;
  // If it is set, it gives a closer type than `result`, from those of the arguments.
  using ResultRule = StaticType (*)(std::span<const StaticType> arguments);
  ResultRule resultRule = nullptr;
  Value constant;
  Intrinsic intrinsic = Intrinsic::None;
  binding::Thunk thunk = nullptr;
  bool selfContained = false;  // it has no way to reach the host, so it cannot send an event
  // Set for plain mathematics, which the VM calls directly and the compiler may work out.
  double (*unary)(double) = nullptr;
  double (*binary)(double, double) = nullptr;

  bool takes(int count) const { return isVariadic ? count >= arity : count == arity; }
};

// The built-ins and constants of one dialect. A new library holds the intrinsics, `true` and `false`, and
// where every number is a real, `pi`.
class Library {
 public:
  explicit Library(Typing typing = Typing::Reals);
  Library(const Library&) = delete;
  Library(Library&&) = default;
  Library& operator=(const Library&) = delete;
  Library& operator=(Library&&) = default;
  ~Library();

  // What is added from now on is seen by the scripts whose mask shares a bit with this one.
  void setScope(ScopeMask scopes) { scopes_ = scopes; }
  // Whether what is added from now on is an extension.
  void setExtending(bool isExtending) { isExtending_ = isExtending; }

  // Adds a built-in, written as a lambda without captures:
  //
  //     library.add("ObjMove_SetSpeed(object, speed)", "Sets the speed.", [](Mover object, double speed) {
  //     ... });
  //
  // A first parameter of type `Context&`, derived from Host, receives the script's context. The others are
  // double, float, int, std::int64_t, bool, std::string (UTF-8), std::u16string or its view, Value, a type
  // with a Parameter trait, or lastly Rest. The result is void, a number, an enumeration, bool, a string,
  // Value, or a std::vector or std::array of those. Whole types give ints, in the dialects that have them.
  // Functions may share a name if their arities differ. Throws std::logic_error if the signature names
  // another number of parameters, or the name is taken in this scope.
  template <class Lambda>
  void add(std::string_view signature, std::string_view summary, Lambda lambda,
           const char* file = __builtin_FILE()) {
    static_assert(std::is_empty_v<Lambda>, "a built-in captures nothing");
    using Bound = decltype(binding::bind(&Lambda::operator()));
    Builtin& builtin = addFunction(signature, summary, Bound::kArity, Bound::kIsVariadic, Bound::kResult);
    builtin.sourceFile = file;
    builtin.thunk = &Bound::thunk;
    builtin.selfContained = Bound::kSelfContained;
    if constexpr (std::is_convertible_v<Lambda, double (*)(double)>) {
      builtin.unary = lambda;
    } else if constexpr (std::is_convertible_v<Lambda, double (*)(double, double)>) {
      builtin.binary = lambda;
    }
  }

  // Removes every entry of that name, and adds this one for the scripts that saw them.
  template <class Lambda>
  void replace(std::string_view signature, std::string_view summary, Lambda lambda,
               const char* file = __builtin_FILE()) {
    const ScopeMask outer = std::exchange(scopes_, removeEntries(signature));
    add(signature, summary, lambda, file);
    scopes_ = outer;
  }

  // Each of these changes every entry of the names, and throws std::logic_error for one that has none.
  void remove(std::initializer_list<std::string_view> names);
  void moveToScope(ScopeMask scopes, std::initializer_list<std::string_view> names);
  // For those whose result, or its elements, is not of the kind that the C++ type says: Int, Real or Bool.
  void convertResults(Value::Kind kind, std::initializer_list<std::string_view> names);
  void inferResults(Builtin::ResultRule rule, std::initializer_list<std::string_view> names);

  // A name for `#ifdef`.
  void addMacro(std::string_view name) { macros_.emplace_back(name, scopes_); }
  bool hasMacro(std::string_view name, ScopeMask scopes) const;

  template <class T>
  requires Number<T> || std::same_as<T, bool>
  void addConstant(std::string_view name, T value) { addConstantValue(name, Value::from(value, typing_)); }

  // Adds a function of another library, under the same name or another.
  void borrow(const Library& lender, std::string_view name, std::string_view newName = {});
  // Gives an entry another name.
  void rename(std::string_view name, std::string_view newName);

  // A name that the dialect has and this engine lacks. Using it is a compile error that says so.
  void addUnavailable(std::string_view name);

  // Every entry, in the order of adding.
  const std::list<Builtin>& entries() const { return entries_; }
  // An entry that a script with this mask sees, or null.
  const Builtin* find(std::string_view name, ScopeMask scopes = kEveryScope) const;
  // The one that takes so many arguments, or null.
  const Builtin* find(std::string_view name, ScopeMask scopes, int argumentCount) const;

 private:
  Builtin& addEntry(Builtin::Kind kind, std::string_view name, int arity = 0);
  Builtin& addFunction(std::string_view signature, std::string_view summary, int arity, bool isVariadic,
                       StaticType result);
  void addConstantValue(std::string_view name, const Value& value);
  std::vector<Builtin*> entriesNamed(std::string_view name);
  // Returns the scopes that they had.
  ScopeMask removeEntries(std::string_view signature);

  std::list<Builtin> entries_;
  std::unordered_multimap<std::string_view, Builtin*> byName_;
  std::vector<std::pair<std::string, ScopeMask>> macros_;
  Typing typing_;
  ScopeMask scopes_ = kEveryScope;
  bool isExtending_ = false;
};

}  // namespace tamaya::script
