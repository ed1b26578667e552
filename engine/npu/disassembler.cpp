#include "engine/npu/disassembler.hpp"

#include <fmt/core.h>

#include "engine/npu/register_values.hpp"

namespace telltale::npu {
namespace {

std::string words_for(Extent extent) { return fmt::format("{}x{}x{}", extent.height, extent.width, extent.depth); }
std::string words_for(Scale scale) { return fmt::format("{} >> {}", scale.multiplier, scale.shift); }
std::string place(int region, int64_t offset) { return fmt::format("region {} + {:#x}", region, offset); }

std::string_view words_for(Rounding rounding) {
  static constexpr std::array names{"double", "truncating", "natural", "upward double", "symmetric", "downward"};
  return names[static_cast<size_t>(rounding)];
}

std::string words_for(const FeatureMap& map, Extent extent) {
  if (map.storage == Storage::None) return "none";
  if (map.chained()) {
    return fmt::format("{} {}, zero point {}, chain buffer {}", words_for(extent), name_of(map.type), map.zero_point,
                       map.region);
  }
  const bool bricks = map.layout == Layout::Nhcwb16;
  std::string words =
      fmt::format("{} {} {}, zero point {}, {}, strides y {} {} {}", words_for(extent), name_of(map.type),
                  bricks ? "NHCWB16" : "NHWC", map.zero_point, place(map.region, map.bases[0]), map.stride_y,
                  bricks ? 'c' : 'x', bricks ? map.stride_c : map.stride_x);
  const bool right = extent.width > map.width0;
  if (right) words += fmt::format(", from column {} at {:#x}", map.width0, map.bases[1]);
  if (extent.height > map.height0) words += fmt::format(", from row {} at {:#x}", map.height0, map.bases[2]);
  if (right && extent.height > map.height1) {
    words += fmt::format(", from row {} and column {} at {:#x}", map.height1, map.width0, map.bases[3]);
  }
  return words;
}

std::string words_for(const Streams& streams) {
  std::string words;
  for (const ByteRange& range : streams.ranges) {
    if (range.length == 0) continue;
    words +=
        fmt::format("{}{} bytes at {}", words.empty() ? "" : "; ", range.length, place(streams.region, range.offset));
  }
  return words;
}

std::string words_for(const Window& window) {
  std::string words = to_string(window.taps);
  if (window.stride != Size{}) words += " stride " + to_string(window.stride);
  if (window.dilation != Size{}) words += " dilation " + to_string(window.dilation);
  if (const Border& pad = window.padding; pad != Border{}) {
    words += fmt::format(" pad top {} left {} bottom {} right {}", pad.top, pad.left, pad.bottom, pad.right);
  }
  if (window.upscale != Upscale::None)
    words += window.upscale == Upscale::Nearest ? " upscale nearest" : " upscale zeros";
  return words;
}

std::string words_for(const OperandScaling& operands) {
  if (operands.mode == OperandScaling::Mode::Both)
    return fmt::format("A * {}, B * {}", operands.a.multiplier, operands.b);
  return fmt::format("{} * {}, {} rounding", operands.mode == OperandScaling::Mode::A ? 'A' : 'B',
                     words_for(operands.a), words_for(operands.rounding));
}

std::string words_for(const InputScale& input) {
  return fmt::format("{}, {} rounding, dbl {}", words_for(input.scale), words_for(input.rounding), input.headroom);
}

std::string words_for(const ResizeAxis& axis) {
  return fmt::format("by {}/{} from {}", axis.numerator, axis.denominator, axis.offset);
}

std::string operand_words(const Operand& operand, const FeatureMap& map, Extent extent) {
  const std::string words =
      operand.scalar ? fmt::format("scalar {} {}, zero point {}", name_of(map.type), *operand.scalar, map.zero_point)
                     : words_for(map, extent);
  return words + (operand.swapped ? ", as operand A" : "");
}

std::string rearrangement_words(const Arithmetic& arithmetic) {
  static constexpr std::array axes{"", "height", "width", "depth"};
  if (arithmetic.reversal != Reversal::None)
    return fmt::format(", {} reversed", axes[static_cast<size_t>(arithmetic.reversal)]);
  if (arithmetic.transposition == Transposition::Hwc) return "";
  std::string words = ", stored as ";
  for (const int axis : stored_axes(arithmetic.transposition)) words += "HWC"[axis];
  return words;
}

std::string output_words(const OutputStage& output, std::optional<int> table_slot) {
  std::string words = output.clips ? fmt::format("{} to {}", output.lowest, output.highest) : "none";
  if (output.function == Function::Tanh) words += " after tanh";
  if (output.function == Function::Sigmoid) words += " after sigmoid";
  if (output.function == Function::Table)
    words += table_slot ? fmt::format(", then the table in slot {}", *table_slot) : ", then a table";
  if (output.index_type) words += fmt::format(", indexed as {}", name_of(*output.index_type));
  return words;
}

std::string block_words(const KernelOperation& op) {
  const BlockConfig& blocks = op.blocks;
  std::string words = words_for(blocks.block);
  if (op.arithmetic.kernel == Kernel::Convolution) {
    words += blocks.order == WeightOrder::DepthFirst ? " depth first" : " part kernel first";
  }
  if (op.arithmetic.family == Family::U85) {
    static constexpr std::array starts{"", " as left", " from the second input"};
    words += fmt::format(" of {}, {}-bit accumulators{}", words_for(blocks.micro_block), blocks.accumulator_bits,
                         starts[static_cast<size_t>(op.arithmetic.start)]);
    return words + fmt::format(", BLOCKDEP {}", op.block_dependency);
  }
  words += fmt::format(", input banks end at {}, {}-bit accumulators from bank {}", blocks.ifm_end,
                       blocks.accumulator_bits, blocks.accumulators_start);
  if (op.arithmetic.reads_second_map()) words += fmt::format(", second input from bank {}", blocks.ifm2_start);
  return words + fmt::format(", BLOCKDEP {}", op.block_dependency);
}

std::string window_words(const Arithmetic& arithmetic) {
  if (!is_resize(arithmetic.kernel)) return words_for(arithmetic.window);
  return fmt::format("rows {}, columns {}", words_for(arithmetic.resize[0]), words_for(arithmetic.resize[1]));
}

/// Empty if the operands are taken as they are.
std::string operand_scale_words(const Arithmetic& arithmetic) {
  if (arithmetic.family == Family::U55 && scales_operands(arithmetic.kernel)) return words_for(arithmetic.operands);
  if (arithmetic.input_scales == std::array<InputScale, 2>{}) return "";
  return fmt::format("A * {}; B * {}", words_for(arithmetic.input_scales[0]), words_for(arithmetic.input_scales[1]));
}

OperationRow row_for(const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  OperationRow row{.name = std::string(name_of(arithmetic.kernel)), .summary = words_for(op.shape)};
  if (!is_elementwise(arithmetic.kernel))
    row.summary += fmt::format(" from {}, {}", words_for(ifm_extent(op)), window_words(arithmetic));
  row.summary += rearrangement_words(arithmetic) + (op.ofm.chained() ? ", chained" : "");
  const auto add = [&row](const char* name, std::string value) { row.details.push_back({name, std::move(value)}); };
  if (arithmetic.kernel != Kernel::Accumulators) add("ifm", operand_words(arithmetic.first, op.ifm, ifm_extent(op)));
  if (is_binary(arithmetic.kernel) || arithmetic.reads_second_map())
    add("ifm2", operand_words(arithmetic.second, op.ifm2, ifm2_extent(op)));
  add("ofm", words_for(op.ofm, ofm_extent(op)));
  if (has_weights(arithmetic.kernel)) {
    add("weights",
        words_for(op.weights) + (op.blocks.sparse ? ", 2:4 sparse" : "") + (op.blocks.fast ? ", fast decoder" : ""));
  }
  if (reads_scale_records(op)) add("records", words_for(op.scales));
  if (std::string words = operand_scale_words(arithmetic); !words.empty()) add("operands", std::move(words));
  const char* otherwise = reads_scale_records(op) ? "per channel" : "none";
  add("scale", fmt::format("{}, {} rounding", arithmetic.scale ? words_for(*arithmetic.scale) : otherwise,
                           words_for(arithmetic.rounding)));
  add("limits", output_words(arithmetic.output, op.table_slot));
  add("block", block_words(op));
  return row;
}

OperationRow row_for(const DmaTransfer& transfer) {
  const std::string destination = transfer.destination_region
                                      ? place(*transfer.destination_region, transfer.destination)
                                      : fmt::format("SHRAM + {:#x}", transfer.destination);
  OperationRow row{.name = "DMA",
                   .summary = fmt::format("{} bytes from {} to {}", transfer.length,
                                          place(transfer.source_region, transfer.source), destination)};
  if (transfer.dimensions > 1) {
    row.summary = fmt::format("{}x{} rows of {}", transfer.planes, transfer.rows, row.summary);
    row.details.push_back({"strides", fmt::format("source {} and {}, destination {} and {}", transfer.source_strides[0],
                                                  transfer.source_strides[1], transfer.destination_strides[0],
                                                  transfer.destination_strides[1])});
  }
  if (const std::optional<DmaIndices>& indices = transfer.indices) {
    row.details.push_back(
        {"indices", fmt::format("of the {}, up to {}, at {}", indices->of_source ? "source" : "destination",
                                indices->highest, place(indices->region, indices->address))});
  }
  return row;
}

OperationRow row_for(const Branch& branch) {
  return {
      .name = "BRANCH",
      .summary = fmt::format("to command {}{}", branch.target, branch.conditional ? " if the last result is odd" : "")};
}

OperationRow row_for(const Wait& wait) {
  return {.name = wait.queue == Wait::Queue::Dma ? "DMA_WAIT" : "KERNEL_WAIT",
          .summary = fmt::format("until at most {} unfinished", wait.unfinished)};
}

RegisterRow row_for(const Accelerator& accelerator, const Instruction& instruction) {
  RegisterRow row{instruction.offset, {instruction.words.begin(), instruction.words.end()}, "UNKNOWN"};
  if (instruction.format == nullptr) return row;
  const CommandFormat& format = *instruction.format;
  row.name = fmt::format("{}_{}", sets_register(format.mnemonic) ? "SET" : "OP", format.name);
  for (const BitField& field : format.fields) {
    if (field.width == 0) break;
    const int64_t value = read_field(accelerator, field, instruction.operand);
    if (format.fields[1].width != 0)
      row.operands += fmt::format("{}{}=", row.operands.empty() ? "" : " ", name_of(field.field));
    row.operands += field.field == Field::Address ? fmt::format("{:#x}", value) : std::to_string(value);
  }
  return row;
}

}  // namespace

OperationRow describe(const Command& command) {
  return std::visit([](const auto& alternative) { return row_for(alternative); }, command);
}

Disassembly disassemble(const Payload& payload) {
  const DecodedStream stream = decode(*payload.accelerator, payload.words);
  Disassembly listing{.violations = stream.violations};
  for (size_t index = 0; index < stream.commands.size(); ++index) {
    listing.operations.push_back(describe(stream.commands[index]));
    listing.operations.back().offset = stream.offsets[index];
  }
  size_t operation = 0;
  for (size_t position = 0; position < payload.words.size();) {
    RegisterRow row = row_for(*payload.accelerator, instruction_at(*payload.accelerator, payload.words, position));
    position += row.words.size();
    if (operation < stream.offsets.size() && stream.offsets[operation] < row.offset) ++operation;
    if (operation < stream.offsets.size()) row.operation = operation;
    listing.registers.push_back(std::move(row));
  }
  return listing;
}

std::string to_text(const Arithmetic& arithmetic) {
  std::string words = is_elementwise(arithmetic.kernel) ? operand_scale_words(arithmetic) : window_words(arithmetic);
  words += rearrangement_words(arithmetic);
  return fmt::format("{}{}{}{} rounding, limits {}", words, words.empty() ? "" : ", ",
                     arithmetic.scale ? "scale " + words_for(*arithmetic.scale) + ", " : "",
                     words_for(arithmetic.rounding), output_words(arithmetic.output, std::nullopt));
}

std::string to_text(const std::vector<OperationRow>& rows) {
  std::string listing;
  for (const OperationRow& row : rows) {
    listing += fmt::format("{:#08x}  {} {}\n", row.offset, row.name, row.summary);
    for (const Detail& detail : row.details)
      listing += fmt::format("            {:<9} {}\n", detail.name, detail.value);
  }
  return listing;
}

std::string to_text(const std::vector<RegisterRow>& rows) {
  std::string listing;
  for (const RegisterRow& row : rows) {
    const std::string second = row.words.size() > 1 ? fmt::format("{:08x}", row.words[1]) : "";
    const std::string command = row.operands.empty() ? row.name : fmt::format("{:<22} {}", row.name, row.operands);
    listing += fmt::format("{:#08x}  {:08x} {:8}  {}\n", row.offset, row.words[0], second, command);
  }
  return listing;
}

}  // namespace telltale::npu
