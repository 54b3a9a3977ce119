#include "script/library.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <stdexcept>

namespace tamaya::script {
namespace {

struct IntrinsicEntry {
  Intrinsic intrinsic;
  std::string_view signature;
  std::string_view summary;
};

constexpr std::array<IntrinsicEntry, kIntrinsicCount - 1> kIntrinsics = {{
    {Intrinsic::Add, "add(a, b)", "a + b. Arrays add element by element."},
    {Intrinsic::Subtract, "subtract(a, b)", "a - b. Arrays subtract element by element."},
    {Intrinsic::Multiply, "multiply(a, b)", "a * b."},
    {Intrinsic::Divide, "divide(a, b)", "a / b."},
    {Intrinsic::Remainder, "remainder(a, b)", "a % b, which takes the sign of b."},
    {Intrinsic::Power, "power(a, b)", "a ^ b."},
    {Intrinsic::Negative, "negative(x)", "-x."},
    {Intrinsic::Absolute, "absolute(x)", "(|x|): x without its sign."},
    {Intrinsic::Not, "not(x)", "!x."},
    {Intrinsic::Successor, "successor(x)", "The next number or character, as x++ gives it."},
    {Intrinsic::Predecessor, "predecessor(x)", "The previous number or character, as x-- gives it."},
    {Intrinsic::Compare, "compare(a, b)", "-1, 0 or 1 as a is less than, equal to or greater than b."},
    {Intrinsic::Length, "length(array)", "The number of elements."},
    {Intrinsic::Index, "index_(array, index)", "array[index]."},
    {Intrinsic::Slice, "slice(array, begin, end)", "array[begin..end], without the element at end."},
    {Intrinsic::Append, "append(array, element)", "A copy of the array with one more element."},
    {Intrinsic::Concatenate, "concatenate(a, b)", "a ~ b: the elements of a, then those of b."},
    {Intrinsic::Erase, "erase(array, index)", "A copy of the array without that element."},
    {Intrinsic::DivideWhole, "divide_whole(a, b)", "a ~/ b."},
    {Intrinsic::BitNot, "bit_not(x)", "~x: an int with every bit flipped."},
    {Intrinsic::BitAnd, "bit_and(a, b)", "a & b: the bits that both have."},
    {Intrinsic::BitOr, "bit_or(a, b)", "a | b: the bits that either has."},
    {Intrinsic::BitXor, "bit_xor(a, b)", "a ^^ b: the bits that exactly one has."},
    {Intrinsic::ShiftLeft, "bit_left(a, count)", "a << count."},
    {Intrinsic::ShiftRight, "bit_right(a, count)", "a >> count, which keeps the sign."},
    {Intrinsic::Invoke, "invoke(pointer, ...)", "Calls the routine that __funcptr gave a pointer to."},
}};

std::string_view nameIn(std::string_view signature) { return signature.substr(0, signature.find('(')); }

bool endsInDots(std::string_view signature) { return signature.ends_with("...)"); }

// Without the dots.
int arityOf(std::string_view signature) {
  if (!signature.ends_with(')') || signature.ends_with("()")) return 0;
  return (endsInDots(signature) ? 0 : 1) +
         static_cast<int>(std::count(signature.begin(), signature.end(), ','));
}

}  // namespace

std::string_view nameOf(Intrinsic intrinsic) {
  const auto isIt = [&](const IntrinsicEntry& entry) { return entry.intrinsic == intrinsic; };
  return nameIn(std::find_if(kIntrinsics.begin(), kIntrinsics.end(), isIt)->signature);
}

Library::Library(Typing typing) : typing_(typing) {
  addConstant("true", true);
  entries_.back().summary = "The boolean true.";
  addConstant("false", false);
  entries_.back().summary = "The boolean false.";
  if (typing == Typing::Reals) {
    addConstant("pi", std::numbers::pi);
    entries_.back().summary = "3.14159...";
  }
  for (const auto& [intrinsic, signature, summary] : kIntrinsics) {
    const bool isAbsent = typing == Typing::Reals
                              ? intrinsic > Intrinsic::Erase
                              : intrinsic == Intrinsic::Index || intrinsic == Intrinsic::DivideWhole;
    if (isAbsent) continue;
    addFunction(signature, summary, arityOf(signature), endsInDots(signature), StaticType::any()).intrinsic =
        intrinsic;
  }
}

Library::~Library() = default;

void Library::borrow(const Library& lender, std::string_view name, std::string_view newName) {
  const Builtin* lent = lender.find(name);
  if (lent == nullptr) throw std::logic_error("there is no built-in " + std::string(name) + " to borrow");
  Builtin copy = *lent;
  if (!newName.empty()) copy.signature.replace(0, name.size(), copy.name = newName);
  if (find(copy.name, scopes_) != nullptr)
    throw std::logic_error("the built-in " + copy.name + " is added twice");
  copy.scopes = scopes_;
  Builtin& added = entries_.emplace_back(std::move(copy));
  byName_.emplace(added.name, &added);
}

void Library::rename(std::string_view name, std::string_view newName) {
  Builtin& entry = *entriesNamed(name).front();
  byName_.erase(name);
  entry.signature.replace(0, name.size(), entry.name = newName);
  byName_.emplace(entry.name, &entry);
}

void Library::remove(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) removeEntries(name);
}

void Library::moveToScope(ScopeMask scopes, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (Builtin* entry : entriesNamed(name)) entry->scopes = scopes;
  }
}

void Library::convertResults(Value::Kind kind, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (Builtin* entry : entriesNamed(name)) entry->resultKind = kind;
  }
}

void Library::inferResults(Builtin::ResultRule rule, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (Builtin* entry : entriesNamed(name)) entry->resultRule = rule;
  }
}

bool Library::hasMacro(std::string_view name, ScopeMask scopes) const {
  return std::ranges::any_of(
      macros_, [&](const auto& macro) { return macro.first == name && (macro.second & scopes) != 0; });
}

std::vector<Builtin*> Library::entriesNamed(std::string_view name) {
  std::vector<Builtin*> named;
  for (auto [at, end] = byName_.equal_range(name); at != end; ++at) named.push_back(at->second);
  if (named.empty()) throw std::logic_error("there is no built-in " + std::string(name) + " to change");
  return named;
}

ScopeMask Library::removeEntries(std::string_view signature) {
  const std::string_view name = nameIn(signature);
  ScopeMask scopes = 0;
  for (const Builtin* entry : entriesNamed(name)) scopes |= entry->scopes;
  byName_.erase(name);
  entries_.remove_if([&](const Builtin& entry) { return entry.name == name; });
  return scopes;
}

void Library::addUnavailable(std::string_view name) { addEntry(Builtin::Kind::Unavailable, name); }

const Builtin* Library::find(std::string_view name, ScopeMask scopes) const {
  const auto [first, last] = byName_.equal_range(name);
  const auto seen =
      std::find_if(first, last, [&](const auto& entry) { return (entry.second->scopes & scopes) != 0; });
  return seen == last ? nullptr : seen->second;
}

const Builtin* Library::find(std::string_view name, ScopeMask scopes, int argumentCount) const {
  const auto [first, last] = byName_.equal_range(name);
  const auto seen = std::find_if(first, last, [&](const auto& entry) {
    return (entry.second->scopes & scopes) != 0 && entry.second->takes(argumentCount);
  });
  return seen == last ? nullptr : seen->second;
}

Builtin& Library::addEntry(Builtin::Kind kind, std::string_view name, int arity) {
  const bool mayOverload = kind == Builtin::Kind::Function && typing_ != Typing::Reals;
  if ((mayOverload ? find(name, scopes_, arity) : find(name, scopes_)) != nullptr)
    throw std::logic_error("the built-in " + std::string(name) + " is added twice");
  Builtin& builtin = entries_.emplace_back();
  builtin.kind = kind;
  builtin.name = builtin.signature = name;
  builtin.scopes = scopes_;
  builtin.isExtension = isExtending_;
  byName_.emplace(builtin.name, &builtin);
  return builtin;
}

Builtin& Library::addFunction(std::string_view signature, std::string_view summary, int arity,
                              bool isVariadic, StaticType result) {
  if (arityOf(signature) != arity || endsInDots(signature) != isVariadic) {
    throw std::logic_error(std::string(signature) + " takes " + std::to_string(arity) + " arguments");
  }
  Builtin& builtin = addEntry(Builtin::Kind::Function, nameIn(signature), arity);
  builtin.isVariadic = isVariadic;
  builtin.signature = signature;
  builtin.summary = summary;
  builtin.arity = arity;
  builtin.result = result;
  return builtin;
}

void Library::addConstantValue(std::string_view name, const Value& value) {
  addEntry(Builtin::Kind::Constant, name).constant = value;
}

}  // namespace tamaya::script
