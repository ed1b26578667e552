#include "engine/simulate/accesses.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

Footprint one_run(int64_t begin, int64_t length) { return Footprint({{begin, begin + length}}); }

/// Finds a block that reads what an earlier block has written.
bool reads_its_own_output(const KernelOperation& op, const RegionBases& bases) {
  struct Written {
    Span bytes;
    int64_t block;
  };
  const int64_t blocks = block_count(op);
  std::vector<Written> written;
  for (int64_t block = 0; block < blocks; ++block) {
    const Footprint output(op.ofm, bases[op.ofm.region], block_at(op, block));
    for (const Span run : output.runs()) written.push_back({run, block});
  }
  std::sort(written.begin(), written.end(),
            [](const Written& a, const Written& b) { return a.bytes.end < b.bytes.end; });

  for (int64_t block = 1; block < blocks; ++block) {
    const Box output = block_at(op, block);
    const Footprint inputs = inputs_for(op, bases, first_input_for(op, output), output);
    for (const Span run : inputs.runs()) {
      auto next = std::partition_point(written.begin(), written.end(),
                                       [run](const Written& entry) { return entry.bytes.end <= run.begin; });
      for (; next != written.end() && next->bytes.begin < run.end; ++next) {
        if (next->block < block) return true;
      }
    }
  }
  return false;
}

}  // namespace

bool Accesses::conflicts_with(const Accesses& other) const {
  const auto disturbs = [](const Accesses& writer, const Accesses& user) {
    return writer.output.meets(user.inputs) || writer.output.meets(user.parameters) ||
           writer.output.meets(user.output) || writer.tables_written.meets(user.tables_read) ||
           writer.tables_written.meets(user.tables_written);
  };
  return disturbs(*this, other) || disturbs(other, *this);
}

Footprint inputs_for(const KernelOperation& op, const RegionBases& bases, const Box& first, const Box& output) {
  Footprint bytes(op.ifm, bases[op.ifm.region], first);
  if (op.arithmetic.reads_second_map()) bytes.add({op.ifm2, bases[op.ifm2.region], second_input_for(op, output)});
  return bytes;
}

Accesses accesses_of(const Accelerator& accelerator, const KernelOperation& op, const RegionBases& bases) {
  const Box all = Box::of(op.shape);
  Accesses accesses{.inputs = inputs_for(op, bases, first_input_for(op, all), all),
                    .output = {op.ofm, bases[op.ofm.region], all}};
  const auto add_streams = [&](const npu::Streams& streams) {
    for (const npu::ByteRange& range : streams.ranges) {
      if (range.length != 0) accesses.parameters.add(one_run(bases[streams.region] + range.offset, range.length));
    }
  };
  if (has_weights(op.arithmetic.kernel)) add_streams(op.weights);
  if (uses_records(op)) add_streams(op.scales);
  if (uses_table(op)) accesses.tables_read = one_run(table_bytes(op).begin, table_bytes(op).size());
  if (destroys_tables(accelerator, op)) accesses.tables_written = one_run(0, table_memory_bytes);
  return accesses;
}

Accesses accesses_of(const Accelerator& accelerator, const npu::DmaTransfer& transfer, const RegionBases& bases) {
  Accesses accesses{.inputs = one_run(bases[transfer.source_region] + transfer.source, transfer.length)};
  if (transfer.destination_region) {
    accesses.output = one_run(bases[*transfer.destination_region] + transfer.destination, transfer.length);
  } else {
    accesses.tables_written = one_run(transfer.destination - table_memory_address(accelerator), transfer.length);
  }
  return accesses;
}

bool overlaps_with_a_shift(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses) {
  if (!accesses.output.meets(accesses.inputs)) return false;
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (has_weights(arithmetic.kernel) || arithmetic.window != npu::Window{}) return true;
  const auto shifted = [&](const npu::FeatureMap& map, Extent extent) {
    if (extent == op.shape && same_places(map, bases[map.region], op.ofm, bases[op.ofm.region], extent)) return false;
    return accesses.output.meets(Footprint(map, bases[map.region], Box::of(extent)));
  };
  return shifted(op.ifm, first_input_extent(op)) ||
         (arithmetic.reads_second_map() && shifted(op.ifm2, second_input_extent(op)));
}

void check_overlap(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses, Findings& findings) {
  const int64_t depth =
      op.ofm.layout == npu::Layout::Nhwc ? op.shape.depth : round_up<int64_t>(op.shape.depth, brick_channels);
  if (accesses.output.bytes() < depth * op.shape.width * op.shape.height * bytes_of(op.ofm.type)) {
    return findings.reject("overlap.output", text("engine", "Several elements of the output have the same address."));
  }
  if (accesses.output.meets(accesses.parameters)) {
    findings.report("overlap.parameters",
                    text("engine", "The output overwrites the operation's own weights or scales."));
  }
  if (overlaps_with_a_shift(op, bases, accesses) && reads_its_own_output(op, bases)) {
    findings.report("overlap.input",
                    text("engine", "A block of the output overwrites input that a later block reads."));
  }
}

}  // namespace telltale::simulate
