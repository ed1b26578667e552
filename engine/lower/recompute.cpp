#include "engine/lower/recompute.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "engine/base/numeric.hpp"

namespace telltale::lower {
namespace {

using npu::Kernel;

/// An expansion, its depthwise convolution, and an activation after each.
constexpr size_t most_repeated_steps = 4;
/// Each group takes up to four steps, and all of them must fit one cascade with the layers around them.
constexpr int32_t most_groups = 4;
/// Groups of whole bricks let the depthwise convolution write NHCWB16.
constexpr int32_t brick = 16;
/// The windows of a depthwise convolution are laid one below the other, so their height becomes its stride.
constexpr int32_t largest_stride = 3;

constexpr Text computed_again = text("engine", "Computed again, to save SRAM");

/// The steps that write and read a buffer, ascending.
struct Uses {
  std::vector<size_t> writers;
  std::vector<size_t> readers;
};

std::vector<Uses> uses_of(const LoweredGraph& graph) {
  std::vector<Uses> uses(graph.buffers.size());
  for (size_t index = 0; index < graph.steps.size(); ++index) {
    const Step& step = graph.steps[index];
    uses[step.ifm.buffer].readers.push_back(index);
    if (step.reads_ifm2() && step.ifm2.buffer != step.ifm.buffer) uses[step.ifm2.buffer].readers.push_back(index);
    uses[step.ofm.buffer].writers.push_back(index);
  }
  return uses;
}

bool has_one_writer(const LoweredGraph& graph, const std::vector<Uses>& uses, size_t buffer) {
  return graph.buffers[buffer].role == Buffer::Role::Private && uses[buffer].writers.size() == 1;
}

/// The steps that lead to a buffer from the input that costs the least to keep until step `until`, the last one first.
/// Empty if keeping the buffer itself costs no more.
std::vector<size_t> steps_to_repeat(const LoweredGraph& graph, const std::vector<Uses>& uses, size_t buffer,
                                    size_t until) {
  std::vector<size_t> steps;
  size_t best_count = 0;
  int64_t least_kept = graph.buffers[buffer].bytes;
  while (steps.size() < most_repeated_steps && has_one_writer(graph, uses, buffer)) {
    const size_t writer = uses[buffer].writers.front();
    const Step& step = graph.steps[writer];
    if (step.reads_ifm2() && graph.buffers[step.ifm2.buffer].role != Buffer::Role::Constant) break;
    steps.push_back(writer);
    buffer = step.ifm.buffer;
    // State may have a new value by then.
    if (!uses[buffer].writers.empty() && uses[buffer].writers.back() >= writer) break;
    const int64_t kept = uses[buffer].readers.back() >= until ? 0 : graph.buffers[buffer].bytes;
    if (kept < least_kept) std::tie(least_kept, best_count) = std::pair(kept, steps.size());
  }
  steps.resize(best_count);
  return steps;
}

bool repeat_after_squeeze(LoweredGraph& graph, const std::vector<Uses>& uses, size_t buffer) {
  const std::vector<size_t>& readers = uses[buffer].readers;
  const auto squeeze = std::ranges::find_if(readers, [&](size_t index) {
    const Step& step = graph.steps[index];
    return step.ifm.buffer == buffer && step.ifm.shape.height > 1 && step.ofm.shape.height == 1;
  });
  if (readers.end() - squeeze < 2) return false;
  const size_t excite = squeeze[1];
  const std::vector<size_t> repeated = steps_to_repeat(graph, uses, buffer, excite);
  if (repeated.empty()) return false;

  std::vector<Step> copies;
  for (size_t index = repeated.size(); index-- > 0;) {
    Step copy = graph.steps[repeated[index]];
    if (!copies.empty()) copy.ifm.buffer = copies.back().ofm.buffer;
    graph.buffers.push_back(Buffer(graph.buffers[copy.ofm.buffer]));
    copy.ofm.buffer = graph.buffers.size() - 1;
    copy.purpose = computed_again;
    copies.push_back(std::move(copy));
  }
  for (const size_t reader : std::span(squeeze + 1, readers.end())) {
    Step& step = graph.steps[reader];
    if (step.reads_ifm2() && step.ifm2.buffer == buffer) step.ifm2.buffer = copies.back().ofm.buffer;
    if (step.ifm.buffer == buffer) step.ifm.buffer = copies.back().ofm.buffer;
  }
  graph.steps.insert(graph.steps.begin() + static_cast<ptrdiff_t>(excite), copies.begin(), copies.end());
  for (size_t& first : graph.first_steps) first += first > excite ? copies.size() : 0;
  return true;
}

bool is_expansion(const Step& expand, const Step& depthwise) {
  const auto is_plain = [](const Step& step, Kernel kernel) {
    return step.arithmetic.kernel == kernel && step.parameters && !step.reads_ifm2() && !step.arithmetic.rearranges() &&
           step.arithmetic.start == npu::AccumulatorStart::Reset &&
           step.arithmetic.window.upscale == npu::Upscale::None;
  };
  const npu::Window& window = depthwise.arithmetic.window;
  const bool inside =
      depthwise.ifm.shape.height <= expand.ofm.shape.height && depthwise.ifm.shape.width <= expand.ofm.shape.width;
  Map read = depthwise.ifm;
  // The last row or column may be in no window.
  read.shape = {expand.ofm.shape.height, expand.ofm.shape.width, read.shape.depth};
  read.zero_point = expand.ofm.zero_point;
  return is_plain(expand, Kernel::Convolution) && is_plain(depthwise, Kernel::Depthwise) &&
         expand.arithmetic.window == npu::Window{} && inside && read == expand.ofm &&
         depthwise.ofm.buffer != expand.ifm.buffer && window.taps.height <= largest_stride &&
         window.stride.height < window.taps.height && window.dilation.height == 1 &&
         std::max(window.padding.top, window.padding.bottom) <= 1 && depthwise.ofm.shape.height > 2;
}

/// The same step for some of its output channels.
Step for_channels(Step step, int32_t first, int32_t count) {
  const std::span channels = std::span(step.parameters->channels).subspan(first, count);
  step.parameters = std::make_shared<const npu::Parameters>(npu::Parameters{
      step.parameters->filter.slice(npu::Filter::Output, first, count), {channels.begin(), channels.end()}});
  step.ofm.shape.depth = count;
  step.ofm.offset += int64_t{first} * bytes_of(step.ofm.type);
  step.part.offset += first;
  return step;
}

/// The part of an expansion that one row of the depthwise kernel reads. `windows` has each window's rows in turn.
Step for_kernel_row(Step step, const Step& depthwise, const Map& windows, int32_t tap) {
  const npu::Window& window = depthwise.arithmetic.window;
  const int32_t stride = window.stride.height;
  // The first and the last window may have padding in this row.
  const int32_t skipped = tap < window.padding.top ? 1 : 0;
  const int32_t count =
      depthwise.ofm.shape.height - skipped - (tap >= window.taps.height - window.padding.bottom ? 1 : 0);
  const int32_t first_row = skipped * stride + tap - window.padding.top;
  step.arithmetic.window.stride.height = stride;
  step.ifm.offset += first_row * step.ifm.stride_y;
  step.ifm.shape.height = (count - 1) * stride + 1;
  step.ofm.buffer = windows.buffer;
  step.ofm.shape.height = count;
  step.ifm.shape.width = step.ofm.shape.width = windows.shape.width;
  step.ofm.offset = (skipped * window.taps.height + tap - window.padding.top) * windows.stride_y;
  step.ofm.stride_y = window.taps.height * windows.stride_y;
  step.ofm.stride_x = windows.stride_x;
  step.part.offset += first_row * step.part.stride_y;
  step.part.stride_y *= stride;
  step.purpose = computed_again;
  return step;
}

/// No row of the new buffer serves two windows, so nothing of one group of channels need be kept while the next has its
/// turn, and all groups share the buffer.
bool expand_by_groups(LoweredGraph& graph, const std::vector<Uses>& uses, size_t buffer, int64_t least_saving) {
  if (!has_one_writer(graph, uses, buffer)) return false;
  const size_t first = uses[buffer].writers.front();
  if (uses[buffer].readers != std::vector{first + 1}) return false;
  const Step expand = graph.steps[first];
  const Step depthwise = graph.steps[first + 1];
  if (!is_expansion(expand, depthwise)) return false;

  const npu::Window& window = depthwise.arithmetic.window;
  const auto [height, width, depth] = depthwise.ifm.shape;
  const int32_t group = round_up(divide_up(depth, most_groups), brick);
  const int element_bytes = bytes_of(expand.ofm.type);
  const int64_t saved_channels = depth - group - expand.ifm.shape.depth;
  if (saved_channels * window.taps.height * width * element_bytes < least_saving) return false;

  Map windows = depthwise.ifm;
  windows.buffer = graph.buffers.size();
  windows.offset = 0;
  windows.shape.height = depthwise.ofm.shape.height * window.taps.height - window.padding.top - window.padding.bottom;
  windows.stride_x = int64_t{group} * element_bytes;
  windows.stride_y = width * windows.stride_x;
  graph.buffers.push_back({.bytes = windows.shape.height * windows.stride_y,
                           .width = width,
                           .depth = group,
                           .element_bytes = element_bytes});

  std::vector<Step> steps;
  for (int32_t channel = 0; channel < depth; channel += group) {
    windows.shape.depth = std::min(group, depth - channel);
    const Step part = for_channels(expand, channel, windows.shape.depth);
    for (int32_t tap = 0; tap < window.taps.height; ++tap)
      steps.push_back(for_kernel_row(part, depthwise, windows, tap));
    Step& filter = steps.emplace_back(for_channels(depthwise, channel, windows.shape.depth));
    filter.ifm = windows;
    filter.arithmetic.window.stride.height = window.taps.height;
  }
  const auto place = graph.steps.begin() + static_cast<ptrdiff_t>(first);
  graph.steps.insert(graph.steps.erase(place, place + 2), steps.begin(), steps.end());
  // The last step is the depthwise operator's, and the others count as the expansion's.
  for (size_t& start : graph.first_steps) start += start > first ? steps.size() - 2 : 0;
  return true;
}

}  // namespace

bool recompute(LoweredGraph& graph, const std::set<size_t>& buffers, int64_t least_saving) {
  const auto try_on_each = [&](const auto& rewrite) {
    std::vector<Uses> uses = uses_of(graph);
    bool changed = false;
    for (const size_t buffer : buffers) {
      if (!rewrite(uses, buffer)) continue;
      uses = uses_of(graph);
      changed = true;
    }
    return changed;
  };
  // The first saves more, and at a lower price.
  return try_on_each([&](const auto& uses, size_t buffer) { return repeat_after_squeeze(graph, uses, buffer); }) ||
         try_on_each(
             [&](const auto& uses, size_t buffer) { return expand_by_groups(graph, uses, buffer, least_saving); });
}

}  // namespace telltale::lower
