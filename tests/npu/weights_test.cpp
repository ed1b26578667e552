#include <cmath>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/npu/decoder.hpp"
#include "engine/npu/weights/decoder.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::npu {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Weights = std::vector<int16_t>;

constexpr size_t plenty = 1 << 26;

Weights decode_hex(const std::string& hex) {
  std::vector<uint8_t> bytes;
  for (size_t digit = 0; digit < hex.size(); digit += 2) bytes.push_back(std::stoi(hex.substr(digit, 2), nullptr, 16));
  return decode_weights(bytes, plenty);
}

/// Packs {value, width} pairs, and pads them with ones.
std::vector<uint8_t> pack(const std::vector<std::pair<unsigned, int>>& fields) {
  std::vector<uint8_t> bytes(32, 0xFF);
  size_t position = 0;
  for (const auto& [value, width] : fields) {
    for (int bit = 0; bit < width; ++bit, ++position) bytes[position / 8] ^= (~value >> bit & 1) << position % 8;
  }
  return bytes;
}

Weights bell_curve(std::mt19937& random, size_t count, double deviation, double zero_share) {
  Weights weights(count);
  std::normal_distribution<double> normal(0, deviation);
  std::bernoulli_distribution zero(zero_share);
  for (int16_t& weight : weights)
    weight = static_cast<int16_t>(zero(random) ? 0 : std::clamp(std::round(normal(random)), -255.0, 255.0));
  return weights;
}

TEST(WeightDecoder, ReadsStreamsThatVelaWrote) {
  EXPECT_EQ(decode_hex("06004015a40000ffffffffffffffffff"), Weights{5});
  EXPECT_EQ(decode_hex("6e00404002ed9c510f07f4ffffffffff"), (Weights{1, -1, 0, 2, 0, 0, -1, 1, 0, 0, 0, 1, -3, 0}));
  EXPECT_EQ(decode_hex("3e0068003407ca24f9ffffffffffffff"), (Weights{3, -4, 1, 0, -2, 5, 2, -1}));
  EXPECT_EQ(decode_hex("46005c038e3fbfb02212f6e901b0f8ff"), (Weights{255, -255, 100, -37, 12, -128, 64, 3, -200}));
  Weights sparse(62);
  sparse[20] = sparse[31] = 7;
  sparse[30] = -2;
  EXPECT_EQ(decode_hex("1300c012e42500cb0218f8ffffffffff"), sparse);
  EXPECT_EQ(decode_hex("40004401462f25e905800294f5ffffff"),
            (Weights{0, 1, 0, -1, 2, 0, 1, -9, 0, -2, 1, 0, -1, 0, 3, 0}));
  EXPECT_EQ(decode_hex("000040001000feefffffffffffffffffffff1fe0ffffffffffffffffffffffff"), Weights(100));
  EXPECT_EQ(decode_hex("29004001ac025a0b0108e2007000403693f95d10b598fbffffffffffffffffff"),
            (Weights{0, 1, 0, 0, -1, 0, 0, 0, 0,  1,   0,   0,    -1, 0,  0,   0,
                     0, 1, 0, 0, -1, 0, 0, 0, 90, -77, 103, -120, 66, 85, -99, 111}));
}

TEST(WeightDecoder, EnforcesTheLimits) {
  const auto refusal = [](const std::vector<uint8_t>& stream, const char* cause, size_t most = plenty) {
    EXPECT_THAT([&] { decode_weights(stream, most); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  // ZDIV, SLICELEN, WDIV, WTRUNC, NEWPAL, then DIROFS, PALSIZE, PALBITS.
  refusal(pack({{4, 3}, {0, 15}, {0, 3}, {0, 1}, {1, 1}}), "reserved");
  refusal(pack({{6, 3}, {0, 15}, {6, 3}, {0, 1}, {1, 1}}), "reserved");
  refusal(pack({{6, 3}, {0, 15}, {0, 3}, {0, 1}, {0, 1}}), "palette");
  refusal(pack({{6, 3}, {32767, 15}, {0, 3}, {0, 1}, {1, 1}}), "32767");
  refusal(pack({{6, 3}, {0, 15}, {0, 3}, {0, 1}, {1, 1}, {0, 13}, {0, 12}, {0, 3}, {0, 15}, {0, 3}, {0, 1}, {0, 1}}),
          "palette");
  refusal(pack({{6, 3}, {0, 15}, {0, 3}, {0, 1}, {1, 1}, {0, 13}, {2, 12}, {0, 1}}), "spare slot");
  refusal(pack({{6, 3}, {0, 15}, {0, 3}, {0, 1}, {1, 1}, {0, 13}}), "out of range");
  refusal(pack({{6, 3}, {0, 15}, {5, 3}, {0, 1}, {1, 1}, {0, 13}, {0xFF, 12}, {0xFF, 8}, {0, 5}}), "out of range");
  refusal(pack({{6, 3}, {0, 15}, {7, 3}, {0, 1}, {1, 1}, {0, 5}, {2, 5}, {0, 3}, {0, 6}, {3, 2}}), "out of range");
  refusal(pack({{7, 3}, {0, 1}}), "follows");
  refusal(std::vector<uint8_t>(15, 0xFF), "16 bytes");
  refusal(encode_weights(Weights(100)), "more than 99", 99);
  std::mt19937 random(1);
  std::vector<uint8_t> cut = encode_weights(bell_curve(random, 1000, 30, 0));
  cut.resize(160);
  refusal(cut, "end marker");
}

TEST(WeightDecoder, SurvivesDamage) {
  std::mt19937 random(2);
  int refused = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::vector<uint8_t> stream = encode_weights(bell_curve(random, 200, 1 + trial % 50, trial % 3 / 3.0));
    stream[random() % stream.size()] = static_cast<uint8_t>(random());
    refused += attempt([&] { return decode_weights(stream, 4096); }) ? 0 : 1;
  }
  EXPECT_GT(refused, 300);
}

TEST(WeightEncoder, RoundTripsEveryKindOfDistribution) {
  std::mt19937 random(3);
  std::vector<Weights> cases{
      {0}, {-255}, {255, -255}, Weights(100000), Weights(70000, 9), Weights(32767, -1), Weights(32768, 1)};
  cases.push_back(bell_curve(random, 200000, 1000, 0));
  cases.push_back(bell_curve(random, 300000, 20, 0.9999));
  for (int trial = 0; trial < 3000; ++trial) {
    Weights weights;
    const bool few_values = random() % 4 == 0;
    for (unsigned part = random() % 4; part < 4; ++part) {
      const Weights more = bell_curve(random, 1 + random() % 300, std::pow(2, random() % 10) / 3,
                                      random() % 3 == 0 ? random() % 101 / 100.0 : 0);
      for (const int16_t weight : more)
        weights.push_back(static_cast<int16_t>(few_values ? weight % (2 + trial % 16) * 15 : weight));
    }
    cases.push_back(weights);
  }
  for (size_t index = 0; index < cases.size(); ++index) {
    const std::vector<uint8_t> stream = encode_weights(cases[index]);
    ASSERT_TRUE(decode_weights(stream, plenty) == cases[index]) << "case " << index;
    ASSERT_TRUE(encode_weights(cases[index], Instructions::Portable) == stream) << "case " << index;
  }
}

TEST(WeightEncoder, RefusesWeightsOutOfRange) {
  EXPECT_THROW(encode_weights(Weights{256}), Error);
  EXPECT_THROW(encode_weights(Weights{0, -256}), Error);
}

/// Each weight stream of a one-core model, followed back through any DMA to the constants.
std::vector<ByteSpan> weight_streams(const Model& model) {
  std::vector<ByteSpan> streams;
  std::set<int64_t> seen;
  for (const NpuPartition& partition : npu_partitions(model)) {
    const Graph& graph = model.graphs[partition.subgraph];
    const ByteSpan constants = graph[graph.operators[partition.index]->inputs[ConstantsOperand]].data.span();
    std::vector<DmaTransfer> transfers;
    for (const Command& command : decode(*partition.payload.accelerator, partition.payload.words).commands) {
      if (const auto* transfer = std::get_if<DmaTransfer>(&command)) transfers.push_back(*transfer);
      const auto* op = std::get_if<KernelOperation>(&command);
      if (op == nullptr || !has_weights(op->arithmetic.kernel)) continue;
      ByteRange range = op->weights.ranges[0];
      const auto fetch = std::find_if(transfers.rbegin(), transfers.rend(), [&](const DmaTransfer& transfer) {
        return transfer.destination_region == op->weights.region && transfer.destination <= range.offset &&
               range.end() <= transfer.destination + transfer.length;
      });
      if (fetch != transfers.rend()) range.offset += fetch->source - fetch->destination;
      if (seen.insert(range.offset).second) streams.push_back(constants.subspan(range.offset, range.length));
    }
  }
  return streams;
}

TEST(WeightEncoder, BeatsVelaOnItsOwnStreams) {
  REQUIRE_CORPUS();
  const std::vector<std::string> names{
      "mlperf-ad",     "mlperf-kws",         "mlperf-resnet8",    "mlperf-vww",        "mlperf-streaming-ww",
      "person-detect", "mobilenet-v1-uint8", "mobilenet-v2-int8", "yolo-fastest-face", "ssd-mobilenet-v3"};
  double mean_ratio = 0;
  for (const std::string& name : names) {
    const Model model = read_tflite(read_file(test::corpus_case("models", name).vela.at("u55-256-size").file));
    double theirs = 0;
    double ours = 0;
    for (const ByteSpan stream : weight_streams(model)) {
      const Weights weights = decode_weights(stream, plenty);
      const std::vector<uint8_t> encoded = encode_weights(weights);
      ASSERT_TRUE(decode_weights(encoded, plenty) == weights) << name;
      theirs += static_cast<double>(stream.size());
      ours += static_cast<double>(encoded.size());
    }
    EXPECT_LT(ours, theirs) << name;
    mean_ratio += ours / theirs / static_cast<double>(names.size());
  }
  EXPECT_LE(mean_ratio, 0.98);
}

}  // namespace
}  // namespace telltale::npu
