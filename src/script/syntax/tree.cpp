#include "script/syntax/tree.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "script/typed/static_types.hpp"

namespace tamaya::script {
namespace {

StaticType typeOf(const Value& value, Typing typing) {
  switch (value.kind()) {
    case Value::Kind::Real: return StaticType::real();
    case Value::Kind::Int: return value.isNarrowInt() ? StaticType::narrowInt() : StaticType::integer();
    case Value::Kind::None: return StaticType::none();
    case Value::Kind::Bool: return StaticType::boolean();
    case Value::Kind::Char: return StaticType::character();
    case Value::Kind::Array: break;
  }
  // ph3's `[]` is a string only in name, as any array may replace it.
  StaticType elements = value.elements().empty() && value.isString() && typing == Typing::Reals
                            ? StaticType()
                            : typed::staticTypeOf(value.storage().type - kArrayLevel);
  for (const Value& element : value.elements()) elements = elements | typeOf(element, typing);
  return elements.inArray();
}

}  // namespace

Node* Tree::node(NodeKind kind, Position position, std::span<Node* const> children) {
  Node* made = make<Node>();
  made->kind = kind;
  made->position = position;
  made->children = copy(children);
  for (const Node* child : children) made->height = std::max<std::uint16_t>(made->height, child->height + 1);
  if (made->height > kTallestTree) {
    sources.fail(position, fmt::format("at most {} operations may be chained or nested", kTallestTree));
  }
  return made;
}

Node* Tree::constant(Position position, Value value) {
  Node* made = node(NodeKind::Constant, position);
  made->type = typeOf(value, typing);
  made->constant = &constants_.emplace_back(std::move(value));
  return made;
}

Node* Tree::operation(Intrinsic intrinsic, Position position, std::initializer_list<Node*> operands) {
  Node* made = node(NodeKind::Operation, position, operands);
  made->intrinsic = intrinsic;
  return made;
}

Node* Tree::cast(Node* value, TypeCode type, typed::Casting casting) {
  if (type == typed::kUntyped) return value;
  Node* made = node(NodeKind::Cast, value->position, {value});
  made->cast = {type, casting};
  return made;
}

void Tree::reach(Routine& routine) {
  if (routine.index >= 0) return;
  if (routine.parent() != nullptr) reach(*routine.parent());
  routine.index = static_cast<int>(reachable.size());
  reachable.push_back(&routine);
}

}  // namespace tamaya::script
