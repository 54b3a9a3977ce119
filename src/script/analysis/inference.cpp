#include "script/analysis/inference.hpp"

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
    case Intrinsic::Predecessor: return first.onlyScalars();
    case Intrinsic::Index: return first.element();
    case Intrinsic::Slice:
    case Intrinsic::Erase: return first.onlyArrays();
    case Intrinsic::Append: return first.onlyArrays() | node[1].type.withoutNone().inArray();
    case Intrinsic::Concatenate: return (first | node[1].type).onlyArrays();
    default: return StaticType::real();
  }
}

// Types start empty and only grow, until a pass changes none.
class Inference {
 public:
  explicit Inference(Tree& tree) : tree_(tree) {}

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
      case NodeKind::Native: node.type = node.builtin->result.withoutInts(); break;
      case NodeKind::Operation: node.type = operationType(node); break;
      case NodeKind::Comparison: node.type = StaticType::boolean(); break;
      case NodeKind::And:
      case NodeKind::Or: node.type = node[0].type | node[1].type; break;
      case NodeKind::List: {
        StaticType elements;
        for (const Node* element : node.children) elements = elements | element->type;
        node.type = elements.withoutNone().inArray();
        break;
      }
      case NodeKind::Assign: assign(node); break;
      case NodeKind::AssignElement:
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
  StaticType floor_;
  StaticType* result_ = nullptr;
  bool changed_ = false;
};

}  // namespace

void inferTypes(Tree& tree, bool precise) {
  Inference inference(tree);
  if (!precise || !inference.settle(kMostPasses)) inference.assumeNothing();
}

}  // namespace tamaya::script
