#pragma once

#include <array>
#include <vector>

#include "script/host.hpp"
#include "script/static_type.hpp"
#include "script/value.hpp"

namespace tamaya::script {

// Specialise this to let built-ins take a T, a T& or a const T&:
//
//     template <> struct script::Parameter<world::Enemy> {
//         static world::Enemy* from(Context& context, const Value& id);
//     };
//
// `from` returns a pointer or a std::optional. If that is empty, the built-in is skipped and the call gives
// 0, false,
// "" or no value, according to its result type.
template <class T>
struct Parameter;

// As a built-in's last parameter: any number of further arguments. Its signature ends in ", ...)".
struct Rest {
  std::vector<Value> values;
};

// As a built-in's result: a string that is a value already.
class String {
 public:
  template <class Text>
  explicit String(const Text& text) : value_(text) {}
  explicit operator Value() && { return std::move(value_); }

 private:
  Value value_;
};

// Turns a typed lambda into a function that the VM can call.
namespace binding {

// An operand is a constant, or kRegisterTag and the index of a register.
inline const Value& operand(const Value* registers, const Value& word) {
  const bool inRegister = word.bits() >> Value::kTagShift == Value::kRegisterTag >> Value::kTagShift;
  return *(inRegister ? registers + static_cast<std::int32_t>(word.bits()) : &word);
}

// Returns bits whose reference the caller owns.
using Thunk = Value::Bits (*)(Host& host, const Value* registers, const Value* operands);

// Converts to the context type that a function asks for.
struct AnyHost {
  Host* host;

  template <std::derived_from<Host> Context>
  operator Context&() const {
    return static_cast<Context&>(*host);
  }
};

template <class T>
concept Direct = std::is_arithmetic_v<T> || std::same_as<T, std::string> || std::same_as<T, std::u16string> ||
    std::same_as<T, Value>;

template <class T>
struct Argument {
  decltype(Parameter<T>::from(std::declval<AnyHost>(), std::declval<const Value&>())) held;

  Argument(Host& host, const Value* registers, const Value& word)
      : held(Parameter<T>::from(AnyHost{&host}, operand(registers, word))) {}
  bool accepted() const { return static_cast<bool>(held); }
  decltype(auto) get() { return *held; }
};

// What a built-in does with a text, such as finding a file by it, costs about this much.
constexpr int kTextSteps = 100;
constexpr int kLetterSteps = 6;

// Even a Value is held by copy, because a built-in may send an event whose handler changes the original.
template <Direct T>
struct Argument<T> {
  T held;

  Argument(Host& host, const Value* registers, const Value& word)
      : held(convert(operand(registers, word), host.typing())) {
    if constexpr (requires { held.size(); }) host.work.spend(kTextSteps + kLetterSteps * std::ssize(held));
  }
  static constexpr bool accepted() { return true; }
  T&& get() { return static_cast<T&&>(held); }

  static T convert(const Value& value, [[maybe_unused]] Typing typing) {
    if constexpr (std::same_as<T, bool>) {
      return value.toBool();
    } else if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(value.toNumber(typing));
    } else if constexpr (std::is_integral_v<T>) {
      return typing == Typing::Reals ? truncated<T>(value.toNumber()) : static_cast<T>(value.toInteger());
    } else if constexpr (std::same_as<T, std::string>) {
      return value.toString(typing);
    } else if constexpr (std::same_as<T, std::u16string>) {
      return value.toText(typing);
    } else {
      return value;
    }
  }
};

// A short string is read without allocating.
template <>
struct Argument<std::u16string_view> {
  std::array<char16_t, 120> room;
  std::u16string other;
  std::u16string_view held;

  Argument(Host& host, const Value* registers, const Value& word);
  Argument(const Argument&) = delete;
  Argument& operator=(const Argument&) = delete;
  static constexpr bool accepted() { return true; }
  std::u16string_view get() const { return held; }
};

// Its word is the count of the words that follow.
template <>
struct Argument<Rest> {
  Rest held;

  Argument(Host& /*host*/, const Value* registers, const Value& word) {
    for (const Value& next : std::span(&word + 1, word.toInt()))
      held.values.push_back(operand(registers, next));
  }
  static constexpr bool accepted() { return true; }
  Rest&& get() { return std::move(held); }
};

// Where there are ints.
template <class T>
constexpr StaticType staticTypeOf() {
  if constexpr (std::is_void_v<T>) {
    return StaticType::none();
  } else if constexpr (Whole<T>) {
    return sizeof(T) > sizeof(std::int32_t) ? StaticType::integer() : StaticType::narrowInt();
  } else if constexpr (Number<T>) {
    return StaticType::real();
  } else if constexpr (std::same_as<T, bool>) {
    return StaticType::boolean();
  } else if constexpr (std::same_as<T, char16_t>) {
    return StaticType::character();
  } else if constexpr (std::same_as<T, Value>) {
    return StaticType::any();
  } else if constexpr (std::is_constructible_v<Value, T>) {
    return StaticType::string();
  } else {
    return staticTypeOf<typename T::value_type>().inArray();
  }
}

template <class Result>
Value::Bits declined([[maybe_unused]] Typing typing) {
  if constexpr (std::is_void_v<Result> || std::same_as<Result, Value>) {
    return Value::kNoneBits;
  } else if constexpr (Number<Result> || std::is_arithmetic_v<Result>) {
    return Value::from(Result{}, typing).take();
  } else if constexpr (std::is_constructible_v<Value, Result>) {
    return Value(std::u16string_view()).take();
  } else {
    return Value::from(std::vector<typename Result::value_type>(), typing).take();
  }
}

template <class Lambda, bool TakesHost, class Result, class... Parameters>
struct Bound {
  static constexpr bool kIsVariadic = (std::same_as<Parameters, Rest> || ...);
  static constexpr int kArity = sizeof...(Parameters) - (kIsVariadic ? 1 : 0);
  static constexpr StaticType kResult = staticTypeOf<Result>();
  static constexpr bool kSelfContained =
      !TakesHost && ((Direct<Parameters> || std::same_as<Parameters, std::u16string_view> ||
                      std::same_as<Parameters, Rest>)&&...);

  static Value::Bits thunk(Host& host, const Value* registers, const Value* operands) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return Call(host, Argument<Parameters>(host, registers, operands[Index])...).result;
    }
    (std::index_sequence_for<Parameters...>());
  }

  struct Call {
    Value::Bits result = Value::kNoneBits;

    [[gnu::always_inline]] explicit Call([[maybe_unused]] Host& host, Argument<Parameters>&&... arguments) {
      if (!(arguments.accepted() && ...)) {
        result = declined<Result>(host.typing());
      } else if constexpr (std::is_void_v<Result> && TakesHost) {  // NOLINT(bugprone-branch-clone)
        Lambda{}(AnyHost{&host}, arguments.get()...);
      } else if constexpr (std::is_void_v<Result>) {
        Lambda{}(arguments.get()...);
      } else if constexpr (TakesHost) {
        result = Value::from(Lambda{}(AnyHost{&host}, arguments.get()...), host.typing()).take();
      } else {
        result = Value::from(Lambda{}(arguments.get()...), host.typing()).take();
      }
    }
  };
};

template <class Lambda, class Result, class... Parameters>
Bound<Lambda, false, std::remove_cvref_t<Result>, std::remove_cvref_t<Parameters>...> bind(
    Result (Lambda::*)(Parameters...) const);

template <class Lambda, class Result, std::derived_from<Host> Context, class... Parameters>
Bound<Lambda, true, std::remove_cvref_t<Result>, std::remove_cvref_t<Parameters>...> bind(
    Result (Lambda::*)(Context&, Parameters...) const);

}  // namespace binding
}  // namespace tamaya::script
