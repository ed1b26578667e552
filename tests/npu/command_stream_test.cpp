#include <gmock/gmock.h>

#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/npu/disassembler.hpp"
#include "engine/npu/emitter.hpp"
#include "tests/support/npu_commands.hpp"
#include "tests/support/vela_files.hpp"

namespace telltale::npu {
namespace {

using test::plain_operation;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Words = std::vector<uint32_t>;

const Accelerator& u55() { return *accelerator_named("ethos-u55-128"); }
const Accelerator& two_cores() { return *accelerator_named("ethos-u65-512"); }

Words words_of(const std::vector<Command>& commands, const Accelerator& accelerator = u55()) {
  return emit(accelerator, commands).words;
}

std::vector<std::string_view> faults_of(const Words& words, const Accelerator& accelerator = u55()) {
  std::vector<std::string_view> rules;
  for (const Violation& violation : decode(accelerator, words).violations) rules.push_back(violation.rule);
  return rules;
}

/// With more words just before the one that starts the last command.
Words with_last_registers(Words words, const Words& more) {
  words.insert(words.end() - 2, more.begin(), more.end());
  return words;
}

std::vector<Command> varied_commands(const Accelerator& accelerator) {
  KernelOperation convolution = plain_operation(Kernel::Convolution, DataType::Int16);
  convolution.arithmetic.window = {.taps = {3, 5}, .stride = {3, 2}, .dilation = {1, 2}, .padding = {1, 4, 0, 3}};
  convolution.arithmetic.rounding = Rounding::Natural;
  convolution.ifm.bases = {16, 32, 48, 64};
  convolution.ifm.height1 = 2;
  convolution.ofm.stride_x = -32;
  convolution.blocks.order = WeightOrder::PartKernelFirst;
  convolution.blocks.accumulator_bits = 40;
  convolution.block_dependency = 2;
  for (int core = 0; core < accelerator.cores; ++core) {
    convolution.weights.ranges[core] = {int64_t{4096} << core, 320};
    convolution.scales.ranges[core] = {int64_t{160} * core, 160};
  }
  convolution.weights.region = 2;

  KernelOperation subtract = plain_operation(Kernel::Subtract, DataType::UInt8);
  subtract.arithmetic.operands = {OperandScaling::Mode::B, {0xF0000001, 11}, 7, Rounding::Natural};
  subtract.arithmetic.second = {.broadcast_width = true, .swapped = true};
  subtract.ifm2.zero_point = 200;
  subtract.ifm2.layout = Layout::Nhcwb16;

  KernelOperation lookup = plain_operation(Kernel::Multiply);
  lookup.arithmetic.second.scalar = -5;
  lookup.ifm2 = {.zero_point = -128};
  lookup.blocks.ifm2_start = 0;
  lookup.ofm.type = DataType::Int32;
  lookup.arithmetic.output = {Function::Table, DataType::Int8, -128, 127};
  lookup.table_slot = 4;

  KernelOperation resize = plain_operation(Kernel::AveragePool);
  resize.arithmetic.window.upscale = Upscale::Nearest;
  resize.arithmetic.output.function = Function::Sigmoid;

  return {DmaTransfer{0, 64, 2, 4096, 320},
          Wait{Wait::Queue::Dma, 0},
          convolution,
          subtract,
          Wait{Wait::Queue::Kernel, 1},
          DmaTransfer{0, 512, std::nullopt, 23552, 1024},
          lookup,
          resize,
          plain_operation(Kernel::LeadingZeros, DataType::Int32)};
}

TEST(Emitter, WritesArmsEncodings) {
  KernelOperation add = plain_operation(Kernel::Add, DataType::Int8, {1, 1, 24});
  add.ofm.bases[0] = 0x500;
  add.arithmetic.scale = {1U << 30, 31};
  const Words words = words_of({add});
  for (const Words& expected :
       std::vector<Words>{{0x00170113}, {0x00004010, 0x500}, {0x001F4024, 0x40000000}, {0x00010006, 0xFFFF0000}}) {
    EXPECT_NE(std::search(words.begin(), words.end(), expected.begin(), expected.end()), words.end()) << expected[0];
  }
}

TEST(Emitter, WritesOnlyTheRegistersThatChange) {
  KernelOperation moved = plain_operation(Kernel::MaxPool);
  moved.ofm.bases[0] += 16;
  const EmittedStream stream = emit(u55(), std::vector<Command>{plain_operation(Kernel::MaxPool), moved, moved});
  EXPECT_EQ(stream.extents[1], (ByteRange{stream.extents[0].end(), 12}));
  EXPECT_EQ(stream.extents[2].length, 4);
}

TEST(Emitter, RefusesWhatDoesNotFit) {
  const auto refusal = [](const auto& change, const char* words) {
    KernelOperation op = plain_operation(Kernel::MaxPool, DataType::UInt8);
    change(op);
    EXPECT_THAT([&] { words_of({op}); }, ThrowsMessage<Error>(HasSubstr(words)));
  };
  refusal([](KernelOperation& op) { op.shape.width = 65537; }, "OFM_WIDTH_M1");
  refusal([](KernelOperation& op) { op.ifm.bases[0] = int64_t{1} << 32; }, "IFM_BASE0");
  refusal([](KernelOperation& op) { op.ifm.bases[0] = -16; }, "IFM_BASE0");
  refusal([](KernelOperation& op) { op.ifm.zero_point = -1; }, "IFM_ZERO_POINT");
  refusal([](KernelOperation& op) { op.arithmetic.window.dilation.width = 3; }, "KERNEL_STRIDE");
  refusal([](KernelOperation& op) { op.arithmetic.scale->shift = 64; }, "OFM_SCALE");
  refusal([](KernelOperation& op) { op.ofm.type = DataType::Float32; }, "float32");
}

TEST(Decoder, GivesBackWhatWasEmitted) {
  for (const Accelerator& accelerator : accelerators()) {
    if (accelerator.family() != Family::U55) continue;
    const std::vector<Command> commands = varied_commands(accelerator);
    const EmittedStream emitted = emit(accelerator, commands);
    const DecodedStream decoded = decode(accelerator, emitted.words);
    EXPECT_TRUE(decoded.violations.empty()) << accelerator.name;
    ASSERT_EQ(decoded.commands.size(), commands.size());
    for (size_t index = 0; index < commands.size(); ++index) {
      EXPECT_TRUE(decoded.commands[index] == commands[index]) << accelerator.name << ", command " << index;
      EXPECT_EQ(decoded.offsets[index], emitted.extents[index].end() - 4);
    }
  }
}

TEST(Decoder, RoundTripsVelasStreams) {
  size_t commands = 0;
  for (const char* set : {"models", "ops"}) {
    for (const test::VelaFile& file : test::vela_files(set)) {
      for (const NpuPartition& partition : npu_partitions(read_tflite(read_file(file.result.file)))) {
        const Accelerator& accelerator = *partition.payload.accelerator;
        const DecodedStream first = decode(accelerator, partition.payload.words);
        const DecodedStream second = decode(accelerator, emit(accelerator, first.commands).words);
        EXPECT_TRUE(first.violations.empty() && second.violations.empty()) << file.label();
        EXPECT_TRUE(first.commands == second.commands) << file.label();
        commands += first.commands.size();
      }
    }
  }
  EXPECT_GT(commands, test::corpus_present() ? 10000U : 2000U);
}

TEST(Decoder, ReportsEachFaultOfEncoding) {
  const Words pool = words_of({plain_operation(Kernel::MaxPool)});
  EXPECT_THAT(faults_of(pool), ElementsAre());
  EXPECT_THAT(faults_of({}), ElementsAre("stream.stop"));
  EXPECT_THAT(faults_of({0xFFFF0000, 0x0011}), ElementsAre("stream.stop"));
  EXPECT_THAT(faults_of({0x4010}), ElementsAre("stream.unknown-command", "stream.stop"));
  EXPECT_THAT(faults_of({0x0005, 0xFFFF0000}), ElementsAre("stream.register-unset"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x0004})), ElementsAre("stream.unknown-command"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x4090, 0})), ElementsAre("stream.unknown-command"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x8001010F})), ElementsAre("stream.reserved-bits"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x00014000, 0})), ElementsAre("stream.reserved-bits"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x00020124})), ElementsAre("stream.reserved-value"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x00200122})), ElementsAre("stream.unsupported"));
  EXPECT_THAT(faults_of(with_last_registers(pool, {0x0001})), ElementsAre("stream.interrupt"));
  EXPECT_THAT(faults_of(pool, two_cores()), ElementsAre("stream.register-unset"));
  EXPECT_THAT(faults_of({0x0123, 0xFFFF0000}, two_cores()), ElementsAre("stream.parallel-mode"));
  EXPECT_THAT(faults_of(with_last_registers(words_of({DmaTransfer{0, 0, 1, 0, 16}}), {0x02000130})),
              ElementsAre("stream.unsupported"));
}

TEST(Decoder, KeepsEachFamilysCommandsApart) {
  const Words resize_scale{0x0001012A, 0xFFFF0000};
  EXPECT_THAT(faults_of(resize_scale), ElementsAre("stream.unknown-command"));
  EXPECT_THAT(faults_of(resize_scale, *accelerator_named("ethos-u85-256")), ElementsAre());
}

TEST(Payload, HasTheHeaderThatTheDriverExpects) {
  const std::vector<uint8_t> bytes = write_payload({&u55(), Words(0x10002, 7)});
  Words header(8);
  std::memcpy(header.data(), bytes.data(), 32);
  EXPECT_THAT(header, ElementsAre(0x31504F43, 0x00100001, 0x1807, 0x10066001, 5, 5, 5, 0x00020102));
  const Payload payload = read_payload(bytes);
  EXPECT_EQ(payload.accelerator, &u55());
  EXPECT_EQ(payload.words, Words(0x10002, 7));
}

Payload read_words(const Words& words) {
  return read_payload({reinterpret_cast<const uint8_t*>(words.data()), words.size() * 4});
}

TEST(Payload, ReadsCop2) {
  const Payload payload = read_words(
      {0x32504F43, 1, 52, 0, 1, 44, 36, 0x4D554556, 1, 20, 0x10006009, 0x10066001, 1, 0, 0, ~0U, 0xFFFF0000});
  EXPECT_EQ(payload.accelerator, &two_cores());
  EXPECT_THAT(payload.words, ElementsAre(0xFFFF0000));
}

TEST(Payload, RefusesWhatTheDriverWould) {
  const auto refusal = [](size_t position, uint32_t word, const char* cause) {
    Words words{0x31504F43, 0x00100001, 0x1807, 0x10066001, 5, 5, 5, 0x00010002, 0xFFFF0000};
    words[position] = word;
    EXPECT_THAT([&] { read_words(words); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  refusal(0, 0, "COP1");
  refusal(2, 0x1808, "configuration");
  refusal(3, 0x10100000, "architecture 1.1");
  refusal(4, 9, "unknown action");
  refusal(6, 0x00010002, "aligned");
  refusal(7, 0x00020002, "cut short");
  EXPECT_THROW(read_payload({}), Error);
}

TEST(Disassembler, ShowsOperationsAndTheRegistersThatLeadToThem) {
  const Disassembly listing = disassemble({&u55(), words_of(varied_commands(u55()))});
  const std::string operations = to_text(listing.operations);
  EXPECT_THAT(operations, HasSubstr("DMA 320 bytes from region 0 + 0x40 to region 2 + 0x1000"));
  EXPECT_THAT(operations, HasSubstr("CONV 4x4x16 from 11x8x16, 3x5 stride 3x2 dilation 1x2 pad top 1 left 4"));
  EXPECT_THAT(operations, HasSubstr("then the table in slot 4, indexed as int8"));
  EXPECT_THAT(to_text(listing.registers), testing::ContainsRegex("SET_OFM_STRIDE_X +-32\n"));

  std::vector<std::string> convolution;
  for (const RegisterRow& row : listing.registers) {
    if (row.operation == 2U) convolution.push_back(row.name);
  }
  EXPECT_THAT(convolution, Contains("SET_WEIGHT_BASE"));
  EXPECT_EQ(convolution.back(), "OP_CONV");
  EXPECT_EQ(listing.registers.back().operation, std::nullopt);
}

}  // namespace
}  // namespace telltale::npu
