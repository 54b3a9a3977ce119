#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tamaya::render::effect {

/// The numeric ones come first, each promoting those before it.
enum class Base { Bool, Int, Float, Sampler, Texture, String, Shader, Void, Struct, Array };
enum class Shape { Scalar, Vector, Matrix };

struct Member;
struct Aggregate;

/// A value is a flat run of `size` numbers. A matrix lies row by row.
struct Type {
  Base base = Base::Void;
  Shape shape = Shape::Scalar;
  int rows = 1;
  int columns = 1;
  int size = 0;
  /// Of a struct or an array.
  std::shared_ptr<const Aggregate> aggregate = nullptr;

  static Type scalar(Base base) { return {base, Shape::Scalar, 1, 1, 1}; }
  static Type vector(Base base, int length) { return {base, Shape::Vector, 1, length, length}; }
  static Type matrix(Base base, int rows, int columns) {
    return {base, Shape::Matrix, rows, columns, rows * columns};
  }
  static Type array(const Type& element, int length);
  /// Sets the members' offsets.
  static Type structure(std::string name, std::vector<Member> members);
  /// Such as `float3x3` or `sampler2D`, in any letter case.
  static std::optional<Type> builtIn(std::string_view name);

  [[nodiscard]] bool isNumeric() const { return base <= Base::Float; }
  /// The same shape of another numeric base.
  [[nodiscard]] Type of(Base other) const { return {other, shape, rows, columns, size}; }
  /// What an index picks: an array's element, a matrix's row or a vector's component.
  [[nodiscard]] Type element() const;
  /// Null if it has none of that name.
  [[nodiscard]] const Member* member(std::string_view name) const;
  [[nodiscard]] Base baseAt(int offset) const;
  /// How many structs and arrays lie in each other.
  [[nodiscard]] int depth() const;
  [[nodiscard]] std::string name() const;

  friend bool operator==(const Type& a, const Type& b);
};

struct Member {
  std::string name;
  Type type;
  /// In lower case.
  std::string semantic;
  int offset = 0;
};

struct Aggregate {
  std::string name;
  std::vector<Member> members;
  Type element;
  int depth = 1;
};

}  // namespace tamaya::render::effect
