#include "engine/lower/storage.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/ir/coding.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/primitives.hpp"

namespace telltale::lower {

std::vector<View> parts_in_output(OpView op, const View& output) {
  if (op->kind != OpKind::Concatenation && op->kind != OpKind::Pack) {
    View inside = output;
    const std::vector<std::array<int64_t, 2>> amounts = pad_amounts(op);
    for (size_t axis = 0; axis < amounts.size(); ++axis)
      inside = inside.slice(axis, amounts[axis][0], op.input().shape[axis]);
    return {inside};
  }
  const size_t axis = axis_of(op);
  std::vector<View> parts;
  int64_t start = 0;
  for (const TensorId input : op->inputs) {
    const int64_t count = op->kind == OpKind::Pack ? 1 : op.graph()[input].shape[axis];
    const View part = output.slice(axis, std::exchange(start, start + count), count);
    parts.push_back(op->kind == OpKind::Pack ? part.without_axis(axis) : part);
  }
  return parts;
}

bool is_rescaled(OpView op, TensorId input) {
  return op->kind == OpKind::Concatenation && op.output().type == DataType::UInt8 &&
         op.output().quantisation.present() && op.graph()[input].quantisation != op.output().quantisation;
}

Destination through_table(const View& target, const Tensor& argument, const Lookup& lookup) {
  npu::OutputStage stage = full_range(argument.type);
  stage.function = npu::Function::Table;
  return {target.as(argument.type).with_zero_point(argument.zero_point()), stage,
          std::vector<uint8_t>(lookup.entries.begin(), lookup.entries.end())};
}

Storage::Storage(Builder& builder, const Graph& graph, std::span<const OperatorPtr> partition,
                 const std::vector<std::optional<size_t>>& shared)
    : builder_(builder), graph_(graph), shared_(shared) {
  std::unordered_set<TensorId> made_here;
  for (const OperatorPtr& op : partition) {
    for (const TensorId output : op->outputs) made_here.insert(output);
  }
  for (size_t position = partition.size(); position-- > 0;) {
    if (partition[position]->view) house_inputs({graph, *partition[position]}, made_here);
  }
}

// Each layer of a DenseNet joins all results so far, and so the start of what the last one joins.
std::optional<View> Storage::side_by_side(OpView op) const {
  if (op->kind != OpKind::Concatenation || op->inputs.size() < 2 || op->activation != Activation::None || op->lookup)
    return std::nullopt;
  std::optional<View> joined = known(op->inputs.front());
  if (!joined) return std::nullopt;
  const size_t axis = axis_of(op);
  joined->axes[axis].size = op.output().shape[axis];
  const std::vector<View> parts = parts_in_output(op, *joined);
  for (size_t index = 0; index < parts.size(); ++index) {
    const std::optional<View> home = known(op->inputs[index]);
    if (!home || !home->is_at(parts[index]) || is_rescaled(op, op->inputs[index])) return std::nullopt;
  }
  return joined->is_feature_map() ? joined : std::nullopt;
}

void Storage::house_inputs(OpView op, const std::unordered_set<TensorId>& made_here) {
  const TensorId output = op->outputs.front();
  const std::vector<TensorId> inputs = data_inputs(*op);
  std::vector<std::optional<View>> homes;
  if (const std::optional<View> joined = known(output) ? std::nullopt : side_by_side(op)) {
    views_[output] = typed(*joined, output);
  } else if (has_trait(op->kind, Trait::Joins | Trait::Pads)) {
    for (const View& part : parts_in_output(op, target(output))) homes.emplace_back(part);
  } else if (is_reshape(op->kind) && known(output)) {
    homes.push_back(known(output)->reshaped(sizes_of(op.input().shape)));
  }
  for (size_t index = 0; index < homes.size(); ++index) {
    const TensorId input = inputs[index];
    if (homes[index] && homes[index]->is_feature_map() && made_here.contains(input) && !known(input) &&
        !is_rescaled(op, input)) {
      views_[input] = typed(*homes[index], input);
    }
  }
}

View Storage::typed(View view, TensorId tensor) const {
  view.type = stored_type(graph_[tensor].type);
  view.zero_point = graph_[tensor].zero_point();
  return view;
}

std::optional<View> Storage::known(TensorId tensor) const {
  if (const auto found = views_.find(tensor); found != views_.end()) return found->second;
  const std::optional<size_t> buffer = shared_[index_of(tensor)];
  if (!buffer) return std::nullopt;
  return View::dense(*buffer, stored_type(graph_[tensor].type), graph_[tensor].zero_point(),
                     sizes_of(graph_[tensor].shape));
}

View Storage::source(TensorId tensor) {
  if (const std::optional<View> view = known(tensor)) return *view;
  const Tensor& constant = graph_[tensor];
  ensure(constant.constant(), "a tensor is written before it is read");
  return views_[tensor] =
             builder_.constant(constant.data, sizes_of(constant.shape), constant.type, constant.zero_point());
}

View Storage::feature_map(TensorId tensor) { return views_[tensor] = as_feature_map(builder_, source(tensor)); }

View Storage::target(TensorId tensor) {
  if (const std::optional<View> view = known(tensor)) return *view;
  const Tensor& result = graph_[tensor];
  return views_[tensor] =
             builder_.buffer(Buffer::Role::Private, result.type, result.zero_point(), sizes_of(result.shape), tensor);
}

Destination Storage::destination(OpView op) {
  const Coding coding = result_coding(op);
  const View view = target(op->outputs.front()).with_zero_point(coding.zero_point);
  if (coding.is_unsigned) return view.as(DataType::UInt8);
  const npu::OutputStage limits = coding.limits
                                      ? npu::OutputStage{.lowest = (*coding.limits)[0], .highest = (*coding.limits)[1]}
                                      : limits_of(op->activation, op.result());
  if (op.result().type == DataType::Bool) return view;
  if (!op->lookup) return {view, limits};
  // Limits that narrow a table's index have never been run, so the table does the clamping.
  Lookup clamped = *op->lookup;
  const int64_t lowest = lowest_of(op.result().type);
  for (int64_t index = 0; index < 256; ++index) {
    clamped.entries[index] = op->lookup->entries[std::clamp(index, limits.lowest - lowest, limits.highest - lowest)];
  }
  Destination to = through_table(view, op.result(), clamped);
  to.view.zero_point = coding.zero_point;
  return to;
}

void Storage::define(OpView op, TensorId tensor, const View& view) {
  const std::optional<View> in_place = view.reshaped(sizes_of(graph_[tensor].shape));
  if (op->view && in_place && !known(tensor)) {
    views_[tensor] = typed(*in_place, tensor);
  } else {
    copy(builder_, view, target(tensor));
  }
}

TensorPart Storage::part_written(const Operator& op, const Map& map) const {
  for (const TensorId output : op.outputs) {
    const std::optional<View> home = known(output);
    if (!home || home->buffer != map.buffer || bytes_of(home->type) != bytes_of(map.type) || bytes_of(map.type) > 4 ||
        !home->is_feature_map())
      continue;
    // The dense index of the element at a byte offset, or -1 if the tensor has none there.
    const auto element_at = [&](int64_t offset) -> int64_t {
      int64_t rest = offset - home->offset;
      int64_t index = 0;
      for (const Dimension& axis : home->axes) {
        const int64_t position = axis.size == 1 ? 0 : rest / axis.stride;
        if (rest < 0 || position >= axis.size) return -1;
        rest -= position * axis.stride;
        index = index * axis.size + position;
      }
      return rest == 0 ? index : -1;
    };
    const int64_t first = element_at(map.offset);
    const TensorPart part{output, first, map.shape.height > 1 ? element_at(map.offset + map.stride_y) - first : 0,
                          map.shape.width > 1 ? element_at(map.offset + map.stride_x) - first : 0};
    const Extent last{map.shape.height - 1, map.shape.width - 1, map.shape.depth - 1};
    const int64_t corner = element_at(map.offset + last.height * map.stride_y + last.width * map.stride_x +
                                      int64_t{last.depth} * bytes_of(map.type));
    if (first >= 0 && corner == first + last.height * part.stride_y + last.width * part.stride_x + last.depth)
      return part;
  }
  return {};
}

}  // namespace telltale::lower
