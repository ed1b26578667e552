#include "engine/cpu/kernel_work.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/error.hpp"
#include "engine/cpu/kernel_table.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::cpu {
namespace {

constexpr double vector_bytes = 16;

double size_of(const Tensor& tensor) { return static_cast<double>(tensor.elements()); }
double depth_of(const Tensor& tensor) { return tensor.shape.empty() ? 1 : std::max(tensor.shape.back(), 1); }
double vectors_in(double elements, DataType type) { return std::ceil(elements * bytes_of(type) / vector_bytes); }

/// The elements from that axis inwards.
double inner_size(const Tensor& tensor, size_t axis) {
  double size = 1;
  for (; axis < tensor.shape.size(); ++axis) size *= std::max(tensor.shape[axis], 1);
  return size;
}

/// The mean number of taps that lie inside the input.
double taps_inside(const Sweep& sweep) {
  constexpr int64_t most_samples = 256;
  const int64_t step = std::max<int64_t>(1, sweep.output / most_samples);
  double taps = 0;
  double samples = 0;
  for (int64_t position = 0; position < sweep.output; position += step, ++samples) {
    const int64_t first = position * sweep.stride - sweep.pad_before;
    const int64_t outside = std::max<int64_t>(0, -first) + std::max<int64_t>(0, first + sweep.span() - sweep.input);
    taps += std::max(0.0, sweep.taps - static_cast<double>(outside) / sweep.dilation);
  }
  return taps / std::max(samples, 1.0);
}

struct Window {
  explicit Window(OpView op) : sweeps(sweeps_of(op)), taps(static_cast<double>(sweeps[0].taps) * sweeps[1].taps) {}

  double inside() const { return taps_inside(sweeps[0]) * taps_inside(sweeps[1]); }
  bool dilated() const { return sweeps[0].dilation > 1 || sweeps[1].dilation > 1; }

  std::array<Sweep, 2> sweeps;
  double taps;
};

bool is_optimised(OpView op, KernelBuild build) {
  return build != KernelBuild::Reference && is_quantised(data_type_of(op));
}

/// The reference kernels visit every tap for every output, and multiply only inside the input.
void count_reference_window(const Window& window, double depth, KernelWork& work) {
  work.products = work.outputs * window.inside() * depth;
  work.taps = work.outputs * window.taps;
}

void convolution(OpView op, KernelBuild build, KernelWork& work) {
  const Window window(op);
  const double depth = depth_of(op.input(Operand::Weights));
  if (!is_optimised(op, build)) return count_reference_window(window, depth, work);
  const double groups = depth_of(op.input()) / depth;
  if (window.taps == 1 && !window.dilated() && groups == 1) work.routine = "1x1";
  if (groups > 1) work.routine = "groups";
  if (op.input(Operand::Weights).type == DataType::Int4) work.routine = "int4";
  work.products = work.outputs * window.taps * depth;
  work.vectors = work.outputs * vectors_in(window.taps * depth, op.input().type);
  work.taps = work.rows * window.taps * groups;
  // The patches are gathered before they are multiplied.
  work.inputs = work.taps * depth;
}

void depthwise_convolution(OpView op, KernelBuild build, KernelWork& work) {
  const Window window(op);
  count_reference_window(window, 1, work);
  if (!is_optimised(op, build) || op.input().type != DataType::Int8) return;
  const double depth = depth_of(op.output());
  if (build == KernelBuild::Helium && depth_of(op.input()) == 1 && depth > 1) {
    work.routine = "convolution";
    work.vectors = work.outputs * vectors_in(window.taps, DataType::Int8);
  } else if (depth_of(op.input()) == depth && op.input().shape.front() == 1 && !window.dilated()) {
    const bool small = window.sweeps[0].taps == 3 && window.sweeps[1].taps == 3;
    work.routine = build == KernelBuild::Dsp && small ? "3x3" : "channels";
    // Four sums of 32 bits fill a vector.
    work.vectors = work.rows * window.taps * vectors_in(depth, DataType::Int32);
  } else {
    if (std::fmod(depth / depth_of(op.input()), 4) == 0 && !window.dilated()) work.routine = "fours";
    return;
  }
  work.products = work.outputs * window.taps;
  work.taps = work.rows * window.taps;
}

void transposed_convolution(OpView op, KernelBuild build, KernelWork& work) {
  const Window window(op);
  const double depth = depth_of(op.input(Operand::Data));
  work.products = work.inputs * window.taps * depth_of(op.output());
  work.taps = work.inputs * window.taps;
  if (!is_optimised(op, build) || data_type_of(op) != DataType::Int8) return;
  work.taps = work.products / depth;
  work.vectors = work.taps * vectors_in(depth, DataType::Int16);
  if (!runs_reversed(op)) return;
  work.routine = "reversed";
  work.products = work.outputs * window.taps * depth;
  work.vectors = work.outputs * vectors_in(window.taps * depth, DataType::Int8);
  work.taps = work.rows * window.taps;
}

void matrix_product(OpView op, KernelBuild build, KernelWork& work) {
  work.products = static_cast<double>(macs_of(op));
  work.vectors = work.outputs * vectors_in(work.products / std::max(work.outputs, 1.0), op.input().type);
  if (op->kind == OpKind::FullyConnected) {
    if (is_optimised(op, build) && runs_as_convolution(op)) work.routine = "1x1";
    if (op.input(Operand::Weights).type == DataType::Int4) work.routine = "int4";
    return;
  }
  // These operands are transposed first.
  work.inputs = (op->as<MatMul>().transpose_left ? size_of(op.input()) : 0) +
                (op->as<MatMul>().transpose_right ? 0 : size_of(op.input(Operand::SecondData)));
}

void lstm(OpView op, KernelWork& work) {
  constexpr double gates = 4;
  const double cells = depth_of(op.output());
  const DataType type = op.input().type;
  work.products = gates * work.outputs * (depth_of(op.input()) + cells);
  work.vectors = gates * work.outputs * (vectors_in(depth_of(op.input()), type) + vectors_in(cells, type));
}

void pool(OpView op, KernelBuild build, KernelWork& work) {
  const double inside = Window(op).inside();
  work.products = work.outputs * inside;
  work.taps = work.rows * inside;
  const bool sums = op->kind == OpKind::AveragePool2d && op.input().type == DataType::Int16;
  if (is_optimised(op, build))
    work.vectors = work.taps * vectors_in(depth_of(op.output()), sums ? DataType::Int16 : op.input().type);
}

void pointwise(OpView op, KernelWork& work) {
  const size_t rank = op.output().shape.size();
  // The innermost loop covers the axes along which each operand either moves or stays.
  size_t outer_axes = 0;
  for (const TensorId id : data_inputs(*op)) {
    const Shape shape = with_rank(op.graph()[id].shape, rank);
    if (shape == op.output().shape || shape.size() != rank) continue;
    work.routine = "broadcast";
    const auto stays = [&](size_t axis) { return shape[axis] != op.output().shape[axis]; };
    size_t axis = rank;
    std::optional<bool> inner;
    for (; axis > 0; --axis) {
      if (op.output().shape[axis - 1] == 1) continue;
      if (inner.value_or(stays(axis - 1)) != stays(axis - 1)) break;
      inner = stays(axis - 1);
    }
    outer_axes = std::max(outer_axes, axis);
  }
  work.taps = work.outputs / inner_size(op.output(), outer_axes);
  work.inputs = 0;
}

/// Some functions take a short cut for certain scales.
void function(OpView op, KernelWork& work) {
  const Tensor& input = op.input();
  if (op->kind == OpKind::Abs && input.scale() != op.output().scale()) work.routine = "rescale";
  if (op->kind == OpKind::Quantize && is_8_bit(input.type) && is_8_bit(op.output().type) &&
      input.type != op.output().type && input.scale() == op.output().scale())
    work.routine = "sign";
  if (is_one_of(op->kind, {OpKind::Logistic, OpKind::Tanh}) && input.type == DataType::Int8) {
    // Only inputs within about this distance of 0 are worked out. The others saturate at once.
    constexpr double reach = 11;
    const double codes = reach / input.scale();
    const double inside =
        std::min<double>(INT8_MAX, input.zero_point() + codes) - std::max<double>(INT8_MIN, input.zero_point() - codes);
    work.products = work.outputs * std::clamp(inside / UINT8_MAX, 0.0, 1.0);
  }
}

void transposition(OpView op, KernelWork& work) {
  const std::vector<size_t> order = permutation_of(op);
  // CMSIS-NN has a vector routine for these.
  if (order.size() == 2 || order == std::vector<size_t>{0, 1, 3, 2}) work.routine = "matrix";
  // Where the last axis stays last, whole rows are copied.
  if (order.empty() || order.back() + 1 == order.size()) work.routine = "rows";
  work.taps = work.inputs / depth_of(op.input());
  work.products = work.outputs * op.output().rank();
}

void reduction(OpView op, KernelWork& work) {
  // The offsets of each element are worked out afresh, axis by axis.
  work.products = work.inputs * op.input().rank();
  work.taps = work.products * size_of(op.input(Operand::Axes));
  const bool over_plane = named_axes(op) == std::vector{false, true, true, false};
  if (op->kind == OpKind::Mean && op.input().type == DataType::Float32 && over_plane && op->as<Reduce>().keep_dims)
    work.routine = "plane";
}

/// Runs of bytes are copied by memcpy, which is several times slower unless they are whole words.
void copy_in_runs(double runs, OpView op, KernelWork& work) {
  work.taps = runs;
  if (std::fmod(work.outputs * bytes_of(op.output().type) / std::max(runs, 1.0), 4) != 0) work.routine = "bytes";
}

void padding(OpView op, KernelWork& work) {
  const std::vector<std::array<int64_t, 2>> amounts = pad_amounts(op);
  size_t axis = amounts.size();
  while (axis > 1 && amounts[axis - 1][0] + amounts[axis - 1][1] == 0) --axis;
  work.taps = work.inputs / inner_size(op.input(), axis > 0 ? axis - 1 : 0);
  work.products = work.outputs * op.output().rank();
}

void broadcast(OpView op, KernelWork& work) {
  const Shape& shape = op.output().shape;
  const Shape from = with_rank(op.input().shape, shape.size());
  const auto kept =
      static_cast<size_t>(std::mismatch(shape.rbegin(), shape.rend(), from.rbegin()).first - shape.rbegin());
  copy_in_runs(work.outputs / inner_size(op.output(), shape.size() - kept), op, work);
  work.products = work.inputs / inner_size(op.output(), shape.size() - kept);
}

void strided_slice(OpView op, KernelWork& work) {
  const std::vector<SliceAxis> axes = slice_of(op);
  if (axes.empty() || axes.back().step != 1) {
    work.routine = "steps";
  } else {
    copy_in_runs(work.outputs / static_cast<double>(std::max<int64_t>(axes.back().count, 1)), op, work);
  }
}

void count_loops(OpView op, KernelBuild build, KernelWork& work) {
  using enum OpKind;
  if (op->is(Trait::Pools)) return pool(op, build, work);
  if (op->is(Trait::Reduces)) return reduction(op, work);
  if (op->is(Trait::Pointwise)) return op->inputs.size() == 1 ? function(op, work) : pointwise(op, work);
  if (op->is(Trait::Pads)) return padding(op, work);
  if (op->is(Trait::Joins | Trait::Splits)) {
    const Tensor& whole = op->is(Trait::Joins) ? op.output() : op.input(Operand::Data);
    const size_t parts = op->is(Trait::Joins) ? op->inputs.size() : op->outputs.size();
    work.outputs = size_of(whole);
    work.inputs = work.rows = 0;
    work.products = static_cast<double>(parts);
    return copy_in_runs(work.products * size_of(whole) / inner_size(whole, axis_of(op)), op, work);
  }
  switch (op->kind) {
    case Conv2d: return convolution(op, build, work);
    case DepthwiseConv2d: return depthwise_convolution(op, build, work);
    case TransposeConv: return transposed_convolution(op, build, work);
    case OpKind::FullyConnected:
    case BatchMatMul: return matrix_product(op, build, work);
    case SequenceLstm: return lstm(op, work);
    case OpKind::StridedSlice: return strided_slice(op, work);
    case Gather: return copy_in_runs(work.outputs / inner_size(op.input(), axis_of(op) + 1), op, work);
    case BroadcastTo: return broadcast(op, work);
    case ResizeNearest:
    case Slice: return copy_in_runs(work.rows, op, work);
    case OpKind::Svdf:
      work.products = work.rows * (size_of(op.input(Operand::Weights)) + size_of(op.input(Operand::TimeWeights)));
      return;
    case Transpose: return transposition(op, work);
    case OpKind::MirrorPad: work.products = work.outputs * op.output().rank(); return;
    case Custom:
      // A Fourier transform takes a pass for each halving.
      if (kernel_name_of(*op).ends_with("fft")) work.products = work.outputs * std::log2(depth_of(op.output()));
      return;
    default: work.products = static_cast<double>(macs_of(op));
  }
}

}  // namespace

KernelWork kernel_work(OpView op, KernelBuild build) {
  KernelWork sizes;
  for (const TensorId id : op->outputs) sizes.outputs += size_of(op.graph()[id]);
  for (const TensorId id : data_inputs(*op)) sizes.inputs += id != TensorId::None ? size_of(op.graph()[id]) : 0;
  if (op->outputs.empty()) return sizes;
  sizes.rows = size_of(op.output()) / depth_of(op.output());
  const auto counted = [&] {
    KernelWork work = sizes;
    count_loops(op, build, work);
    return work;
  };
  return attempt(counted).value.value_or(sizes);
}

}  // namespace telltale::cpu
