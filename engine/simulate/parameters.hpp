#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/simulate/findings.hpp"
#include "engine/simulate/geometry.hpp"
#include "engine/simulate/memory.hpp"

// Reads an operation's weights and scale records back from memory, as they are when it runs.
namespace telltale::simulate {

/// A convolution's filters are padded with zeros to these multiples, so that its inner loops have no ragged end.
constexpr int64_t filter_group = 4;
constexpr int64_t filter_length_step = 8;

struct Weights {
  /// A convolution's are [output][y][x][input], `filter_length` apart; a depthwise one's are [y][x][channel].
  std::vector<int16_t> values;
  int64_t filter_length = 0;
  /// Over the output channels, the largest sum of absolute weights.
  int64_t largest_sum = 0;
};

/// Stripes and later inferences meet the same streams again, so they are remembered by content.
class WeightReader {
 public:
  /// Null, with the reason in `findings`, if the streams do not hold what the operation needs.
  std::shared_ptr<const Weights> read(const Accelerator& accelerator, const KernelOperation& op, const Regions& regions,
                                      Findings& findings);

 private:
  std::unordered_map<std::string, std::shared_ptr<const Weights>> known_;
  size_t known_bytes_ = 0;
};

struct ChannelScale {
  int64_t bias = 0;
  npu::Scale scale;
};

/// One for each output channel: its record, or else the global scale, or else no scaling.
std::vector<ChannelScale> read_channel_scales(const Accelerator& accelerator, const KernelOperation& op,
                                              const Regions& regions, Findings& findings);

}  // namespace telltale::simulate
