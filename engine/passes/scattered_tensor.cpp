#include "engine/passes/scattered_tensor.hpp"

#include <algorithm>

#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using Pieces = std::vector<TensorPiece>;

/// Bounds the work, since a graph can reach one tensor in very many ways.
constexpr size_t longest_path = 64;

bool is_plain(OpView op) {
  return op->on_npu() && !op->tosa_form && !has_side_effects(op) && op->outputs.size() == 1 &&
         op.output().elements() > 0 && !op.output().quantisation.per_axis();
}

bool only_moves_values(OpView op) {
  using enum OpKind;
  if (!is_plain(op) || op->activation != Activation::None || op->lookup) return false;
  if (!is_reshape(op->kind) && !is_one_of(op->kind, {Concatenation, Transpose, Slice, StridedSlice})) return false;
  return std::ranges::all_of(data_inputs(*op), [&](TensorId input) {
    return op.graph()[input].type == op.output().type && op.graph()[input].quantisation == op.output().quantisation;
  });
}

TensorPiece whole(TensorId source, const Shape& shape) {
  TensorPiece piece{source, std::vector<TensorPiece::Axis>(shape.size())};
  int64_t stride = 1;
  for (size_t axis = shape.size(); axis-- > 0; stride *= shape[axis]) piece.axes[axis] = {0, shape[axis], stride};
  return piece;
}

/// A piece may cover part of an axis only if the reshape leaves that axis alone.
bool reshape(TensorPiece& piece, const Shape& from, const Shape& to) {
  std::vector<TensorPiece::Axis> axes(to.size());
  size_t old_axis = from.size();
  size_t new_axis = to.size();
  const auto next = [](size_t& axis, const Shape& shape) {
    while (axis > 0 && shape[axis - 1] == 1) --axis;
    return axis > 0 && (--axis, true);
  };
  while (next(old_axis, from) && next(new_axis, to)) {
    const TensorPiece::Axis inner = piece.axes[old_axis];
    if (from[old_axis] == to[new_axis]) {
      axes[new_axis] = inner;
      continue;
    }
    if (inner.size != from[old_axis]) return false;
    axes[new_axis] = {0, to[new_axis], inner.stride};
    for (int64_t taken = from[old_axis], given = to[new_axis]; taken != given;) {
      if (taken > given) {
        if (!next(new_axis, to)) return false;
        axes[new_axis] = {0, to[new_axis], inner.stride * given};
        given *= to[new_axis];
        continue;
      }
      if (!next(old_axis, from)) return false;
      const TensorPiece::Axis outer = piece.axes[old_axis];
      if (outer.size != from[old_axis] || outer.stride != inner.stride * taken) return false;
      taken *= outer.size;
    }
  }
  piece.axes = std::move(axes);
  return true;
}

/// Keeps the pieces that lie inside the slice. None may be cut.
bool slice(Pieces& pieces, OpView op) {
  const std::vector<SliceAxis> cuts = slice_of(op);
  Shape sliced;
  for (const SliceAxis& cut : cuts) {
    if (cut.step != 1) return false;
    sliced.push_back(static_cast<int32_t>(cut.count));
  }
  std::erase_if(pieces, [&](const TensorPiece& piece) {
    return !std::ranges::equal(piece.axes, cuts, [](const TensorPiece::Axis& axis, const SliceAxis& cut) {
      return axis.start < cut.start + cut.count && cut.start < axis.start + axis.size;
    });
  });
  for (TensorPiece& piece : pieces) {
    for (size_t index = 0; index < cuts.size(); ++index) {
      TensorPiece::Axis& axis = piece.axes[index];
      axis.start -= cuts[index].start;
      if (axis.start < 0 || axis.start + axis.size > cuts[index].count) return false;
    }
    if (!reshape(piece, sliced, op.output().shape)) return false;
  }
  return true;
}

class Tracer {
 public:
  Tracer(const Rewriter& rewriter, std::vector<OpView>& path) : rewriter_(rewriter), path_(path) {}

  bool is_rearranged(TensorId tensor) const {
    const std::optional<OpView> op = rewriter_.producer(tensor);
    return op && only_moves_values(*op);
  }

  std::optional<Pieces> pieces_of(TensorId tensor) {
    const std::optional<OpView> op = rewriter_.producer(tensor);
    if (!op || !(*op)->on_npu() || has_side_effects(*op) || path_.size() >= longest_path) return std::nullopt;
    const bool maps = is_function_of_one_value(*op) && is_rearranged((*op)->input(0));
    if (!maps && !only_moves_values(*op)) return Pieces{whole(tensor, rewriter_.graph()[tensor].shape)};
    path_.push_back(*op);
    if ((*op)->kind == OpKind::Concatenation) return joined(*op);
    std::optional<Pieces> pieces = pieces_of((*op)->input(0));
    return pieces && apply(*op, *pieces) ? pieces : std::nullopt;
  }

 private:
  static bool apply(OpView op, Pieces& pieces) {
    if (is_one_of(op->kind, {OpKind::Slice, OpKind::StridedSlice})) return slice(pieces, op);
    for (TensorPiece& piece : pieces) {
      if (op->kind == OpKind::Transpose) {
        std::vector<TensorPiece::Axis> axes;
        for (const size_t axis : permutation_of(op)) axes.push_back(piece.axes[axis]);
        piece.axes = std::move(axes);
      } else if (!is_reshape(op->kind)) {
        piece.functions.push_back(op);
      } else if (!reshape(piece, op.input().shape, op.output().shape)) {
        return false;
      }
    }
    return true;
  }

  std::optional<Pieces> joined(OpView op) {
    const size_t axis = axis_of(op);
    Pieces all;
    int64_t start = 0;
    for (const TensorId input : op->inputs) {
      std::optional<Pieces> pieces = pieces_of(input);
      if (!pieces) return std::nullopt;
      for (TensorPiece& piece : *pieces) all.emplace_back(std::move(piece)).axes[axis].start += start;
      start += op.graph()[input].shape[axis];
    }
    return all;
  }

  const Rewriter& rewriter_;
  std::vector<OpView>& path_;
};

}  // namespace

bool is_function_of_one_value(OpView op) { return is_pointwise(op->kind) && op->inputs.size() == 1 && is_plain(op); }

std::optional<ScatteredTensor> trace_pieces(TensorId tensor, const Rewriter& rewriter) {
  ScatteredTensor traced;
  Tracer tracer(rewriter, traced.path);
  if (!tracer.is_rearranged(tensor)) return std::nullopt;
  std::optional<Pieces> pieces = tracer.pieces_of(tensor);
  if (!pieces) return std::nullopt;
  traced.pieces = std::move(*pieces);
  return traced;
}

}  // namespace telltale
