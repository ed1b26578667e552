#include "tests/support/npu_commands.hpp"

#include "engine/npu/emitter.hpp"
#include "engine/npu/payload.hpp"

namespace telltale::test {

npu::FeatureMap dense_map(int64_t base, Extent extent, DataType type) {
  const int64_t pixel = int64_t{extent.depth} * bytes_of(type);
  return {.type = type,
          .region = 1,
          .bases = {base},
          .width0 = extent.width,
          .height0 = extent.height,
          .height1 = extent.height,
          .stride_y = pixel * extent.width,
          .stride_x = pixel,
          .stride_c = bytes_of(type)};
}

npu::KernelOperation plain_operation(npu::Kernel kernel, DataType type, Extent shape) {
  npu::KernelOperation op{.arithmetic = {.kernel = kernel},
                          .shape = shape,
                          .ifm_depth = shape.depth,
                          .ifm = dense_map(0, shape, type),
                          .ofm = dense_map(2048, shape, type),
                          .blocks = {.block = {2, 2, 16}}};
  if (!has_weights(kernel)) op.arithmetic.scale = npu::Scale{};
  if (bits_of(type) < 32) {
    op.arithmetic.output.lowest = static_cast<int32_t>(lowest_of(type));
    op.arithmetic.output.highest = static_cast<int32_t>(highest_of(type));
  }
  const int input_end = bits_of(type) == 32 ? 10 : 6;
  op.blocks.ifm_end = is_elementwise(kernel) ? 22 : input_end;
  op.blocks.accumulators_start = is_elementwise(kernel) ? 22 : 14;
  if (is_elementwise(kernel) && bits_of(type) == 16) op.blocks.accumulator_bits = 40;
  if (is_binary(kernel)) {
    op.ifm2 = dense_map(1024, shape, type);
    op.blocks.ifm2_start = input_end;
  }
  if (kernel == npu::Kernel::ReduceSum) {
    op.shape.depth = 1;
    op.blocks.block.depth = 8;
    op.ofm = dense_map(2048, op.shape, type);
  }
  return op;
}

Operator npu_operator(Graph& graph, const std::vector<npu::Command>& commands, std::vector<TensorId> inputs,
                      std::vector<TensorId> outputs) {
  const Accelerator* accelerator = accelerator_named("ethos-u55-128");
  const Bytes payload = npu::write_payload({accelerator, npu::emit(*accelerator, commands).words});
  const auto bytes = [&graph](const char* name, size_t size, Bytes data = {}) {
    return graph.add(
        {.name = name, .type = DataType::UInt8, .shape = {static_cast<int32_t>(size)}, .data = std::move(data)});
  };
  inputs.insert(inputs.begin(),
                {bytes("commands", payload.size(), payload), bytes("constants", 16, std::vector<uint8_t>(16)),
                 bytes("scratch", 4096), bytes("cache", 1024)});
  return {.kind = OpKind::Custom,
          .inputs = std::move(inputs),
          .outputs = std::move(outputs),
          .source = std::make_shared<const SourceRecord>(SourceRecord{
              .type = "CUSTOM", .custom_code = "ethos-u", .custom_options = std::vector<uint8_t>{1, 4, 1}})};
}

}  // namespace telltale::test
