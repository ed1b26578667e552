#include "engine/simulate/precedent.hpp"

namespace telltale::simulate {
namespace {

using npu::Layout;

void check_maps(const KernelOperation& op, Findings& notes) {
  // Arm's compiler copies 32-bit data as a narrower type, but keeps the stride.
  const bool copies =
      !is_u85(op) && op.arithmetic.kernel == Kernel::AveragePool && op.arithmetic.window == npu::Window{};
  const auto check = [&](const npu::FeatureMap& map) {
    if (map.chained() && map.layout != Layout::Nhcwb16)
      note_no_precedent(notes, "precedent.chain-format", text("engine", "a chained operand that is not NHCWB16"));
    if (map.in_memory() && map.layout == Layout::Nhwc && map.stride_c != bytes_of(map.type) &&
        !(copies && map.stride_c == 4)) {
      note_no_precedent(notes, "precedent.nhwc-stride-c",
                        text("engine", "an NHWC map whose STRIDE_C is not the size of an element"));
    }
  };
  if (op.arithmetic.reads_first_map()) check(op.ifm);
  if (op.arithmetic.reads_second_map()) check(op.ifm2);
  check(op.ofm);
}

void check_reduce_sum(const KernelOperation& op, Findings& notes) {
  if (is_u85(op) && op.ifm.zero_point != 0) {
    note_no_precedent(notes, "precedent.reduce-sum-zero-point",
                      text("engine", "a reduce-sum whose input has a zero point on the Ethos-U85"));
  }
  if (is_32_bit(op.ifm.type) && op.ifm.layout != Layout::Nhwc)
    note_no_precedent(notes, "precedent.reduce-sum-layout", text("engine", "a 32-bit reduce-sum of an NHCWB16 input"));
  if (is_u85(op) ? op.blocks.block.depth < 16 : op.blocks.block.depth > 8) {
    note_no_precedent(notes, "precedent.reduce-sum-block-depth",
                      text("engine", "a reduce-sum with blocks of this depth"));
  }
}

void check_u85_operation(const KernelOperation& op, const Setting& setting, Findings& notes) {
  if (op.ofm.chained() && static_cast<size_t>(op.ofm.region) != setting.place_in_chain) {
    note_no_precedent(notes, "precedent.chain-buffer-order",
                      text("engine", "a chain that takes its buffers in another order than 0, 1, 2"));
  }
  if (is_elementwise(op.arithmetic.kernel) && loads_first(op) && !op.ifm2.chained() &&
      setting.stated_depth != first_input_extent(op).depth) {
    note_no_precedent(notes, "precedent.elementwise-depth",
                      text("engine", "an elementwise operation whose IFM_DEPTH_M1 is not that of its input"));
  }
}

void check_u55_operation(const KernelOperation& op, Findings& notes) {
  const Kernel kernel = op.arithmetic.kernel;
  const bool from_16_bits = bits_of(op.ifm.type) == 16;
  if (is_elementwise(kernel) && from_16_bits && !is_32_bit(op.ofm.type) && op.blocks.accumulator_bits != 40) {
    note_no_precedent(notes, "precedent.elementwise-accumulator",
                      text("engine", "a 16-bit elementwise operation with 32-bit accumulators"));
  }
  if (kernel == Kernel::AveragePool && from_16_bits && is_32_bit(op.ofm.type))
    note_no_precedent(notes, "precedent.average-int16-to-int32", text("engine", "an average pool from int16 to int32"));
  if (kernel == Kernel::MaxPool && op.arithmetic.window.taps.area() == 1 && uses_table(op))
    note_no_precedent(notes, "precedent.max-pool-as-table-copy", text("engine", "a 1x1 max pool with a LUT"));
}

}  // namespace

void note_no_precedent(Findings& notes, std::string_view id, Text feature) {
  notes.report(id, text("engine", "No stream of Vela 5.1.0 has {feature}.")(feature));
}

void check_precedent(const KernelOperation& op, const Setting& setting, Findings& notes) {
  check_maps(op, notes);
  if (op.arithmetic.kernel == Kernel::ReduceSum) check_reduce_sum(op, notes);
  is_u85(op) ? check_u85_operation(op, setting, notes) : check_u55_operation(op, notes);
}

}  // namespace telltale::simulate
