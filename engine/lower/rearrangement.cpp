#include "engine/lower/rearrangement.hpp"

#include <algorithm>

#include "engine/constraints/limits.hpp"
#include "engine/lower/arrangement.hpp"
#include "engine/lower/primitives.hpp"

namespace telltale::lower {
namespace {

template <typename Holds>
std::optional<size_t> axis_where(const View& view, Holds holds) {
  for (size_t axis = view.rank(); axis-- > 0;) {
    if (view.size(axis) > 1 && holds(view.axes[axis].stride)) return axis;
  }
  return std::nullopt;
}

std::optional<size_t> adjacent_axis(const View& view) {
  return axis_where(view, [&](int64_t stride) { return stride == bytes_of(view.type); });
}

/// With these axes last, in this order.
View ending_in(const View& view, const std::vector<size_t>& last) {
  std::vector<size_t> order;
  for (size_t axis = 0; axis < view.rank(); ++axis) {
    if (std::ranges::find(last, axis) == last.end()) order.push_back(axis);
  }
  order.insert(order.end(), last.begin(), last.end());
  return view.permuted(order);
}

/// Keeps the last two axes as the width and depth, in pieces that the registers can hold.
void for_each_piece(const View& from, const View& to, const PieceVisitor& visit) {
  const size_t columns = from.rank() - 2;
  for (int64_t column = 0; column < from.size(columns); column += limits::axis) {
    for (int64_t channel = 0; channel < from.depth(); channel += limits::axis) {
      const auto piece = [&](const View& view) {
        return view.slice(columns, column, std::min(limits::axis, from.size(columns) - column))
            .slice(columns + 1, channel, std::min(limits::axis, from.depth() - channel));
      };
      for_each_plane({piece(from), piece(to)}, 2, visit);
    }
  }
}

/// Apart from running backwards along `axis`, both views are feature maps.
void reverse(Builder& builder, npu::Arithmetic pool, const View& from, const Destination& to, size_t axis) {
  const bool channels = axis + 1 == from.rank();
  pool.reversal = channels ? npu::Reversal::Depth : npu::Reversal::Width;
  const auto arranged = [&](const View& view) {
    return channels ? view.with_axis(0) : ending_in(view, {axis, view.rank() - 1});
  };
  for_each_piece(arranged(from), arranged(to.view), [&](const Views& piece) {
    builder.add({.arithmetic = pool, .ifm = piece[0].map()}, to.at(piece[1].reversed(channels ? 2 : 1)));
  });
}

void pool_in_any_order(Builder& builder, const npu::Arithmetic& pool, const View& from, const Destination& to) {
  if (rearrange(builder, pool, from, to)) return;
  for_each_block({from, to.view}, [&](const Views& piece) {
    builder.add({.arithmetic = pool, .ifm = piece[0].map()}, to.at(piece[1]));
  });
}

/// A source with no adjacent elements would be moved one element at a time. If an axis skips only a few, as in a
/// channel shuffle, it is quicker to transpose those too and then leave them out.
bool transpose_with_gaps(Builder& builder, const npu::Arithmetic& pool, const View& from, const Destination& to,
                         size_t written) {
  constexpr int64_t widest_step = 4;
  constexpr int64_t shortest_axis = 4;
  const int64_t element = bytes_of(from.type);
  const std::optional<size_t> read = axis_where(from, [&](int64_t stride) {
    return stride > element && stride <= widest_step * element && stride % element == 0;
  });
  if (!read || *read == written || std::min(from.size(*read), from.size(written)) < shortest_axis) return false;
  const int64_t step = from.axes[*read].stride / element;
  View covering = from;
  covering.axes[*read] = {(from.size(*read) - 1) * step + 1, element};
  const size_t last = from.rank() - 1;
  const View turned = builder.temporary_like(covering.swapped(written, last)).swapped(written, last);
  pool_in_any_order(builder, {.kernel = npu::Kernel::MaxPool}, covering.raw(), turned.raw());
  pool_in_any_order(builder, pool, turned.slice(*read, 0, from.size(*read), step), to);
  return true;
}

bool is_transposing_copy(const Step& step) {
  const npu::Arithmetic& arithmetic = step.arithmetic;
  return arithmetic.kernel == npu::Kernel::SumPool && arithmetic.transposition != npu::Transposition::Hwc &&
         arithmetic.window == npu::Window{} && arithmetic.scale == npu::Scale{} &&
         arithmetic.output == full_range(step.ofm.type) && step.ifm.type == step.ofm.type &&
         step.ifm.zero_point == step.ofm.zero_point;
}

/// A transposing convolution runs whole, so its input must be no larger than the result that is no longer stored.
bool can_store_for(const Step& convolution, const Step& copy) {
  Map written = convolution.ofm;
  written.zero_point = copy.ifm.zero_point;
  return has_weights(convolution.arithmetic.kernel) && is_transposing_copy(copy) && written == copy.ifm &&
         !convolution.arithmetic.rearranges() && convolution.ifm.buffer != copy.ofm.buffer &&
         convolution.ifm.shape.volume() <= written.shape.volume();
}

}  // namespace

void fuse_transpositions(LoweredGraph& graph) {
  std::vector<int> uses(graph.buffers.size());
  for (const Step& step : graph.steps) {
    ++uses[step.ifm.buffer];
    ++uses[step.ofm.buffer];
    if (step.reads_ifm2()) ++uses[step.ifm2.buffer];
  }
  size_t kept = 0;
  auto first_step = graph.first_steps.begin();
  for (size_t index = 0; index < graph.steps.size(); ++index) {
    for (; *first_step == index; ++first_step) *first_step = kept;
    Step& step = graph.steps[index];
    if (kept > 0 && can_store_for(graph.steps[kept - 1], step) && uses[step.ifm.buffer] == 2 &&
        graph.buffers[step.ifm.buffer].role == Buffer::Role::Private) {
      Step& convolution = graph.steps[kept - 1];
      step.ofm.zero_point = convolution.ofm.zero_point;
      convolution.ofm = step.ofm;
      convolution.arithmetic.transposition = step.arithmetic.transposition;
      convolution.part = {};
    } else if (kept++ != index) {
      graph.steps[kept - 1] = std::move(step);
    }
  }
  std::fill(first_step, graph.first_steps.end(), kept);
  graph.steps.resize(kept);
}

bool rearrange(Builder& builder, const npu::Arithmetic& pool, const View& from, const Destination& to) {
  if (const std::optional<size_t> axis = axis_where(to.view, [](int64_t stride) { return stride < 0; })) {
    const View source = as_feature_map(builder, from);
    const View upright = to.view.reversed(*axis);
    if (upright.is_feature_map()) {
      reverse(builder, pool, source, to, *axis);
    } else {
      const View flipped = builder.temporary_like(from);
      reverse(builder, {.kernel = npu::Kernel::MaxPool}, source.raw(), flipped.reversed(*axis).raw(), *axis);
      pool_in_any_order(builder, pool, flipped, to.at(upright));
    }
    return true;
  }
  const std::optional<size_t> read = adjacent_axis(from);
  const std::optional<size_t> written = adjacent_axis(to.view);
  if (!read && written) return transpose_with_gaps(builder, pool, from, to, *written);
  if (!read || !written || read == written) return false;
  npu::Arithmetic transposing = pool;
  transposing.transposition = npu::Transposition::Hcw;
  for_each_piece(ending_in(from, {*written, *read}), ending_in(to.view, {*written, *read}), [&](const Views& piece) {
    builder.add({.arithmetic = transposing, .ifm = piece[0].map()}, to.at(piece[1].swapped(1, 2)));
  });
  return true;
}

}  // namespace telltale::lower
