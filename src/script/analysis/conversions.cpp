#include "script/analysis/conversions.hpp"

#include "script/typed/static_types.hpp"

namespace tamaya::script {
namespace {

using typed::Casting;
using typed::kFloat;
using typed::kInt;
using typed::soleKindOf;

constexpr StaticType kWhole = StaticType::integer() | StaticType::boolean() | StaticType::character();
constexpr StaticType kScalar = kWhole | StaticType::real();

class Conversions {
 public:
  Conversions(Tree& tree, const Dialect& dialect) : tree_(tree), dialect_(dialect) {}

  void visit(Node& node) {
    for (Node* child : node.children) visit(*child);
    switch (node.kind) {
      case NodeKind::Cast: return simplifyCast(node);
      case NodeKind::Operation: return operation(node);
      case NodeKind::Comparison: return comparison(node);
      case NodeKind::Repeat:
      case NodeKind::Sleep: return convert(node, 0, kFloat);
      case NodeKind::Assign:
        if (const TypeCode kind = soleKindOf(node.variable->type); kind != typed::kUntyped)
          convert(node, 0, kind, Casting::Implicit);
        return;
      case NodeKind::AssignElement:
      case NodeKind::Extend:
        for (std::size_t index = 0; index + 1 < node.children.size(); ++index) convert(node, index, kInt);
        return;
      case NodeKind::Native:
        if (node.builtin->unary == nullptr && node.builtin->binary == nullptr) return;
        for (std::size_t index = 0; index < node.children.size(); ++index) convert(node, index, kFloat);
        return;
      default: return;
    }
  }

 private:
  void convert(Node& parent, std::size_t index, TypeCode kind, Casting casting = Casting::Explicit) {
    Node*& child = parent.children[index];
    if (soleKindOf(child->type) == kind) return;
    Node* cast = tree_.make<Node>();
    cast->kind = NodeKind::Cast;
    cast->position = casting == Casting::Explicit ? child->position : parent.position;
    cast->cast = {kind, casting};
    cast->type = typed::castType(child->type, kind, casting);
    cast->hasEffects = child->hasEffects;
    cast->children = tree_.copy<Node*>({&child, 1});
    simplifyCast(*(child = cast));
  }

  void simplifyCast(Node& node) {
    const Node& operand = node[0];
    const bool isScalar = operand.type.isWithin(kScalar);
    if (isScalar && node.cast.type < kArrayLevel) node.cast.casting = Casting::Explicit;
    if (soleKindOf(operand.type) == node.cast.type) {
      node = operand;
    } else if (operand.kind == NodeKind::Constant && node.cast.casting == Casting::Explicit &&
               node.cast.type < kArrayLevel) {
      node = *tree_.constant(node.position,
                             typed::cast(*operand.constant, node.cast.type, Casting::Explicit, tree_.work));
    }
  }

  // A left operand that cannot be converted must not fail before the right one has run.
  void convertBoth(Node& node, TypeCode kind, Casting casting) {
    if (!node[0].type.isWithin(kScalar) && node.children.back()->hasEffects) return;
    for (std::size_t index = 0; index < node.children.size(); ++index) convert(node, index, kind, casting);
  }

  void comparison(Node& node) {
    const StaticType left = node[0].type;
    const StaticType right = node[1].type;
    if (soleKindOf(left) == kFloat || soleKindOf(right) == kFloat)
      return convertBoth(node, kFloat, Casting::Implicit);
    if ((left.isInt() || right.isInt()) && (left | right).isWithin(kWhole))
      convertBoth(node, kInt, Casting::Implicit);
  }

  void operation(Node& node) {
    if (node.is(Intrinsic::Index) || node.is(Intrinsic::Erase) || node.is(Intrinsic::Slice)) {
      for (std::size_t index = 1; index < node.children.size(); ++index) convert(node, index, kInt);
    }
    if (node.is(Intrinsic::Absolute)) return convert(node, 0, kFloat);
    if (!isCalculation(node.intrinsic) || node.is(Intrinsic::Compare) || node[0].type.mayBeArray()) return;
    const StaticType left = node[0].type.withoutNone();
    const StaticType right = node.children.back()->type.withoutNone();
    if (node.intrinsic >= Intrinsic::BitNot) return bitOperation(node, left | right);
    if (node.is(Intrinsic::Successor) || node.is(Intrinsic::Predecessor)) return;
    const bool isDivision = node.is(Intrinsic::Divide) && !dialect_.dividesIntsWhole;
    if (isDivision || left.isReal() || right.isReal()) return convertBoth(node, kFloat, Casting::Operand);
    if (!(left | right).overlaps(StaticType::real())) convertBoth(node, kInt, Casting::Operand);
  }

  void bitOperation(Node& node, StaticType operands) {
    if (!node.type.isInt() && node.type != StaticType::real()) return;
    if (!(operands | node[0].type).isWithin(kScalar)) return;
    convertBoth(node, kInt, Casting::Operand);
    if (node.type.isInt()) return;
    Node* bits = tree_.make(node);
    bits->type = StaticType::integer();
    node.kind = NodeKind::Cast;
    node.cast = {kFloat, Casting::Explicit};
    node.children = tree_.copy<Node*>({&bits, 1});
  }

  Tree& tree_;
  const Dialect& dialect_;
};

}  // namespace

void spellOutConversions(Tree& tree, const Dialect& dialect) {
  Conversions conversions(tree, dialect);
  for (const Routine* routine : tree.reachable) conversions.visit(*routine->body);
}

}  // namespace tamaya::script
