#pragma once

#include <functional>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/npu/decoder.hpp"
#include "engine/simulate/footprint.hpp"
#include "engine/simulate/memory.hpp"
#include "engine/simulate/parameters.hpp"

namespace telltale::simulate {

/// Runs one command stream, and checks it against every rule that a device would punish in silence.
class Simulator {
 public:
  /// Checks what does not depend on the data. The regions' memory must outlive the simulator. Throws an Error if the
  /// stream is too large to simulate.
  Simulator(npu::DecodedStream stream, const Regions& regions, const Job& job = {});

  /// Runs the commands in order, leaving out those that break a rule too badly to have a result. `seed` chooses the
  /// junk in the table slots and in unused channels. `after` is called with the index of each command that ran.
  void run(uint64_t seed, const Job& job = {}, const std::function<void(size_t)>& after = {});

  const npu::DecodedStream& stream() const { return stream_; }
  const Regions& regions() const { return regions_; }
  /// From the checks, and from every run so far.
  const std::vector<npu::Violation>& violations() const { return violations_; }
  /// See unproven_modes and check_precedent. Runs add those that depend on the data.
  std::vector<npu::Violation> unproven() const;

  bool uses_region(int region) const { return used_regions_[region]; }
  /// The real addresses of all that the stream writes.
  const Footprint& written() const { return written_; }

 private:
  void check(const Job& job);
  void execute(size_t index, uint64_t seed, const Job& job);
  void execute(const npu::DmaTransfer& transfer, int64_t offset);
  /// Regions 0 to 2 of the result hold the operation's maps, which it points there, chained or not.
  Regions resolve_maps(KernelOperation& op);
  std::span<int64_t> accumulators_for(const KernelOperation& op);

  npu::DecodedStream stream_;
  Regions regions_;
  std::vector<bool> runnable_;
  std::array<bool, 8> used_regions_{};
  Footprint written_;
  std::vector<npu::Violation> violations_;
  std::vector<npu::Violation> precedent_;
  std::vector<npu::Violation> unproven_in_data_;
  TableMemory tables_{};
  std::array<std::vector<uint8_t>, 8> chain_buffers_;
  /// What the latest operation of a single block left.
  std::vector<int64_t> accumulators_;
  bool result_flag_ = false;
  WeightReader weight_reader_;
};

/// The elements of a map as they are now, dense. Nothing if it does not lie inside its region.
std::optional<std::vector<int32_t>> peek(const Regions& regions, const npu::FeatureMap& map, Extent extent);

}  // namespace telltale::simulate
