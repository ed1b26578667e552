#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/npu/weights/bit_stream.hpp"

// An uncompressed slice of a weight stream can hold one byte for each weight from -127 to 128, so a table can write an
// 8-bit operand into one. That leaves each weight off by one constant. The other operand is therefore given twice, and
// its first copy is weighed by that constant, in slices that take one bit for each weight.
namespace telltale::lower {
namespace {

/// The depth-first order takes the inputs in slices, and within those in units, for a micro-block of outputs at a time.
constexpr int64_t slice_inputs = 32;
constexpr int64_t unit_inputs = 8;
/// Of one core. This balances reading the weights again for each block against reading the input again.
constexpr int64_t block_outputs = 32;
/// A block's live weights are one slice of the stream.
constexpr int64_t longest_slice = 32767;
/// A smaller product is as quick row by row.
constexpr int64_t least_rows = 4;
constexpr int64_t least_columns = 8;
/// The weight that the lowest code becomes.
constexpr int32_t lowest_weight = -127;

uint32_t folded(int32_t weight) { return 2 * std::abs(weight) + (weight < 0 ? 1 : 0); }

/// The slice's indices start at the folded value 1, which reads as 0.
Bytes index_table() {
  std::vector<uint8_t> indices;
  for (int32_t weight = lowest_weight; indices.size() < 256; ++weight)
    indices.push_back(static_cast<uint8_t>(weight == 0 ? 0 : folded(weight) - 1));
  return indices;
}

/// Some blocks of one core's stream that have one size.
struct Blocks {
  int64_t first_output = 0;
  int64_t count = 0;
  /// Of each block, and then with the padding to whole micro-blocks.
  int64_t outputs = 0;
  int64_t padded_outputs = 0;
  /// What comes before each block's live weights.
  std::vector<uint8_t> header;
};

class StreamWriter {
 public:
  StreamWriter(Builder& builder, const View& right)
      : builder_(builder),
        inputs_(right.depth()),
        padded_inputs_(round_up(inputs_, slice_inputs)),
        lanes_(builder.accelerator().micro_block.depth),
        correction_(full_range(right.type).lowest - lowest_weight - right.zero_point) {}

  std::vector<Blocks> blocks_for(int64_t outputs) const {
    std::vector<Blocks> all;
    const int64_t rest = outputs % block_outputs;
    if (outputs > rest) all.push_back({0, outputs / block_outputs, block_outputs, block_outputs});
    if (rest > 0) all.push_back({outputs - rest, 1, rest, round_up(rest, lanes_)});
    for (Blocks& blocks : all) blocks.header = header_of(blocks);
    return all;
  }

  /// With the end marker and its padding.
  int64_t length_of(const std::vector<Blocks>& all) const {
    int64_t length = 1;
    for (const Blocks& blocks : all) length += blocks.count * pitch_of(blocks);
    return round_up<int64_t>(length, 16);
  }

  /// `indices` is outputs x inputs, with the padding of both.
  void write(const std::vector<Blocks>& all, const View& indices, const View& stream) const {
    // By way of this order, a unit's weights for a whole micro-block are next to each other.
    const View units =
        builder_.temporary({padded_inputs_ / unit_inputs, indices.size(0), unit_inputs}, DataType::UInt8);
    copy(builder_, indices, units.swapped(0, 1));
    int64_t written = 0;
    for (const Blocks& blocks : all) {
      const int64_t header = std::ssize(blocks.header);
      const View place =
          *stream.slice(0, written, blocks.count * pitch_of(blocks)).reshaped({blocks.count, pitch_of(blocks)});
      copy(builder_,
           builder_.constant(Bytes(blocks.header), {header}, DataType::UInt8).broadcast_to({blocks.count, header}),
           place.slice(1, 0, header));
      const View source = *units.slice(1, blocks.first_output, blocks.count * blocks.padded_outputs)
                               .reshaped({padded_inputs_ / slice_inputs, slice_inputs / unit_inputs, blocks.count,
                                          blocks.padded_outputs / lanes_, lanes_ * unit_inputs});
      const View ordered = source.permuted({2, 0, 3, 1, 4});
      copy(builder_, ordered, *place.slice(1, header, pitch_of(blocks) - header).reshaped(ordered.sizes()));
      written += place.elements();
    }
    const int64_t end = stream.size(0) - written;
    copy(builder_, builder_.constant(std::vector<int64_t>(end, UINT8_MAX), {end}, DataType::UInt8),
         stream.slice(0, written, end));
  }

 private:
  int64_t pitch_of(const Blocks& blocks) const {
    return std::ssize(blocks.header) + blocks.padded_outputs * padded_inputs_;
  }

  /// The constant weights, and then the header of the live slice. Cutting two single weights off the first slice makes
  /// the four headers 136 bits together, so that the live weights start on a byte.
  std::vector<uint8_t> header_of(const Blocks& blocks) const {
    constexpr int64_t header_bytes = 17;
    constexpr unsigned entry_bits = 9;
    const int64_t count = blocks.padded_outputs * padded_inputs_;
    std::vector<uint8_t> bytes(header_bytes + count / 8 + npu::bit_stream_slack);
    npu::BitWriter bits(bytes.data());
    const auto start_slice = [&](int64_t length, bool new_palette) {
      constexpr unsigned no_zero_runs = 6;
      constexpr unsigned uncompressed = 7;
      bits.put(no_zero_runs, 3);
      bits.put(length - 1, 15);
      bits.put(uncompressed, 4);
      bits.put(new_palette ? 1 : 0, 1);
    };
    const auto start_palette = [&](unsigned direct_offset, unsigned entries, unsigned width) {
      bits.put(direct_offset, 5);
      bits.put(entries == 0 ? 0 : entries - 1, 5);
      bits.put(width - 2, 3);
    };
    start_slice(count - 2, true);
    start_palette(0, 2, entry_bits);
    bits.put(0, entry_bits);
    bits.put(folded(correction_), entry_bits);
    for (int64_t index = 0; index < count; ++index) {
      if (index >= count - 2) start_slice(1, false);
      const int64_t unit = index / (lanes_ * unit_inputs);
      const int64_t micro_block = unit / (slice_inputs / unit_inputs);
      const int64_t micro_blocks = blocks.padded_outputs / lanes_;
      const int64_t output = micro_block % micro_blocks * lanes_ + index / unit_inputs % lanes_;
      const int64_t input =
          micro_block / micro_blocks * slice_inputs + unit * unit_inputs % slice_inputs + index % unit_inputs;
      bits.put(output < blocks.outputs && input < inputs_ ? 1 : 0, 1);
    }
    start_slice(count, true);
    start_palette(1, 0, 8);
    bytes.resize(header_bytes + count / 8);
    return bytes;
  }

  Builder& builder_;
  int64_t inputs_;
  int64_t padded_inputs_;
  int64_t lanes_;
  int32_t correction_;
};

/// The operand as indices of weights, with index 0 up to the given sizes.
View indices_of(Builder& builder, const View& right, const Sizes& sizes) {
  const View padded = builder.temporary(sizes, right.type);
  npu::OutputStage stage = full_range(right.type);
  stage.function = npu::Function::Table;
  convert(builder, right.raw(), {padded.slice(0, 0, right.size(0)).slice(1, 0, right.depth()), stage, index_table()});
  fill_border(builder, right, padded, {{0, sizes[0] - right.size(0)}, {0, sizes[1] - right.depth()}}, 0);
  return padded.as(DataType::UInt8);
}

/// Each row twice, the second time from channel `second` on.
View doubled(Builder& builder, const View& left, int64_t second) {
  const View both =
      builder.temporary({left.size(0), round_up(second + left.depth(), unit_inputs)}, left.type, left.zero_point);
  copy(builder, left, both.slice(1, 0, left.depth()));
  fill_border(builder, left, both.slice(1, 0, second), {{0, 0}, {0, second - left.depth()}}, left.zero_point);
  copy(builder, left, both.slice(1, second, left.depth()));
  return both.slice(1, 0, second + left.depth());
}

}  // namespace

bool multiply_by_live_weights(Builder& builder, const View& left, const View& right, const Destination& to,
                              Scaling scaling) {
  const int64_t rows = left.size(0);
  const int64_t columns = right.size(0);
  const int64_t inputs = round_up(left.depth(), slice_inputs);
  if (!builder.may_write_weights() || rows < least_rows || columns < least_columns ||
      std::max(rows, columns) > limits::axis || inputs * block_outputs > longest_slice)
    return false;

  const Accelerator& accelerator = builder.accelerator();
  const int64_t cores = accelerator.cores;
  const int64_t lanes = accelerator.micro_block.depth;
  const View indices = indices_of(builder, right, {round_up(columns, lanes * cores), inputs});
  const StreamWriter writer(builder, right);
  LiveWeights weights{static_cast<int32_t>(std::min(block_outputs * cores, indices.size(0)))};
  // The cores take the channels in turn.
  std::array<std::vector<Blocks>, 2> blocks;
  for (int64_t core = 0; core < cores; ++core) {
    blocks[core] = writer.blocks_for(divide_up(columns - core, cores));
    weights.lengths[core] = static_cast<int32_t>(writer.length_of(blocks[core]));
  }
  const View streams = builder.temporary({weights.lengths[0] + weights.lengths[1]}, DataType::UInt8);
  for (int64_t core = 0; core < cores; ++core) {
    writer.write(blocks[core], indices.slice(0, core, indices.size(0) / cores, cores),
                 streams.slice(0, core * weights.lengths[0], weights.lengths[core]));
  }

  const View data = doubled(builder, left, inputs);
  const auto scales = uniform_parameters({.sizes = {static_cast<int32_t>(columns), 0, 0, 0}}, scaling.scale);
  // A micro-block of two rows is only filled by a single row of even length.
  constexpr int64_t rows_worth_a_second_operation = 32;
  const int64_t most = accelerator.micro_block.height > 1 && rows > rows_worth_a_second_operation ? rows / 2 * 2 : rows;
  write_as(builder, to, to.view.sizes(), [&](const Destination& results) {
    for (int64_t first = 0; first < rows; first += most) {
      const auto part = [&](const View& view) {
        return view.slice(0, first, std::min(most, rows - first)).with_rank(3);
      };
      builder.add({.arithmetic = {.kernel = npu::Kernel::Convolution, .rounding = scaling.rounding},
                   .ifm = part(data).map(),
                   .ifm2 = streams.with_rank(3).map(),
                   .parameters = scales,
                   .live_weights = weights},
                  results.at(part(results.view)));
    }
  });
  return true;
}

}  // namespace telltale::lower
