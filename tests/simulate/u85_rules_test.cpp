#include <gmock/gmock.h>

#include "engine/npu/weights/fast_format.hpp"
#include "tests/simulate/bench.hpp"

// Each case changes one thing in a legal stream, and names the rule that must then be reported.
namespace telltale::simulate {
namespace {

using npu::AccumulatorStart;
using npu::Command;
using npu::Storage;
using Commands = std::vector<Command>;

Bench u85() { return {.accelerator = accelerator_named("ethos-u85-256")}; }

KernelOperation operation(Kernel kernel, DataType type = DataType::Int8, Extent shape = {4, 4, 16}) {
  KernelOperation op = plain_operation(kernel, type, shape);
  op.arithmetic.family = Family::U85;
  op.arithmetic.output.clips = bits_of(type) < 32;
  const bool narrow = mixes_channels(kernel) || !is_8_bit(type);
  op.blocks = {.block = {4, 4, 16}, .micro_block = narrow ? Extent{2, 2, 8} : Extent{1, 2, 16}};
  if (kernel == Kernel::MatMul) op.ifm2 = dense_map(1024, {1, shape.depth, shape.depth}, type);
  if (is_resize(kernel)) {
    op.arithmetic.resize = {{{4}, {4}}};
    op.arithmetic.scale = {1, 16};
    op.blocks.block.height = 1;
  }
  if (is_arg_max(kernel)) {
    op.arithmetic.scale = {1, 16};
    op.arithmetic.rounding = npu::Rounding::Floor;
    op.ofm = dense_map(2048, shape, DataType::Int32);
  }
  if (kernel == Kernel::Accumulators) {
    op.arithmetic.start = AccumulatorStart::SecondInput;
    op.ifm2 = dense_map(1024, shape, DataType::Int32);
  }
  return op;
}

template <typename Change>
KernelOperation changed(KernelOperation op, Change change) {
  change(op);
  return op;
}

template <typename Change>
Commands one(Kernel kernel, Change change, DataType type = DataType::Int8) {
  return {changed(operation(kernel, type), change)};
}

/// Each member but the first reads the one before.
std::vector<KernelOperation> chain_of(size_t members, Kernel first = Kernel::SumPool, Kernel rest = Kernel::Absolute) {
  std::vector ops(members, operation(rest));
  ops.front() = operation(first);
  for (size_t index = 0; index + 1 < members; ++index) {
    ops[index].ofm = ops[index + 1].ifm = {
        .layout = npu::Layout::Nhcwb16, .region = static_cast<int>(index % 3), .storage = Storage::Chained};
  }
  return ops;
}

template <typename Change>
Commands chain(size_t members, Change change, Kernel first = Kernel::SumPool, Kernel rest = Kernel::Absolute) {
  std::vector<KernelOperation> ops = chain_of(members, first, rest);
  change(ops);
  return {ops.begin(), ops.end()};
}

npu::DmaTransfer gather() { return {1, 0, 1, 2048, 16, 2, 4, 1, {16}, {16}, npu::DmaIndices{true, 1, 1024, 7}}; }

/// A 1x1 convolution of 16 channels, whose depth-first stream has 64 weights for each.
KernelOperation convolution(Bench& bench, const std::vector<uint8_t>& stream) {
  KernelOperation op = operation(Kernel::Convolution);
  std::ranges::copy(stream, bench.constants.begin() + 160);
  op.scales.ranges[0] = {0, 160};
  op.weights.ranges[0] = {160, std::ssize(stream)};
  return op;
}

struct Case {
  const char* rule;
  Commands commands;
};

std::vector<Case> arithmetic_cases() {
  using enum Kernel;
  using Op = KernelOperation;
  const auto same = [](Op&) {};
  return {
      {"type.combination", one(SumPool, same, DataType::Int32)},
      {"type.combination", one(LeadingZeros, same)},
      {"type.combination", one(ArgMaxX, [](Op& op) { op.ofm.type = DataType::Int8; })},
      {"type.second-input", one(Add, [](Op& op) { op.ifm2 = dense_map(1024, op.shape, DataType::Int16); })},
      {"type.zero-point", one(
                              Add, [](Op& op) { op.ifm.zero_point = 1; }, DataType::Int16)},
      {"type.zero-point", one(
                              Add, [](Op& op) { op.ofm.zero_point = 128; }, DataType::Int16)},
      {"type.scalar", one(Add, [](Op& op) { op.arithmetic.first.scalar = op.arithmetic.second.scalar = 1; })},
      {"type.scalar", one(Add, [](Op& op) { op.ifm2.storage = Storage::None; })},
      {"type.accumulators", one(ReduceSum, [](Op& op) { op.blocks.accumulator_bits = 48; })},
      {"type.accumulators", one(Accumulators, [](Op& op) { op.blocks.accumulator_bits = 48; })},
      {"accumulators.start", one(Accumulators, [](Op& op) { op.arithmetic.start = AccumulatorStart::Reset; })},
      {"accumulators.kept", one(SumPool, [](Op& op) { op.arithmetic.start = AccumulatorStart::Kept; })},
      {"accumulators.kept", one(SumPool, [](Op& op) { op.ofm.storage = Storage::None, op.blocks.block.height = 2; })},
      {"accumulators.no-output", one(Add, [](Op& op) { op.ofm.storage = Storage::None; })},
      {"scale.missing", one(Maximum, [](Op& op) { op.arithmetic.scale.reset(); })},
      {"scale.undefined", one(AveragePool, [](Op& op) { op.arithmetic.scale = {3, 1}; })},
      {"scale.undefined", one(ArgMaxX, [](Op& op) { op.arithmetic.rounding = npu::Rounding::Natural; })},
      {"scale.undefined", one(ResizeNearest, [](Op& op) { op.arithmetic.scale = {2, 17}; })},
      {"scale.wide-operands", one(Multiply, [](Op& op) { op.arithmetic.input_scales[1].scale = {3, 0}; })},
      {"weights.format", one(MatMul, [](Op& op) { op.blocks.sparse = true; })},
      {"resize.range", one(ResizeNearest, [](Op& op) { op.arithmetic.resize[0].offset = 1; })},
      {"output.order", one(Add, [](Op& op) { op.arithmetic.reversal = npu::Reversal::Width; })},
      {"output.order", one(Add, [](Op& op) { op.arithmetic.transposition = npu::Transposition::Whc; })},
      {"output.limits", one(Add, [](Op& op) { op.arithmetic.output.lowest = 127, op.arithmetic.output.highest = 0; })},
      {"output.function",
       one(
           Add, [](Op& op) { op.arithmetic.output = {npu::Function::Tanh, {}, 0, 9}; }, DataType::Int16)},
      {"table.not-loaded",
       one(
           Add, [](Op& op) { op.arithmetic.output.function = npu::Function::Sigmoid; }, DataType::Int16)},
      {"window.size",
       one(AveragePool, [](Op& op) { op.arithmetic.window = {.taps = {9, 1}, .padding = {4, 0, 4, 0}}; })},
      {"window.size", one(ArgMaxX, [](Op& op) { op.arithmetic.window.taps = {2, 1}; })},
      {"overlap.input",
       one(SumPool, [](Op& op) { op.ofm.bases[0] = 0, op.arithmetic.reversal = npu::Reversal::Height; })},
      {"overlap.input", one(Add, [](Op& op) { op.ifm.bases[0] = 16, op.ofm.bases[0] = 0; })},
      {"overflow.division", one(Divide, same, DataType::Int32)},
      {"overflow.table-index", one(Add,
                                   [](Op& op) {
                                     op.ofm.zero_point = 127, op.ifm.zero_point = -9,
                                     op.arithmetic.output = {.function = npu::Function::Table, .clips = false};
                                   })},
      {"overflow.operand",
       one(Add, [](Op& op) { op.ifm.zero_point = 9, op.arithmetic.input_scales[0].scale = {1 << 30, 0}; })},
  };
}

std::vector<Case> block_and_order_cases() {
  using enum Kernel;
  using Op = KernelOperation;
  using Ops = std::vector<KernelOperation>;
  const auto same = [](Ops&) {};
  const Ops pair = chain_of(2);
  const Op reader = changed(operation(Absolute),
                            [](Op& op) { op.ifm.bases[0] = 2048, op.ofm.bases[0] = 3072, op.block_dependency = 1; });
  const auto dma = [](auto change) {
    npu::DmaTransfer transfer = gather();
    change(transfer);
    return Commands{transfer};
  };
  return {
      {"block.micro-block", one(SumPool, [](Op& op) { op.blocks.micro_block = {2, 2, 8}; })},
      {"block.micro-block", one(Add, [](Op& op) { op.blocks.micro_block = {4, 4, 2}; })},
      {"block.shape", one(SumPool, [](Op& op) { op.blocks.block.width = 3; })},
      {"block.depth", one(
                          SumPool, [](Op& op) { op.blocks.block.depth = 8; }, DataType::Int16)},
      {"block.too-large", one(SumPool, [](Op& op) { op.blocks.block = {16, 18, 16}; })},
      {"block.resize", one(ResizeNearest, [](Op& op) { op.blocks.block.width = 16; })},
      {"block.rearranged",
       one(SumPool, [](Op& op) { op.arithmetic.reversal = npu::Reversal::Depth, op.blocks.block.depth = 32; })},
      {"chain.length", chain(5, same)},
      {"chain.length", chain(3, same, Add, Add)},
      {"chain.member", chain(2, same, SumPool, MaxPool)},
      {"chain.member", chain(2, same, Accumulators)},
      {"chain.shape", chain(2, [](Ops& ops) { ops[1].blocks.block.height = 2; })},
      {"chain.input", chain(2, [](Ops& ops) { ops[1].ifm.region = 1; })},
      {"chain.input", chain(2, [](Ops& ops) { ops[1].ifm.type = DataType::Int16; })},
      {"overlap.input", chain(2, [](Ops& ops) { ops[1].ofm.bases[0] = 16; })},
      {"chain.unfinished", {pair[0]}},
      {"chain.interrupted", {pair[0], wait_for_kernels, pair[1]}},
      {"race.block-dependency", {operation(SumPool), reader}},
      {"race.branch", {operation(SumPool), npu::Branch{2}}},
      {"race.dma-wait", {gather(), reader}},
      {"memory.bounds", dma([](npu::DmaTransfer& transfer) { transfer.indices->highest = 256; })},
      {"memory.alignment", dma([](npu::DmaTransfer& transfer) { transfer.indices->address = 1026; })},
      {"dma.overlap", dma([](npu::DmaTransfer& transfer) { transfer.indices->address = 2048; })},
      {"dma.empty", dma([](npu::DmaTransfer& transfer) { transfer.rows = 0; })},
      {"dma.outside-tables", {npu::DmaTransfer{0, 0, std::nullopt, 2048, 256}}},
  };
}

TEST(U85Rules, TheUnchangedStreamsBreakNone) {
  using enum Kernel;
  for (const Kernel kernel :
       {Add, Maximum, Multiply, SumPool, AveragePool, ReduceSum, MatMul, ArgMaxX, Accumulators, ResizeNearest}) {
    EXPECT_EQ(u85().run({operation(kernel)}), Ids{}) << static_cast<int>(kernel);
  }
  const std::vector<KernelOperation> four = chain_of(4);
  EXPECT_EQ(u85().run({four.begin(), four.end()}), Ids{});
  EXPECT_EQ(u85().run({gather(), wait_for_dma, operation(SumPool), wait_for_kernels, npu::Branch{5}}), Ids{});
}

TEST(U85Rules, EachCanFail) {
  for (const std::vector<Case>& cases : {arithmetic_cases(), block_and_order_cases()}) {
    for (size_t index = 0; index < cases.size(); ++index) {
      EXPECT_THAT(u85().run(cases[index].commands), testing::Contains(cases[index].rule)) << "case " << index;
    }
  }
}

TEST(U85Rules, AnIndexBeyondItsLimitIsReported) {
  Bench bench = u85();
  bench.fill<int32_t>(1024, 4, 8);
  EXPECT_EQ(bench.run({gather()}), Ids{"overflow.index"});
}

TEST(U85Rules, WeightsAreHeldToTheirFormat) {
  std::vector<int16_t> weights(size_t{16} * 64);
  Bench bench = u85();
  EXPECT_EQ(bench.run({convolution(bench, npu::encode_weights(weights))}), Ids{});
  KernelOperation fast = convolution(bench, npu::encode_fast_weights(weights));
  fast.blocks.fast = true;
  EXPECT_EQ(bench.run({fast}), Ids{});
  bench.constants[161] = 1;
  EXPECT_EQ(bench.run({fast}), Ids{"weights.stream"});

  weights.resize(size_t{16} * 128);
  weights[0] = weights[1] = weights[2] = 1;
  KernelOperation sparse = convolution(bench, npu::encode_weights(weights));
  EXPECT_EQ(bench.run({sparse}), Ids{"weights.count"});
  sparse.blocks.sparse = true;
  EXPECT_EQ(bench.run({sparse}), Ids{"weights.sparsity"});
  bench.constants[7] = 128;
  EXPECT_THAT(bench.run({sparse}), testing::Contains("scale.record-shift"));
}

/// The rules that the decoder reports once the word of the last command with this code is changed.
Ids broken_by(const Commands& commands, npu::Mnemonic mnemonic,
              const std::function<void(std::span<uint32_t>)>& damage) {
  const Accelerator& accelerator = *u85().accelerator;
  std::vector<uint32_t> words = npu::emit(accelerator, commands).words;
  size_t last = 0;
  for (size_t position = 0; position < words.size();
       position += npu::instruction_at(accelerator, words, position).words.size()) {
    if (npu::instruction_at(accelerator, words, position).format->mnemonic == mnemonic) last = position;
  }
  damage(std::span(words).subspan(last));
  Ids broken;
  for (const npu::Violation& violation : npu::decode(accelerator, words).violations) broken.insert(violation.rule);
  return broken;
}

TEST(U85Rules, FaultsOfTheEncodingAreReported) {
  using M = npu::Mnemonic;
  using Words = std::span<uint32_t>;
  const std::vector<KernelOperation> pair = chain_of(2);
  const auto drop = [](Words words) { words[0] = 0x012F; };
  EXPECT_EQ(broken_by({operation(Kernel::Add), pair[0], pair[1]}, M::IfmWidth0, drop), Ids{"chain.registers"});
  EXPECT_EQ(broken_by({pair[0], pair[1], operation(Kernel::Add)}, M::IfmWidth0, drop), Ids{"chain.registers"});
  EXPECT_EQ(broken_by({operation(Kernel::ResizeNearest)}, M::ResizeXStep, [](Words words) { words[0] += 1 << 20; }),
            Ids{"resize.block-step"});
  EXPECT_EQ(broken_by({npu::Branch{1}}, M::Branch, [](Words words) { words[1] = 4; }), Ids{"branch.target"});
  EXPECT_THAT(broken_by({gather()}, M::DmaDestinationRegion, [](Words words) { words[0] |= 1 << 27; }),
              testing::Contains("dma.indices"));
  EXPECT_EQ(broken_by({operation(Kernel::Add)}, M::Activation, [](Words words) { words[0] |= 7 << 16; }),
            Ids{"table.types"});
}

TEST(U85Rules, ModesThatNoKnownStreamUsesAreNoted) {
  using Op = KernelOperation;
  const std::vector<Case> cases{
      {"unproven.upscale", one(Kernel::SumPool, [](Op& op) { op.arithmetic.window.upscale = npu::Upscale::Nearest; })},
      {"unproven.negative-stride", one(Kernel::SumPool, [](Op& op) { op.ofm.bases[0] += 192, op.ofm.stride_y = -64; })},
      {"unproven.right-tiles", one(Kernel::SumPool, [](Op& op) { op.ifm.width0 = 2; })},
      {"unproven.truncation", one(Kernel::Add, [](Op& op) { op.arithmetic.rounding = npu::Rounding::DoubleUpwards; })},
      {"unproven.matmul", {operation(Kernel::MatMul)}},
      {"unproven.arg-max", {operation(Kernel::ArgMaxY)}},
      {"unproven.dma-strides", {npu::DmaTransfer{1, 0, 1, 2048, 16, 2, 4, 1, {16}, {16}}}},
  };
  for (const Case& each : cases) {
    Bench bench = u85();
    EXPECT_EQ(bench.run(each.commands), Ids{}) << each.rule;
    EXPECT_EQ(bench.unproven, Ids{each.rule});
  }
}

/// Both streams are legal, and only the second has a note, which is this one.
void expect_no_precedent(std::string_view id, const Commands& usual, const Commands& unusual) {
  Bench bench = u85();
  EXPECT_EQ(bench.run(usual), Ids{}) << id;
  EXPECT_EQ(bench.unproven, Ids{}) << id;
  EXPECT_EQ(bench.run(unusual), Ids{}) << id;
  EXPECT_EQ(bench.unproven, Ids{id});
}

TEST(U85Precedent, ReduceSums) {
  using Op = KernelOperation;
  const Commands sum{operation(Kernel::ReduceSum)};
  expect_no_precedent("precedent.reduce-sum-zero-point", sum,
                      one(Kernel::ReduceSum, [](Op& op) { op.ifm.zero_point = -3; }));
  expect_no_precedent("precedent.reduce-sum-block-depth", sum,
                      one(Kernel::ReduceSum, [](Op& op) { op.blocks.block.depth = 8; }));
  const auto in_bricks = [](Op& op) { make_nhcwb16(op.ifm); };
  expect_no_precedent("precedent.reduce-sum-layout", one(Kernel::ReduceSum, in_bricks),
                      one(Kernel::ReduceSum, in_bricks, DataType::Int32));
}

TEST(U85Precedent, Chains) {
  using Ops = std::vector<KernelOperation>;
  const Commands usual = chain(4, [](Ops&) {});
  expect_no_precedent("precedent.chain-buffer-order", usual,
                      chain(2, [](Ops& ops) { ops[0].ofm.region = ops[1].ifm.region = 2; }));
  expect_no_precedent("precedent.chain-format", usual,
                      chain(2, [](Ops& ops) { ops[0].ofm.layout = npu::Layout::Nhwc; }));
  expect_no_precedent("precedent.chain-format", usual,
                      chain(2, [](Ops& ops) { ops[1].ifm.layout = npu::Layout::Nhwc; }));
}

TEST(U85Precedent, AnElementwiseOperationStatesItsDepth) {
  Bench bench = u85();
  const std::vector<uint32_t> words = npu::emit(*bench.accelerator, Commands{operation(Kernel::Add)}).words;
  EXPECT_EQ(bench.run_words(words), Ids{});
  EXPECT_EQ(bench.unproven, Ids{});
  // IFM_DEPTH_M1 goes from 15 to 7, or makes way for a write of BLOCKDEP.
  for (const uint32_t replacement : {0x00070104U, 0x0000012FU}) {
    std::vector<uint32_t> changed_words = words;
    std::ranges::replace(changed_words, 0x000F0104U, replacement);
    EXPECT_EQ(bench.run_words(changed_words), Ids{});
    EXPECT_EQ(bench.unproven, Ids{"precedent.elementwise-depth"});
  }
}

TEST(U85Branches, ALoopRunsUntilItsResultIsEvenAndAnEndlessOneIsRefused) {
  // Halves one element until it is even.
  KernelOperation halve = operation(Kernel::SumPool, DataType::Int8, {1, 1, 1});
  halve.ofm = halve.ifm;
  halve.arithmetic.scale = {1, 1};
  halve.arithmetic.rounding = npu::Rounding::Floor;
  Bench bench = u85();
  bench.arena[0] = 0b1100111;
  EXPECT_EQ(bench.run({halve, wait_for_kernels, npu::Branch{0, true}}), Ids{});
  EXPECT_EQ(bench.arena[0], 0b1100);
  EXPECT_THROW(bench.run({npu::Branch{0}}), Error);
}

TEST(FastWeights, AreReadInEachModeAndWrittenRaw) {
  std::vector<uint8_t> stream(64);
  stream[0] = 2;
  std::ranges::copy(std::array<uint8_t, 4>{0x06, 0x0E, 0x00, 0x70}, &stream[14]);
  std::ranges::copy(std::array<uint8_t, 2>{0x24, 0x03}, &stream[32]);
  EXPECT_THAT(npu::decode_fast_weights(stream, 5), testing::ElementsAre(3, -3, 0, 3, 7));
  for (const std::vector<int16_t>& weights : {std::vector<int16_t>{-128, 0, 127}, {-255, -9, 0}, {0, 200, 255}}) {
    EXPECT_EQ(npu::decode_fast_weights(npu::encode_fast_weights(weights), 3, true), weights);
  }
}

}  // namespace
}  // namespace telltale::simulate
