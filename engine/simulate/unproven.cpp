#include "engine/simulate/unproven.hpp"

#include <algorithm>

#include "engine/simulate/accesses.hpp"
#include "engine/simulate/precedent.hpp"
#include "engine/simulate/rules.hpp"
#include "engine/simulate/workload.hpp"

namespace telltale::simulate {
namespace {

void note(Findings& findings, std::string_view id, Text feature) {
  findings.report(id, text("engine", "No stream that is known to work has {feature}.")(feature));
}

void note_map(const npu::FeatureMap& map, Extent extent, bool output, Findings& findings) {
  const bool bricks = map.layout == npu::Layout::Nhcwb16;
  if (map.type == DataType::UInt16) note(findings, "unproven.uint16", text("engine", "a uint16 feature map"));
  if (bricks && map.stride_x != brick_channels * bytes_of(map.type)) {
    note(findings, "unproven.brick-stride", text("engine", "NHCWB16 with another STRIDE_X than one brick"));
  }
  if (std::min(map.height0, extent.height) != std::min(map.height1, extent.height)) {
    note(findings, "unproven.tile-heights", text("engine", "left and right tiles of different heights"));
  }
  if ((bricks || !output) && (map.stride_y < 0 || (bricks ? map.stride_c : map.stride_x) < 0)) {
    note(findings, "unproven.negative-stride", text("engine", "a negative stride, other than for an NHWC output"));
  }
}

void note_window(const Accelerator& accelerator, const KernelOperation& op, Findings& findings) {
  const Kernel kernel = op.arithmetic.kernel;
  if (has_weights(kernel) && op.arithmetic.scale) {
    note(findings, "unproven.global-scale", text("engine", "a convolution without scale records"));
  }
  if (has_weights(kernel) && (vertical(op).reach() > 64 || vertical(op).reach() * horizontal(op).reach() > 4096)) {
    findings.report("unproven.kernel-size",
                    text("engine", "Arm documents no kernel that is more than 64 high or 4096 in area."));
  }
  if (kernel == Kernel::ReduceSum && uses_records(op)) {
    note(findings, "unproven.reduce-sum-records", text("engine", "a reduce-sum with scale records"));
  }
  if (kernel == Kernel::ReduceSum && accelerator.cores > 1 && op.ifm.layout != npu::Layout::Nhwc) {
    findings.report("unproven.reduce-sum-layout",
                    text("engine", "Arm has recorded a fault in reduce-sums of an NHCWB16 input on two cores."));
  }
  for (const Axis& axis : {vertical(op), horizontal(op)}) {
    // Arm's compiler pads by up to a whole window in resizes, transposed convolutions and folded PADs.
    if (std::max(axis.pad_before, axis.pad_after) >
        (upscales(op) || has_weights(kernel) ? axis.reach() - 1 : axis.reach() / 2)) {
      note(findings, "unproven.padding", text("engine", "so much padding for its window"));
    }
  }
}

void note_elementwise(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const Kernel kernel = arithmetic.kernel;
  const DataType type = op.ifm.type;
  if (is_wide(op) && !is_32_bit(type) && arithmetic.scale.value_or(npu::Scale{}).multiplier != 1) {
    note(findings, "unproven.wide-multiplier", text("engine", "a multiplier for a 32-bit output of narrower inputs"));
  }
  if (kernel == Kernel::Absolute && type != DataType::Int8 && type != DataType::Int16) {
    note(findings, "unproven.abs-type", text("engine", "ABS of another type than int8 or int16"));
  }
  if (kernel == Kernel::LeakyRelu && type != DataType::Int16) {
    note(findings, "unproven.leaky-relu-type", text("engine", "LRELU of another type than int16"));
  }
  if ((kernel == Kernel::Minimum || kernel == Kernel::Maximum) && op.ifm.zero_point != op.ofm.zero_point) {
    note(findings, "unproven.min-max-zero-points", text("engine", "MIN or MAX that changes the zero point"));
  }
  const npu::OperandScaling& operands = arithmetic.operands;
  if (operands.mode == npu::OperandScaling::Mode::Both && (operands.a.multiplier & 0xFFFF) != operands.b) {
    note(findings, "unproven.operand-multipliers", text("engine", "different 16-bit multipliers for the operands"));
  }
}

void note_u85_map(const npu::FeatureMap& map, Extent extent, Findings& findings) {
  if (map.type == DataType::UInt16) note(findings, "unproven.uint16", text("engine", "a uint16 feature map"));
  if (!map.in_memory()) return;
  if (map.stride_y < 0 || (map.layout == npu::Layout::Nhcwb16 ? map.stride_c : map.stride_x) < 0) {
    note(findings, "unproven.negative-stride", text("engine", "a negative stride on the Ethos-U85"));
  }
  if (extent.width > map.width0)
    note(findings, "unproven.right-tiles", text("engine", "tiles side by side on the Ethos-U85"));
}

void note_u85_operation(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const Kernel kernel = arithmetic.kernel;
  if (arithmetic.reads_first_map()) note_u85_map(op.ifm, first_input_extent(op), findings);
  if (arithmetic.reads_second_map()) note_u85_map(op.ifm2, second_input_extent(op), findings);
  note_u85_map(op.ofm, stored_extent(op), findings);
  if (arithmetic.rounding == npu::Rounding::Truncate || arithmetic.rounding == npu::Rounding::DoubleUpwards) {
    note(findings, "unproven.truncation", text("engine", "rounding towards zero, or asymmetric double rounding"));
  }
  if (upscales(op)) note(findings, "unproven.upscale", text("engine", "IFM_UPSCALE on the Ethos-U85"));
  if (kernel == Kernel::MatMul && (op.shape.height > 1 || uses_records(op))) {
    note(findings, "unproven.matmul", text("engine", "a matrix product with several rows or with scale records"));
  }
  if (kernel == Kernel::ArgMaxY || (kernel == Kernel::ArgMaxX && !is_8_bit(op.ifm.type))) {
    note(findings, "unproven.arg-max", text("engine", "ARGMAX down the height, or of 16-bit values"));
  }
  if (kernel == Kernel::Accumulators && arithmetic.start == npu::AccumulatorStart::Kept) {
    note(findings, "unproven.kept-output", text("engine", "POOL NONE of accumulators that were kept"));
  }
  if (uses_table(op) && is_8_bit(activation_type_of(op)) && bits_of(op.ofm.type) == 16) {
    note(findings, "unproven.table-types", text("engine", "a LUT from 8 bits to 16"));
  }
  if ((op.ifm.chained() || op.ifm2.chained()) && arithmetic.rearranges()) {
    note(findings, "unproven.chain-transposition", text("engine", "a chain whose output is transposed"));
  }
}

void note_transfer(const Accelerator& accelerator, const npu::DmaTransfer& transfer, Findings& findings) {
  if (accelerator.family() == Family::U55 && (transfer.source | transfer.destination | transfer.length) % 16 != 0) {
    note(findings, "unproven.dma-alignment", text("engine", "a DMA that is not aligned to 16 bytes"));
  }
  const auto backwards = [](const std::array<int64_t, 2>& strides) { return strides[0] < 0 || strides[1] < 0; };
  if ((transfer.dimensions > 1 && !transfer.indices) || backwards(transfer.source_strides) ||
      backwards(transfer.destination_strides)) {
    note(findings, "unproven.dma-strides", text("engine", "a strided DMA without indices, or with a negative stride"));
  }
}

void note_operation(const Accelerator& accelerator, const KernelOperation& op, Findings& findings) {
  if (is_u85(op)) return note_u85_operation(op, findings);
  const npu::Arithmetic& arithmetic = op.arithmetic;
  note_map(op.ifm, first_input_extent(op), false, findings);
  if (arithmetic.reads_second_map()) note_map(op.ifm2, second_input_extent(op), false, findings);
  note_map(op.ofm, op.shape, true, findings);
  if (arithmetic.rounding == npu::Rounding::Truncate || arithmetic.operands.rounding == npu::Rounding::Truncate) {
    note(findings, "unproven.truncation", text("engine", "rounding towards zero"));
  }
  const DataType index = activation_type_of(op);
  if (uses_table(op) &&
      (arithmetic.output.lowest != lowest_of(index) || arithmetic.output.highest != highest_of(index))) {
    note(findings, "unproven.table-limits", text("engine", "limits that narrow a LUT's index"));
  }
  if (is_elementwise(arithmetic.kernel)) return note_elementwise(op, findings);
  note_window(accelerator, op, findings);
}

/// Tells weights that operations have written from those that were there before, or that a DMA has brought.
class WeightSources {
 public:
  void add(const npu::DmaTransfer& transfer, const RegionBases& bases) {
    if (!transfer.destination_region || transfer.dimensions > 1) return;
    const int64_t start = bases[*transfer.destination_region] + transfer.destination;
    fetched_.add(Footprint(std::vector{Span{start, start + transfer.length}}));
  }

  /// Whether the operation's weights or scales come from an earlier one.
  bool add(const KernelOperation& op, const Accesses& accesses) {
    const auto is_fetched = [&](Span wanted) {
      return std::ranges::any_of(fetched_.runs(),
                                 [&](Span run) { return run.begin <= wanted.begin && wanted.end <= run.end; });
    };
    const bool computed = std::ranges::any_of(accesses.parameters.runs(),
                                              [&](Span run) { return written_.meets(run) && !is_fetched(run); });
    if (!op.ofm.in_memory() || accesses.output.runs().empty()) return computed;
    if (fetched_.meets(accesses.output)) fetched_ = without(fetched_, accesses.output);
    written_.add(Footprint(std::vector{Span{accesses.output.runs().front().begin, accesses.output.runs().back().end}}));
    return computed;
  }

 private:
  static Footprint without(const Footprint& whole, const Footprint& holes) {
    std::vector<Span> rest;
    for (Span run : whole.runs()) {
      auto hole = std::ranges::upper_bound(holes.runs(), run.begin, {}, &Span::end);
      for (; hole != holes.runs().end() && hole->begin < run.end; run.begin = (hole++)->end) {
        if (hole->begin > run.begin) rest.push_back({run.begin, hole->begin});
      }
      if (run.begin < run.end) rest.push_back(run);
    }
    return Footprint(std::move(rest));
  }

  Footprint fetched_;
  /// From the first byte to the last of each output.
  Footprint written_;
};

}  // namespace

std::vector<npu::Violation> unproven_modes(const npu::DecodedStream& stream) {
  std::vector<npu::Violation> modes;
  for (const int64_t offset : stream.counter_switches) {
    Findings findings(modes, offset);
    note(findings, "unproven.counters", text("engine", "a PMU_MASK command"));
  }

  // The stream alone does not say where its regions lie, so they are taken to be apart.
  RegionBases bases;
  for (size_t region = 0; region < bases.size(); ++region) bases[region] = static_cast<int64_t>(region) << 59;
  Workload workload;
  Footprint previous_output;
  WeightSources sources;
  for (size_t index = 0; index < stream.commands.size(); ++index) {
    Findings findings(modes, stream.offsets[index]);
    const npu::Command& command = stream.commands[index];
    if (const auto* transfer = std::get_if<npu::DmaTransfer>(&command)) {
      note_transfer(*stream.accelerator, *transfer, findings);
      sources.add(*transfer, bases);
    }
    const auto* op = std::get_if<KernelOperation>(&command);
    if (op == nullptr) continue;
    note_operation(*stream.accelerator, *op, findings);

    workload.add(*op);
    Accesses accesses = accesses_of(*stream.accelerator, *op, bases);
    if (overlaps_with_a_shift(*op, bases, accesses)) {
      note(findings, "unproven.overlap",
           text("engine", "an output that overlaps its input other than element for element"));
    }
    if (previous_output.meets(accesses.parameters)) {
      note(findings, "unproven.computed-weights", text("engine", "weights or scales that the operation before writes"));
    }
    if (sources.add(*op, accesses))
      note_no_precedent(findings, "precedent.live-weights",
                        text("engine", "weights or scales that an operation has written"));
    previous_output = std::move(accesses.output);
  }
  return modes;
}

}  // namespace telltale::simulate
