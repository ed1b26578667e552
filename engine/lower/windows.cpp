#include "engine/lower/windows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/lower/primitives.hpp"

namespace telltale::lower {
namespace {

int32_t span_of(const Piece& piece) { return (piece.taps - 1) * piece.dilation + 1; }

/// The part of the input that a piece reads, and the padding round it.
struct Reach {
  int32_t before;
  int32_t start;
  int32_t count;
  int32_t after;
};

Reach reach_of(const Piece& piece, int32_t input) {
  const int32_t before = piece.first_input < 0 ? divide_up(-piece.first_input, piece.input_step) : 0;
  const int32_t start = piece.first_input + before * piece.input_step;
  const int32_t available = start < input ? divide_up(input - start, piece.input_step) : 0;
  const int32_t wanted = (piece.outputs - 1) * piece.stride + span_of(piece) - before;
  const int32_t count = std::clamp(wanted, 0, available);
  return {before, start, count, std::max(0, wanted - count)};
}

Piece part_of(Piece piece, int32_t first, int32_t count) {
  piece.output_start += first * piece.output_step;
  piece.first_input += first * piece.stride * piece.input_step;
  piece.outputs = count;
  if (count == 1) piece.stride = 1;
  return piece;
}

/// A single output, with only the taps that fall inside the input.
Piece trimmed(Piece piece, int32_t input) {
  const int32_t distance = piece.dilation * piece.input_step;
  const int32_t skipped = piece.first_input < 0 ? divide_up(-piece.first_input, distance) : 0;
  piece.first_input += skipped * distance;
  piece.first_tap += skipped * piece.tap_step;
  const int32_t inside = piece.first_input < input ? divide_up(input - piece.first_input, distance) : 0;
  piece.taps = std::clamp(piece.taps - skipped, 0, inside);
  return piece;
}

void add_legal(Piece piece, int32_t input, Pieces& pieces) {
  if (piece.outputs == 1) piece.stride = 1;
  if (piece.taps == 1) piece.dilation = 1;
  if (piece.taps == 1 && piece.stride > limits::stride) piece.input_step *= std::exchange(piece.stride, 1);
  const int32_t most = piece.stride > limits::stride ? 1
                       : piece.taps == 0             ? std::min<int32_t>(input, limits::axis)
                                         : static_cast<int32_t>(limits::axis - span_of(piece)) / piece.stride + 1;
  if (piece.outputs > most) {
    for (int32_t first = 0; first < piece.outputs; first += most)
      add_legal(part_of(piece, first, std::min(most, piece.outputs - first)), input, pieces);
    return;
  }
  while (piece.taps > 0) {
    const Reach reach = reach_of(piece, input);
    if (reach.count > 0 && std::max(reach.before, reach.after) <= span_of(piece) / 2) break;
    const bool at_start = reach.before > span_of(piece) / 2;
    pieces.push_back(trimmed(part_of(piece, at_start ? 0 : piece.outputs - 1, 1), input));
    if (piece.outputs == 1) return;
    piece = part_of(piece, at_start ? 1 : 0, piece.outputs - 1);
  }
  pieces.push_back(piece);
}

/// The parameters that each pair of pieces needs, made once so that equal ones are encoded once.
class TapSubsets {
 public:
  explicit TapSubsets(std::shared_ptr<const npu::Parameters> whole) : whole_(std::move(whole)) {}

  std::shared_ptr<const npu::Parameters> of(const Piece& rows, const Piece& columns) {
    if (!whole_) return nullptr;
    auto& subset = subsets_[{rows.first_tap, rows.taps, columns.first_tap, columns.taps}];
    if (subset) return subset;
    npu::Filter filter = whole_->filter.slice(npu::Filter::Row, rows.first_tap, rows.taps, rows.tap_step)
                             .slice(npu::Filter::Column, columns.first_tap, columns.taps, columns.tap_step);
    if (filter.count() == 0) filter = npu::Filter::uniform({filter.sizes[0], 1, 1, filter.sizes[3]}, 0);
    return subset = std::make_shared<const npu::Parameters>(npu::Parameters{filter, whole_->channels});
  }

 private:
  std::shared_ptr<const npu::Parameters> whole_;
  std::map<std::array<int32_t, 4>, std::shared_ptr<const npu::Parameters>> subsets_;
};

void add_window(Builder& builder, Step step, std::array<Piece, 2> pair, View from, Destination to) {
  const bool bias_only = pair[0].taps == 0 || pair[1].taps == 0;
  std::array<Reach, 2> reach{};
  for (size_t axis = 0; axis < 2; ++axis) {
    Piece& piece = pair[axis];
    // Zero weights need an input all the same, and any will do.
    if (bias_only) piece = {piece.output_start, piece.output_step, piece.outputs};
    if (bias_only && piece.outputs > from.size(axis)) {
      for (const Piece& half : {part_of(piece, 0, piece.outputs / 2),
                                part_of(piece, piece.outputs / 2, piece.outputs - piece.outputs / 2)}) {
        pair[axis] = half;
        pair[axis].taps = 0;
        add_window(builder, step, pair, from, to);
      }
      return;
    }
  }
  for (size_t axis = 0; axis < 2; ++axis) {
    const Piece& piece = pair[axis];
    reach[axis] = reach_of(piece, static_cast<int32_t>(from.size(axis)));
    from = from.slice(axis, reach[axis].start, reach[axis].count, piece.input_step);
    to.view = to.view.slice(axis, piece.output_start, piece.outputs, piece.output_step);
  }
  npu::Window& window = step.arithmetic.window;
  window = {{pair[0].taps, pair[1].taps},
            {pair[0].stride, pair[1].stride},
            {pair[0].dilation, pair[1].dilation},
            {reach[0].before, reach[1].before, reach[0].after, reach[1].after}};
  if (step.arithmetic.kernel == npu::Kernel::AveragePool && !step.arithmetic.scale)
    step.arithmetic.scale = division_by(window.taps.area(), builder.can());
  step.ifm = from.map();
  builder.add(std::move(step), to);
}

}  // namespace

Pieces pieces_of(const Sweep& sweep) {
  // Outputs that are a dilation apart read inputs that are too, so each such phase is an undilated window.
  const int32_t phases = sweep.dilation > limits::dilation && sweep.taps > 1 ? sweep.dilation : 1;
  Pieces pieces;
  for (int32_t phase = 0; phase < std::min(phases, sweep.output); ++phase) {
    add_legal({.output_start = phase,
               .output_step = phases,
               .outputs = divide_up(sweep.output - phase, phases),
               .first_input = phase * sweep.stride - sweep.pad_before,
               .input_step = phases,
               .stride = sweep.stride,
               .dilation = sweep.dilation / phases,
               .taps = sweep.taps},
              sweep.input, pieces);
  }
  return pieces;
}

Pieces transposed_pieces_of(const Sweep& sweep) {
  Pieces pieces;
  for (int32_t phase = 0; phase < std::min(sweep.stride, sweep.output); ++phase) {
    // TOSA's output may start before the first input's reach.
    const int32_t lowest_tap = ((phase + sweep.pad_before) % sweep.stride + sweep.stride) % sweep.stride;
    const int32_t taps = lowest_tap < sweep.taps ? divide_up(sweep.taps - lowest_tap, sweep.stride) : 0;
    add_legal({.output_start = phase,
               .output_step = sweep.stride,
               .outputs = divide_up(sweep.output - phase, sweep.stride),
               .first_input = (phase + sweep.pad_before - lowest_tap) / sweep.stride - (taps - 1),
               .first_tap = lowest_tap + (taps - 1) * sweep.stride,
               .tap_step = -sweep.stride,
               .taps = taps},
              sweep.input, pieces);
  }
  return pieces;
}

void add_windows(Builder& builder, const Windowed& work, const std::array<Pieces, 2>& pieces, const View& from,
                 const Destination& to) {
  TapSubsets subsets(work.parameters);
  for (int64_t batch = 0; batch < from.size(0); ++batch) {
    const auto image = [&](const View& view) { return view.slice(0, batch, 1).without_axis(0); };
    for (const Piece& rows : pieces[0]) {
      for (const Piece& columns : pieces[1]) {
        add_window(builder, {.arithmetic = work.arithmetic, .parameters = subsets.of(rows, columns)}, {rows, columns},
                   image(from), to.at(image(to.view)));
      }
    }
  }
}

void add_windows(Builder& builder, const Windowed& work, std::array<Sweep, 2> sweeps, const View& from,
                 const Destination& to) {
  constexpr size_t most_operations = 128;
  const std::array pieces{pieces_of(sweeps[0]), pieces_of(sweeps[1])};
  Sweep& columns = sweeps[1];
  if (columns.stride <= limits::stride || columns.taps == 1 || pieces[0].size() * pieces[1].size() <= most_operations) {
    return add_windows(builder, work, pieces, from, to);
  }
  // One operation for each pixel would be too many, so compute at a stride that the NPU has and keep every n-th.
  const int32_t stride = columns.stride % 3 == 0 ? 3 : columns.stride % 2 == 0 ? 2 : 1;
  const int32_t kept = columns.stride / stride;
  columns.stride = stride;
  columns.output = (columns.output - 1) * kept + 1;
  Sizes sizes = to.view.sizes();
  sizes[2] = columns.output;
  const View all = builder.temporary(sizes, to.view.type, to.view.zero_point);
  add_windows(builder, work, {pieces[0], pieces_of(columns)}, from, to.at(all));
  copy(builder, all.slice(2, 0, to.view.size(2), kept), to.view);
}

}  // namespace telltale::lower
