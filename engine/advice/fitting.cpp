#include "engine/advice/fitting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/advice/phrases.hpp"
#include "engine/samples/inputs.hpp"

namespace telltale::advice {
namespace {

/// How often the network halves its input. Detectors go on below 1/32, but do not need those maps to line up.
int32_t total_stride(const Graph& graph, int32_t side) {
  constexpr int32_t largest = 32;
  int32_t smallest = side;
  for (const OperatorPtr& op : graph.operators) {
    if (!op->is(Trait::Convolves) || graph[op->outputs.front()].rank() != 4) continue;
    const Shape& shape = graph[op->outputs.front()].shape;
    if (std::min(shape[1], shape[2]) > 1) smallest = std::min({smallest, shape[1], shape[2]});
  }
  return std::min(largest, static_cast<int32_t>(std::bit_ceil(static_cast<uint32_t>(side / smallest))));
}

/// Where the limit is on the planned tensors alone, the scheduler must be told to leave the runtime its share.
CompileOptions within_whole_limit(const Evidence& evidence) {
  CompileOptions options = evidence.options;
  const Summary& summary = evidence.compiled->summary;
  if (summary.arena_in_sram && summary.whole_sram_limit() != summary.arena_limit)
    options.target.arena_size = summary.whole_sram_limit();
  return options;
}

std::optional<Trial> meeting(const Evidence& evidence, const Edits& edits, const Requirement& is_met) {
  std::optional<Trial> trial = evidence.try_edits(edits, within_whole_limit(evidence));
  return trial && trial->gain && is_met(trial->gain->after) ? trial : std::nullopt;
}

/// Float ends take four times the memory, and dropping them changes no result.
Edits free_edits(const Evidence& evidence) {
  const Graph& graph = evidence.main_graph();
  const auto is_real = [&](TensorId id) { return is_float(graph[id].type); };
  const bool has_float_end = std::ranges::any_of(graph.inputs, is_real) || std::ranges::any_of(graph.outputs, is_real);
  return has_float_end && evidence.can_make({edit::IntegerEnds{}}) ? Edits{edit::IntegerEnds{}} : Edits();
}

Edits followed_by(Edits edits, const edit::Edit& last) {
  edits.push_back(last);
  return edits;
}

Message later_action(const edit::Edit& edit) {
  if (std::holds_alternative<edit::CutDecoding>(edit)) return text("engine", "cut the decoding");
  const samples::PictureLayout layout =
      samples::picture_layout(std::get<edit::InputShape>(edit).shapes.front()).value();
  return text("engine", "use a {height}x{width} input")(layout.height, layout.width);
}

}  // namespace

std::vector<Shape> smaller_inputs(const Graph& graph) {
  constexpr int32_t smallest_picture = 16;
  constexpr int32_t most_steps = 32;
  if (graph.inputs.empty() || graph[graph.inputs.front()].rank() != 4) return {};
  const Shape& shape = graph[graph.inputs.front()].shape;
  const std::optional<samples::PictureLayout> layout = samples::picture_layout(shape);
  if (!layout || std::min(layout->height, layout->width) < smallest_picture) return {};
  const int32_t side = std::min(layout->height, layout->width);
  int32_t step = total_stride(graph, side);
  while (step * most_steps < side) step *= 2;
  std::vector<Shape> shapes;
  for (int32_t less = step; 4 * int64_t{side - less} >= side; less += step) {
    Shape& smaller = shapes.emplace_back(shape);
    for (const size_t axis : {layout->channels_first ? 3U : 1U, 2U})
      smaller[axis] -= step * static_cast<int32_t>(std::lround(static_cast<double>(less) * shape[axis] / side / step));
  }
  return shapes;
}

std::optional<Trial> fit_exactly(const Evidence& evidence, const Requirement& is_met) {
  if (!evidence.measures) return std::nullopt;
  const Edits ends = free_edits(evidence);
  std::optional<Trial> trial = ends.empty() ? std::nullopt : meeting(evidence, ends, is_met);
  return trial ? trial : meeting(evidence, followed_by(ends, edit::CutDecoding{}), is_met);
}

std::optional<Trial> fit_by_resizing(const Evidence& evidence, const Requirement& is_met) {
  std::vector<Shape> shapes = smaller_inputs(evidence.main_graph());
  if (!evidence.measures || shapes.empty()) return std::nullopt;
  const Edits ends = free_edits(evidence);
  const Edits cut = followed_by(ends, edit::CutDecoding{});
  const Edits& base = evidence.can_make(cut) ? cut : ends;
  const auto with_shape = [](const Edits& edits, const Shape& shape) {
    return followed_by(edits, edit::InputShape{{shape}});
  };
  std::erase_if(shapes, [&](const Shape& shape) { return !evidence.can_make(with_shape(base, shape)); });
  // A smaller input needs less of everything, so a bisection finds the largest that will do.
  std::optional<Trial> best;
  size_t too_large = 0;
  for (size_t enough = shapes.size(); too_large < enough;) {
    const size_t middle = (too_large + enough - 1) / 2;
    std::optional<Trial> trial = meeting(evidence, with_shape(base, shapes[middle]), is_met);
    trial ? enough = middle : too_large = middle + 1;
    if (trial) best = std::move(trial);
  }
  if (!best || &base == &ends) return best;
  const std::optional<Trial> uncut = meeting(evidence, with_shape(ends, shapes[too_large]), is_met);
  return uncut ? uncut : best;
}

Message action_of(const Edits& edits) {
  Message action = edit::describe(edits.front());
  if (const auto* input = std::get_if<edit::InputShape>(&edits.front())) {
    const samples::PictureLayout layout = samples::picture_layout(input->shapes.front()).value();
    action = text("engine", "Use a {height}x{width} input")(layout.height, layout.width);
  }
  for (size_t index = 1; index < edits.size(); ++index) {
    const Text list =
        index + 1 == edits.size() ? text("engine", "{first} and {second}") : text("engine", "{first}, {second}");
    action = list(action, later_action(edits[index]));
  }
  return action;
}

Message consequences_of(const Edits& edits) {
  Message all;
  for (const edit::Edit& edit : edits) {
    if (std::holds_alternative<edit::IntegerEnds>(edit))
      all = joined(all, text("engine", "Your firmware then converts the inputs and outputs."));
    if (std::holds_alternative<edit::CutDecoding>(edit) || std::holds_alternative<edit::Cut>(edit))
      all = joined(all, text("engine", "Your firmware then does the work that was cut, and that time is not counted."));
    if (std::holds_alternative<edit::InputShape>(edit))
      all = joined(all, text("engine", "The weights stay as they are, so check the accuracy at the new size."));
  }
  return all;
}

}  // namespace telltale::advice
