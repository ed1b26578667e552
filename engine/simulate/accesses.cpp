#include "engine/simulate/accesses.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

Footprint one_run(int64_t begin, int64_t length) { return Footprint({{begin, begin + length}}); }

struct DmaSide {
  int64_t start;
  std::array<int64_t, 2> strides;
  int64_t rows;
  bool indexed;
};

DmaSide side_of(const npu::DmaTransfer& transfer, bool source) {
  const bool indexed = transfer.indices && transfer.indices->of_source == source;
  return {source ? transfer.source : transfer.destination,
          source ? transfer.source_strides : transfer.destination_strides,
          indexed ? transfer.indices->highest + 1 : transfer.rows, indexed};
}

/// Held far from overflow, and still beyond any region.
int64_t reach(int64_t count, int64_t stride) {
  constexpr __int128 far = int64_t{1} << 56;
  return static_cast<int64_t>(std::clamp(__int128{count - 1} * stride, -far, far));
}

Span plane_range(const npu::DmaTransfer& transfer, const DmaSide& side, int64_t start) {
  const int64_t last = reach(side.rows, side.strides[0]);
  return {start + std::min<int64_t>(0, last), start + std::max<int64_t>(0, last) + transfer.length};
}

Footprint footprint_of(const npu::DmaTransfer& transfer, bool source, int64_t base) {
  const DmaSide side = side_of(transfer, source);
  std::vector<Span> runs;
  for (int64_t plane = 0; plane < transfer.planes; ++plane) {
    const int64_t start = base + side.start + plane * side.strides[1];
    if (side.indexed) runs.push_back(plane_range(transfer, side, start));
    for (int64_t row = 0; row < side.rows && !side.indexed; ++row) {
      runs.push_back({start + row * side.strides[0], start + row * side.strides[0] + transfer.length});
    }
  }
  return Footprint(std::move(runs));
}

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

void Accesses::add(const Accesses& member) {
  for (const auto part : {&Accesses::inputs, &Accesses::parameters, &Accesses::output, &Accesses::tables_read})
    (this->*part).add(member.*part);
}

bool Accesses::conflicts_with(const Accesses& other) const {
  const auto disturbs = [](const Accesses& writer, const Accesses& user) {
    return writer.output.meets(user.inputs) || writer.output.meets(user.parameters) ||
           writer.output.meets(user.output) || writer.tables_written.meets(user.tables_read) ||
           writer.tables_written.meets(user.tables_written);
  };
  return disturbs(*this, other) || disturbs(other, *this);
}

Footprint inputs_for(const KernelOperation& op, const RegionBases& bases, const Box& first, const Box& output) {
  Footprint bytes = loads_first(op) ? Footprint(op.ifm, bases[op.ifm.region], first) : Footprint();
  if (loads_second(op)) bytes.add({op.ifm2, bases[op.ifm2.region], second_input_for(op, output)});
  return bytes;
}

Accesses accesses_of(const Accelerator& accelerator, const KernelOperation& op, const RegionBases& bases) {
  const Box all = Box::of(op.shape);
  Accesses accesses{.inputs = inputs_for(op, bases, first_input_for(op, all), all)};
  if (op.ofm.in_memory()) accesses.output = {op.ofm, bases[op.ofm.region], stored_box(op, all)};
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
  Accesses accesses{.inputs = footprint_of(transfer, true, bases[transfer.source_region])};
  if (transfer.indices) {
    const Span indices = index_range(transfer);
    accesses.parameters = one_run(bases[transfer.indices->region] + indices.begin, indices.size());
  }
  if (transfer.destination_region) {
    accesses.output = footprint_of(transfer, false, bases[*transfer.destination_region]);
  } else {
    accesses.tables_written = footprint_of(transfer, false, -table_memory_address(accelerator));
  }
  return accesses;
}

Span offset_range(const npu::DmaTransfer& transfer, bool source) {
  const DmaSide side = side_of(transfer, source);
  const Span plane = plane_range(transfer, side, side.start);
  const int64_t last = reach(transfer.planes, side.strides[1]);
  return {plane.begin + std::min<int64_t>(0, last), plane.end + std::max<int64_t>(0, last)};
}

Span index_range(const npu::DmaTransfer& transfer) {
  const int64_t plane = int64_t{4} * transfer.rows;
  const int64_t last = reach(transfer.planes, plane + transfer.indices->plane_gap);
  return {transfer.indices->address + std::min<int64_t>(0, last),
          transfer.indices->address + std::max<int64_t>(0, last) + plane};
}

bool overlaps_with_a_shift(const KernelOperation& reader, const KernelOperation& writer, const RegionBases& bases,
                           const Footprint& output) {
  const npu::Arithmetic& arithmetic = reader.arithmetic;
  const bool keeps_channels =
      is_u85(reader) ? (!mixes_channels(arithmetic.kernel) || reader.ifm_depth == 1) && !is_resize(arithmetic.kernel)
                     : !has_weights(arithmetic.kernel);
  const bool pointwise = keeps_channels && arithmetic.window == npu::Window{};
  const auto shifted = [&](const npu::FeatureMap& map, Extent extent, bool in_step) {
    if (in_step && !writer.arithmetic.rearranges() && extent == writer.shape &&
        same_places(map, bases[map.region], writer.ofm, bases[writer.ofm.region], extent))
      return false;
    return output.meets(Footprint(map, bases[map.region], Box::of(extent)));
  };
  return (loads_first(reader) && shifted(reader.ifm, first_input_extent(reader), pointwise)) ||
         (loads_second(reader) &&
          shifted(reader.ifm2, second_input_extent(reader), arithmetic.kernel != Kernel::MatMul));
}

bool overlaps_with_a_shift(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses) {
  return accesses.output.meets(accesses.inputs) && overlaps_with_a_shift(op, op, bases, accesses.output);
}

void check_overlap(const KernelOperation& op, const RegionBases& bases, const Accesses& accesses, Findings& findings) {
  if (!op.ofm.in_memory()) return;
  const Extent stored = stored_extent(op);
  const int64_t depth =
      op.ofm.layout == npu::Layout::Nhwc ? stored.depth : round_up<int64_t>(stored.depth, brick_channels);
  if (accesses.output.bytes() < depth * stored.width * stored.height * bytes_of(op.ofm.type)) {
    return findings.reject("overlap.output", text("engine", "Several elements of the output have the same address."));
  }
  if (accesses.output.meets(accesses.parameters)) {
    findings.report("overlap.parameters",
                    text("engine", "The output overwrites the operation's own weights or scales."));
  }
  if (!overlaps_with_a_shift(op, bases, accesses)) return;
  if (is_u85(op)) {
    findings.report("overlap.input", shifted_overlap);
  } else if (reads_its_own_output(op, bases)) {
    findings.report("overlap.input",
                    text("engine", "A block of the output overwrites input that a later block reads."));
  }
}

}  // namespace telltale::simulate
