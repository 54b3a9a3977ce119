#include "render/effect/type.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "render/effect/syntax/lexer.hpp"

namespace tamaya::render::effect {

Type Type::array(const Type& element, int length) {
  return {.base = Base::Array,
          .size = element.size * length,
          .aggregate = std::make_shared<Aggregate>(Aggregate{{}, {}, element, element.depth() + 1})};
}

Type Type::structure(std::string name, std::vector<Member> members) {
  int total = 0;
  int deepest = 0;
  for (Member& member : members) {
    member.offset = std::exchange(total, total + member.type.size);
    deepest = std::max(deepest, member.type.depth());
  }
  return {.base = Base::Struct,
          .size = total,
          .aggregate =
              std::make_shared<Aggregate>(Aggregate{std::move(name), std::move(members), {}, deepest + 1})};
}

std::optional<Type> Type::builtIn(std::string_view name) {
  static constexpr std::pair<std::string_view, Base> kNames[] = {{"bool", Base::Bool},
                                                                 {"int", Base::Int},
                                                                 {"uint", Base::Int},
                                                                 {"dword", Base::Int},
                                                                 {"half", Base::Float},
                                                                 {"float", Base::Float},
                                                                 {"double", Base::Float},
                                                                 {"sampler", Base::Sampler},
                                                                 {"sampler1d", Base::Sampler},
                                                                 {"sampler2d", Base::Sampler},
                                                                 {"sampler3d", Base::Sampler},
                                                                 {"samplercube", Base::Sampler},
                                                                 {"texture", Base::Texture},
                                                                 {"texture1d", Base::Texture},
                                                                 {"texture2d", Base::Texture},
                                                                 {"texture3d", Base::Texture},
                                                                 {"texturecube", Base::Texture},
                                                                 {"string", Base::String},
                                                                 {"pixelshader", Base::Shader},
                                                                 {"vertexshader", Base::Shader}};
  const std::string spelling = lowered(name);
  if (spelling == "void") return Type{};
  if (spelling == "vector") return vector(Base::Float, 4);
  if (spelling == "matrix") return matrix(Base::Float, 4, 4);
  const auto isSide = [](char c) { return c >= '1' && c <= '4'; };
  for (const auto& [prefix, kind] : kNames) {
    if (!spelling.starts_with(prefix)) continue;
    const std::string sides = spelling.substr(prefix.size());
    if (sides.empty()) return scalar(kind);
    if (kind > Base::Float || !isSide(sides[0])) continue;
    if (sides.size() == 1) return vector(kind, sides[0] - '0');
    if (sides.size() == 3 && sides[1] == 'x' && isSide(sides[2])) {
      return matrix(kind, sides[0] - '0', sides[2] - '0');
    }
  }
  return std::nullopt;
}

Type Type::element() const {
  if (base == Base::Array) return aggregate->element;
  return shape == Shape::Matrix ? vector(base, columns) : scalar(base);
}

const Member* Type::member(std::string_view name) const {
  if (base != Base::Struct) return nullptr;
  const auto found = std::find_if(aggregate->members.begin(), aggregate->members.end(),
                                  [&](const Member& candidate) { return candidate.name == name; });
  return found != aggregate->members.end() ? &*found : nullptr;
}

Base Type::baseAt(int offset) const {
  if (base == Base::Array) return aggregate->element.baseAt(offset % aggregate->element.size);
  if (base != Base::Struct) return base;
  const Member& holder = *std::partition_point(
      aggregate->members.begin(), aggregate->members.end(),
      [&](const Member& earlier) { return earlier.offset + earlier.type.size <= offset; });
  return holder.type.baseAt(offset - holder.offset);
}

int Type::depth() const { return aggregate ? aggregate->depth : 0; }

std::string Type::name() const {
  if (base == Base::Struct) return aggregate->name;
  if (base == Base::Array) return element().name() + "[" + std::to_string(size / element().size) + "]";
  constexpr std::array kNames{"bool", "int", "float", "sampler", "texture", "string", "shader", "void"};
  std::string text = kNames[static_cast<std::size_t>(base)];
  if (shape == Shape::Matrix) text += std::to_string(rows) + "x";
  return shape == Shape::Scalar ? text : text + std::to_string(columns);
}

bool operator==(const Type& a, const Type& b) {
  if (a.base != b.base || a.shape != b.shape || a.size != b.size || a.rows != b.rows) return false;
  return a.base == Base::Array ? a.element() == b.element() : a.aggregate == b.aggregate;
}

}  // namespace tamaya::render::effect
