#include "script/analysis/inference.hpp"

#include "script/typed/static_types.hpp"

namespace tamaya::script {
namespace {

// Real scripts settle in a few passes, but a chain of assignments can be written to need one for each link.
constexpr int kMostPasses = 40;

StaticType sumType(StaticType left, StaticType right) {
  const StaticType scalars = left.onlyScalars() == StaticType() ? StaticType() : StaticType::real();
  if (!left.mayBeArray() || !right.mayBeArray()) return scalars;
  const StaticType elements = left.element().isReal() ? StaticType::real() : StaticType::any();
  return scalars | StaticType::none() | elements.inArray();
}

StaticType operationType(const Node& node) {
  const StaticType first = node[0].type;
  switch (node.intrinsic) {
    case Intrinsic::Add:
    case Intrinsic::Subtract: return sumType(first, node[1].type);
    case Intrinsic::Not: return StaticType::boolean();
    case Intrinsic::Successor:
    case Intrinsic::Predecessor: return first.onlyScalars().withoutInts();
    case Intrinsic::Index: return first.element();
    case Intrinsic::Slice:
    case Intrinsic::Erase: return first.onlyArrays();
    case Intrinsic::Append: return first.onlyArrays() | node[1].type.withoutNone().inArray();
    case Intrinsic::Concatenate: return (first | node[1].type).onlyArrays();
    default: return StaticType::real();
  }
}

StaticType typedOperationType(const Node& node, const Dialect& dialect) {
  const StaticType first = node[0].type;
  const StaticType last = node.children.back()->type;
  switch (node.intrinsic) {
    case Intrinsic::Not: return StaticType::boolean();
    case Intrinsic::Length: return StaticType::narrowInt();
    case Intrinsic::Index: return first.element().withoutNone();
    case Intrinsic::Slice:
    case Intrinsic::Erase: return first.onlyArrays();
    case Intrinsic::Append: return typed::grownType(first, last);
    case Intrinsic::Concatenate: return typed::joinedType(first, last);
    case Intrinsic::Invoke: return {};
    default: return typed::calculatedType(operatorOf(node, dialect), first, last);
  }
}

StaticType typedListType(const Node& node) {
  const StaticType first = node[0].type.withoutNone();
  StaticType elements = first;
  for (const Node* element : node.children.subspan(1))
    elements = elements | typed::convertedType(element->type, first) |
               (first.mayBeArray() ? element->type.onlyArrays() : StaticType());
  return elements.inArray();
}

StaticType nativeType(const Node& node) {
  if (node.builtin->resultRule == nullptr) return node.builtin->result;
  std::vector<StaticType> arguments;
  for (const Node* argument : node.children) arguments.push_back(argument->type);
  return node.builtin->resultRule(arguments);
}

// Types start empty and only grow, until a pass changes none.
class Inference {
 public:
  Inference(Tree& tree, const Dialect& dialect)
      : tree_(tree), dialect_(dialect), hasInts_(dialect.typing != Typing::Reals) {}

  bool settle(int passes) {
    for (changed_ = true; changed_ && passes > 0; --passes) {
      changed_ = false;
      for (Routine* routine : tree_.reachable) {
        result_ = &routine->resultType;
        visit(*routine->body);
      }
    }
    return !changed_;
  }

  void assumeNothing() {
    floor_ = StaticType::any();
    for (Routine* routine : tree_.reachable) routine->resultType = floor_;
    settle(1);
  }

 private:
  void widen(StaticType& type, StaticType with) {
    changed_ |= (type | with) != type;
    type = type | with;
  }

  Variable& touch(Variable& variable) {
    widen(variable.type, floor_);
    widen(variable.firstType, floor_);
    return variable;
  }

  void initialise(Variable& variable, StaticType type) {
    widen(touch(variable).firstType, type);
    widen(variable.type, type);
  }

  // An assignment that would change the kind of a variable's first value is an error, so it adds nothing.
  void assign(const Node& node) {
    Variable& variable = touch(*node.variable);
    if (node.initialises || variable.writtenEarly || variable.firstType.mayBeNone()) {
      initialise(variable, node[0].type);
    } else if (variable.firstType.mayBeArray()) {
      widen(variable.type, node[0].type.onlyArrays());
    }
  }

  // Here an assignment converts its value to the type of the one that it replaces.
  void assignConverting(const Node& node) {
    Variable& variable = touch(*node.variable);
    if (node.initialises || variable.writtenEarly || variable.firstType.mayBeNone())
      initialise(variable, node[0].type);
    if (node.initialises && !variable.outlivesPass) return;
    const Variable* limit = variable.limit;
    const bool staysNarrow =
        limit != nullptr &&
        (limit->constant != nullptr ? limit->constant->type : limit->type).isWithin(StaticType::narrowInt());
    if (!staysNarrow) widen(variable.type, typed::convertedType(node[0].type, variable.type));
  }

  void changeElement(const Node& node) {
    const std::size_t indexes = node.children.size() - 1;
    StaticType part = touch(*node.variable).type;
    for (std::size_t level = 0; level < indexes; ++level) part = part.element();
    const StaticType value = node.children.back()->type;
    part = node.kind == NodeKind::Extend ? typed::joinedType(part, value)
                                         : typed::convertedType(value, part.withoutNone());
    for (std::size_t level = 0; level < indexes && part != StaticType(); ++level) part = part.inArray();
    widen(node.variable->type, part);
  }

  void visit(Node& node) {
    if (node.kind == NodeKind::Constant) return;
    StaticType* outerResult = result_;
    bool hasEffects = false;
    for (Node* child : node.children) {
      if (node.kind == NodeKind::Inline) result_ = &node.type;
      visit(*child);
      hasEffects |= child->hasEffects;
    }
    result_ = outerResult;
    node.hasEffects = hasEffects || node.kind == NodeKind::Call || node.kind == NodeKind::Inline ||
                      (node.kind == NodeKind::Native && !node.builtin->selfContained);
    infer(node);
  }

  void infer(Node& node) {
    switch (node.kind) {
      case NodeKind::Read:
        node.type = touch(*node.variable).type;
        if (!node.allowsUnset) node.type = node.type.withoutNone();
        if (node.allowsUnset && node.isEarly) node.type = node.type | StaticType::none();
        break;
      case NodeKind::Call:
        for (std::size_t index = 0; index < node.children.size(); ++index) {
          initialise(*node.routine->parameters[index], node[index].type);
        }
        node.type = node.routine->resultType;
        break;
      case NodeKind::Native:
        node.type = hasInts_ ? nativeType(node) : node.builtin->result.withoutInts();
        break;
      case NodeKind::Operation:
        node.type = hasInts_ ? typedOperationType(node, dialect_) : operationType(node);
        break;
      case NodeKind::Choice: node.type = node[1].type | node[2].type; break;
      case NodeKind::Cast:
        node.type = typed::castType(node[0].type, node.cast.type, node.cast.casting);
        break;
      case NodeKind::Pointer: node.type = node[0].type; break;
      case NodeKind::Comparison: node.type = StaticType::boolean(); break;
      case NodeKind::And:
      case NodeKind::Or: node.type = node[0].type | node[1].type; break;
      case NodeKind::List: {
        StaticType elements;
        for (const Node* element : node.children) elements = elements | element->type;
        node.type = hasInts_ ? typedListType(node) : elements.withoutNone().inArray();
        break;
      }
      case NodeKind::Assign: hasInts_ ? assignConverting(node) : assign(node); break;
      case NodeKind::Extend:
      case NodeKind::AssignElement:
        if (hasInts_) return changeElement(node);
        if (touch(*node.variable).type.element().mayBeArray() || node.variable->type.element().mayBeNone()) {
          widen(node.variable->type, node[1].type.withoutNone().inArray());
        }
        break;
      case NodeKind::Return:
        if (!node.children.empty()) widen(*result_, node[0].type);
        break;
      default: break;
    }
  }

  Tree& tree_;
  const Dialect& dialect_;
  bool hasInts_;
  StaticType floor_;
  StaticType* result_ = nullptr;
  bool changed_ = false;
};

}  // namespace

void inferTypes(Tree& tree, const Dialect& dialect, bool precise) {
  Inference inference(tree, dialect);
  if (!precise || !inference.settle(kMostPasses)) inference.assumeNothing();
}

}  // namespace tamaya::script
