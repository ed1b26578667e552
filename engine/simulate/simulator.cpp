#include "engine/simulate/simulator.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/simulate/chains.hpp"
#include "engine/simulate/feature_map.hpp"
#include "engine/simulate/kernels.hpp"
#include "engine/simulate/precedent.hpp"
#include "engine/simulate/races.hpp"
#include "engine/simulate/rules.hpp"
#include "engine/simulate/unproven.hpp"
#include "engine/simulate/workload.hpp"

namespace telltale::simulate {
namespace {

/// Enough to repay starting a thread, and little enough that Cancel answers at once.
constexpr double effort_per_band = 2e6;

/// The union of many footprints, merged only now and then so that a long stream does not take quadratic time.
class FootprintUnion {
 public:
  void add(const Footprint& footprint) {
    pending_.insert(pending_.end(), footprint.runs().begin(), footprint.runs().end());
    if (pending_.size() > 1024 + merged_.runs().size()) merge();
  }
  Footprint take() {
    merge();
    return std::move(merged_);
  }

 private:
  void merge() { merged_.add(Footprint(std::exchange(pending_, {}))); }

  std::vector<Span> pending_;
  Footprint merged_;
};

void report(const Incidents& incidents, const KernelOperation& op, Findings& findings, Findings& doubts) {
  if (incidents.long_shift) {
    doubts.report("unproven.long-shift",
                  text("engine", "No stream that is known to work shifts by more than 31 bits."));
  }
  if (incidents.saturated_product) {
    doubts.report("unproven.saturated-product",
                  text("engine", "A MUL saturates its 32-bit result. Only older versions of Vela rely on that."));
  }
  if (incidents.wide_biased_sum) {
    doubts.report(
        "unproven.biased-sum",
        text("engine", "A sum with its bias exceeds 40 bits. The simulator keeps every bit; a device may not."));
  }
  if (incidents.accumulator_overflow) {
    findings.report("overflow.accumulator",
                    text("engine", "A sum overflows the {bits}-bit accumulators.")(op.blocks.accumulator_bits));
  }
  if (incidents.sum_overflow) findings.report("overflow.sum", text("engine", "An ADD or SUB overflows 32 bits."));
  if (incidents.output_overflow)
    findings.report("overflow.output", text("engine", "A result overflows the 32-bit output."));
  if (incidents.table_overflow)
    findings.report("overflow.table", text("engine", "A LUT gives a result outside int16."));
  if (incidents.operand_overflow)
    findings.report("overflow.operand", text("engine", "A scaled operand overflows 32 bits."));
  if (incidents.table_index_out_of_range)
    findings.report("overflow.table-index", text("engine", "A LUT's index lies outside its type."));
  if (incidents.division_by_zero) findings.report("overflow.division", text("engine", "A DIV divides by zero."));
  if (incidents.shift_out_of_range)
    findings.report("overflow.shift", text("engine", "A shift's amount is out of range."));
}

}  // namespace

Simulator::Simulator(npu::DecodedStream stream, const Regions& regions, const Job& job)
    : stream_(std::move(stream)), regions_(regions), violations_(stream_.violations) {
  check(job);
}

void Simulator::check(const Job& job) {
  const Accelerator& accelerator = *stream_.accelerator;
  RegionBases bases;
  std::transform(regions_.begin(), regions_.end(), bases.begin(),
                 [](const Region& region) { return region.address(); });
  RaceDetector races(accelerator, bases);
  Workload workload;
  ChainCheck chains(bases);
  FootprintUnion written;

  const auto check_operation = [&](const KernelOperation& op, int64_t offset, Findings& findings) {
    Findings notes(precedent_, offset);
    for (const npu::FeatureMap* map : {&op.ifm, &op.ifm2, &op.ofm})
      used_regions_[map->in_memory() ? map->region : 0] = true;
    used_regions_[op.weights.region] = used_regions_[op.scales.region] = true;
    is_u85(op) ? check_u85_arithmetic(op, findings) : check_arithmetic(op, findings);
    check_window(op, findings);
    // The first member of a chain decides its block.
    if (chains.length() == 0) is_u85(op) ? check_u85_blocks(op, findings) : check_blocks(accelerator, op, findings);
    chains.check(op, findings);
    if (!findings.rejected()) check_addresses(accelerator, op, regions_, findings);
    if (findings.rejected()) return chains.abandon();
    const auto stated_depth = stream_.stated_depths.find(offset);
    check_precedent(op, {chains.length(), stated_depth != stream_.stated_depths.end() ? stated_depth->second : 0},
                    notes);
    workload.add(op);
    Accesses accesses = accesses_of(accelerator, op, bases);
    check_overlap(op, bases, accesses, findings);
    written.add(accesses.output);
    if (std::optional<Chain> chain = chains.add(op, std::move(accesses), findings)) {
      races.issue(chain->members, offset, std::move(chain->accesses), findings, notes);
    }
  };
  const auto check_transfer = [&](const npu::DmaTransfer& transfer, int64_t offset, Findings& findings) {
    used_regions_[transfer.source_region] = used_regions_[transfer.destination_region.value_or(0)] = true;
    if (transfer.indices) used_regions_[transfer.indices->region] = true;
    check_addresses(accelerator, transfer, regions_, findings);
    if (findings.rejected()) return;
    workload.add(transfer);
    Accesses accesses = accesses_of(accelerator, transfer, bases);
    written.add(accesses.output);
    races.issue_transfer(offset, std::move(accesses), findings);
  };

  std::vector<bool> is_target(stream_.commands.size() + 1);
  for (const npu::Command& command : stream_.commands) {
    if (const auto* branch = std::get_if<npu::Branch>(&command)) is_target.at(branch->target) = true;
  }
  for (size_t index = 0; index < stream_.commands.size(); ++index) {
    job.checkpoint();
    const npu::Command& command = stream_.commands[index];
    const int64_t offset = stream_.offsets[index];
    Findings findings(violations_, offset);
    if (is_target[index]) {
      races.reach_target();
      chains.interrupt(findings);
    }
    chains.pass(command, findings);
    if (std::holds_alternative<npu::Branch>(command)) races.branch(findings);
    if (const auto* op = std::get_if<KernelOperation>(&command)) check_operation(*op, offset, findings);
    if (const auto* transfer = std::get_if<npu::DmaTransfer>(&command)) check_transfer(*transfer, offset, findings);
    if (const auto* wait = std::get_if<npu::Wait>(&command)) races.wait(*wait, findings);
    runnable_.push_back(!findings.rejected());
  }
  Findings at_end(violations_, stream_.offsets.empty() ? 0 : stream_.offsets.back());
  chains.interrupt(at_end);
  written_ = written.take();
}

void Simulator::run(uint64_t seed, const Job& job, const std::function<void(size_t)>& after) {
  fill_with_junk(tables_, seed);
  // Loops can repeat without end what the checks counted once.
  Workload workload;
  for (size_t next = 0; next < stream_.commands.size();) {
    job.checkpoint();
    const size_t index = next++;
    if (!runnable_[index]) continue;
    const npu::Command& command = stream_.commands[index];
    if (const auto* op = std::get_if<KernelOperation>(&command)) {
      workload.add(*op);
      execute(index, scramble(seed + index), job);
    } else if (const auto* transfer = std::get_if<npu::DmaTransfer>(&command)) {
      workload.add(*transfer);
      execute(*transfer, stream_.offsets[index]);
    } else if (const auto* branch = std::get_if<npu::Branch>(&command);
               branch != nullptr && (!branch->conditional || result_flag_)) {
      workload.add(*branch);
      next = branch->target;
    }
    if (after) after(index);
  }
}

void Simulator::execute(const npu::DmaTransfer& transfer, int64_t offset) {
  uint8_t* destination = transfer.destination_region
                             ? regions_[*transfer.destination_region].writable_data() + transfer.destination
                             : tables_.data() + (transfer.destination - table_memory_address(*stream_.accelerator));
  const uint8_t* source = regions_[transfer.source_region].data() + transfer.source;
  for (int64_t plane = 0; plane < transfer.planes; ++plane) {
    for (int64_t row = 0; row < transfer.rows; ++row) {
      int64_t from = row;
      int64_t to = row;
      if (const std::optional<npu::DmaIndices>& indices = transfer.indices) {
        const int64_t place = indices->address + 4 * row + plane * (int64_t{4} * transfer.rows + indices->plane_gap);
        const auto index = load<int32_t>(regions_[indices->region].data() + place);
        if (index < 0 || index > indices->highest) {
          Findings(violations_, offset)
              .report("overflow.index",
                      text("engine", "The DMA's index {index} lies outside 0 to {highest}.")(index, indices->highest));
          continue;
        }
        (indices->of_source ? from : to) = index;
      }
      std::memmove(destination + to * transfer.destination_strides[0] + plane * transfer.destination_strides[1],
                   source + from * transfer.source_strides[0] + plane * transfer.source_strides[1], transfer.length);
    }
  }
}

Regions Simulator::resolve_maps(KernelOperation& op) {
  Regions regions;
  int region = 0;
  for (npu::FeatureMap* map : {&op.ifm, &op.ifm2, &op.ofm}) {
    regions[region] = regions_[map->region];
    if (map->chained()) {
      std::vector<uint8_t>& buffer = chain_buffers_[map->region];
      const int64_t pixel = int64_t{op.shape.depth} * bytes_of(map->type);
      // Room for the widest type, so that a buffer which is both read and written never moves.
      buffer.resize(op.shape.volume() * sizeof(int64_t));
      regions[region] = Region::writable(buffer);
      *map = {map->type,       npu::Layout::Nhwc, map->zero_point,        0,    {}, op.shape.width,
              op.shape.height, op.shape.height,   pixel * op.shape.width, pixel};
    }
    map->region = region++;
  }
  return regions;
}

std::span<int64_t> Simulator::accumulators_for(const KernelOperation& op) {
  // Only a single block can be kept.
  if (block_count(op) > 1) return {};
  accumulators_.resize(op.shape.volume());
  return accumulators_;
}

void Simulator::execute(size_t index, uint64_t seed, const Job& job) {
  const Accelerator& accelerator = *stream_.accelerator;
  KernelOperation op = std::get<KernelOperation>(stream_.commands[index]);
  const Regions maps = resolve_maps(op);
  Findings findings(violations_, stream_.offsets[index]);
  Findings doubts(unproven_in_data_, stream_.offsets[index]);
  Incidents incidents;
  if (destroys_tables(accelerator, op)) fill_with_junk(tables_, seed);
  RowKernel kernel;
  if (is_elementwise(op.arithmetic.kernel)) {
    kernel = elementwise_kernel(op, maps, incidents);
  } else {
    const std::vector<ChannelScale> scales = read_channel_scales(accelerator, op, regions_, findings);
    const auto weights =
        has_weights(op.arithmetic.kernel) ? weight_reader_.read(accelerator, op, regions_, findings) : nullptr;
    if (findings.rejected()) return;
    kernel = weights                                  ? convolution_kernel(op, maps, weights)
             : op.arithmetic.kernel == Kernel::MatMul ? matmul_kernel(op, maps)
             : is_resize(op.arithmetic.kernel)        ? resize_kernel(op, maps)
                                                      : pooling_kernel(op, maps);
    if (is_u85(op)) kernel = with_start(std::move(kernel), op, maps, accumulators_for(op));
    kernel = with_scaling(std::move(kernel), op, scales, incidents);
    RangeWatch biases;
    for (const ChannelScale& channel : scales) biases.see(channel.bias);
    if (biases.exceeds(32) && !is_u85(op)) {
      doubts.report("unproven.wide-bias", text("engine", "No stream that is known to work has a bias beyond 32 bits."));
    }
  }

  const int64_t height = op.shape.height;
  const int64_t bands = std::clamp(static_cast<int64_t>(effort_of(op) / effort_per_band), int64_t{1}, height);
  parallel_for(job, bands, [&](size_t band) {
    std::vector<int64_t> row(int64_t{op.shape.width} * op.shape.depth);
    const auto first_row = [&](size_t of_band) { return static_cast<int64_t>(of_band) * height / bands; };
    for (int64_t y = first_row(band); y < first_row(band + 1); ++y) {
      kernel(y, row);
      if (op.ofm.storage == npu::Storage::None) continue;
      apply_output_stage(op, tables_, row, incidents);
      scatter_row(maps, op, y, row, seed);
      if (y == 0) result_flag_ = (row[0] & 1) != 0;
    }
  });
  report(incidents, op, findings, doubts);
}

std::vector<npu::Violation> Simulator::unproven() const {
  npu::DecodedStream runnable{.accelerator = stream_.accelerator, .counter_switches = stream_.counter_switches};
  for (size_t index = 0; index < stream_.commands.size(); ++index) {
    if (!runnable_[index]) continue;
    runnable.commands.push_back(stream_.commands[index]);
    runnable.offsets.push_back(stream_.offsets[index]);
  }
  std::vector<npu::Violation> modes = unproven_modes(runnable);
  modes.insert(modes.end(), precedent_.begin(), precedent_.end());
  modes.insert(modes.end(), unproven_in_data_.begin(), unproven_in_data_.end());
  return modes;
}

std::optional<std::vector<int32_t>> peek(const Regions& regions, const npu::FeatureMap& map, Extent extent) {
  if (map.region < 0 || map.region >= std::ssize(regions) || std::min({extent.height, extent.width, extent.depth}) < 1)
    return {};
  const Span range = offset_range(map, extent);
  if (range.begin < 0 || range.end > regions[map.region].size()) return {};
  npu::FeatureMap raw = map;
  raw.zero_point = 0;
  const Volume<int32_t> volume = gather<int32_t>(regions, raw, extent);
  return std::vector<int32_t>(volume.pixel(0, 0), volume.pixel(0, 0) + extent.volume());
}

}  // namespace telltale::simulate
