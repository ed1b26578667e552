#include "engine/simulate/accesses.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

constexpr int64_t stream_alignment = 16;

class AddressCheck {
 public:
  AddressCheck(const Regions& regions, Findings& findings) : regions_(regions), findings_(findings) {}

  void inside(const char* what, int region, Span offsets) {
    const int64_t size = regions_[region].size();
    if (offsets.empty() || (offsets.begin >= 0 && offsets.end <= size)) return;
    findings_.reject("memory.bounds",
                     text("engine", "{what} covers bytes {begin} to {end} of region {region}, which has {size}.")(
                         what, offsets.begin, offsets.end, region, size));
  }

  void writable(const char* what, int region) {
    if (regions_[region].writable_data() != nullptr || regions_[region].size() == 0) return;
    findings_.reject("memory.read-only",
                     text("engine", "{what} lies in region {region}, which holds constants.")(what, region));
  }

  void aligned(const char* what, int64_t value, int64_t multiple) {
    if (value % multiple == 0) return;
    findings_.report(
        "memory.alignment",
        text("engine", "{what} has an address, stride or length of {value}, which is not a multiple of {multiple}.")(
            what, value, multiple));
  }

  void map(const char* what, const npu::FeatureMap& map, Extent extent) {
    inside(what, map.region, offset_range(map, extent));
    const bool bricks = map.layout == npu::Layout::Nhcwb16;
    const int64_t multiple = bricks ? 16 : bytes_of(map.type);
    for (const int64_t base : map.bases) aligned(what, base, multiple);
    aligned(what, map.stride_y, multiple);
    aligned(what, bricks ? map.stride_c : map.stride_x, multiple);
  }

  void streams(const char* what, const npu::Streams& streams, int cores) {
    for (int core = 0; core < cores; ++core) {
      const npu::ByteRange& range = streams.ranges[core];
      if (range.length == 0) continue;
      inside(what, streams.region, {range.offset, range.end()});
      aligned(what, range.offset, stream_alignment);
      aligned(what, range.length, stream_alignment);
    }
  }

 private:
  const Regions& regions_;
  Findings& findings_;
};

}  // namespace

void check_addresses(const Accelerator& accelerator, const KernelOperation& op, const Regions& regions,
                     Findings& findings) {
  AddressCheck check(regions, findings);
  if (loads_first(op)) check.map("IFM", op.ifm, first_input_extent(op));
  if (loads_second(op)) check.map("IFM2", op.ifm2, second_input_extent(op));
  if (op.ofm.in_memory()) {
    check.map("OFM", op.ofm, stored_extent(op));
    check.writable("OFM", op.ofm.region);
  }
  if (has_weights(op.arithmetic.kernel)) check.streams("WEIGHT", op.weights, accelerator.weight_decoders);
  if (uses_records(op)) check.streams("SCALE", op.scales, accelerator.cores);
}

void check_addresses(const Accelerator& accelerator, const npu::DmaTransfer& transfer, const Regions& regions,
                     Findings& findings) {
  if (transfer.bytes() == 0) return findings.reject("dma.empty", text("engine", "The DMA has no bytes to copy."));
  AddressCheck check(regions, findings);
  const Span destination = offset_range(transfer, false);
  check.inside("DMA0_SRC", transfer.source_region, offset_range(transfer, true));
  if (transfer.indices) {
    check.inside("DMA0_IDX", transfer.indices->region, index_range(transfer));
    check.aligned("DMA0_IDX", transfer.indices->address | transfer.indices->plane_gap, 4);
  }
  if (transfer.destination_region) {
    check.inside("DMA0_DST", *transfer.destination_region, destination);
    check.writable("DMA0_DST", *transfer.destination_region);
  } else if (const int64_t first = table_memory_address(accelerator);
             destination.begin < first || destination.end > first + table_memory_bytes) {
    findings.reject("dma.outside-tables",
                    text("engine", "The DMA writes bytes {begin} to {end} of the internal RAM, outside the LUT slots.")(
                        destination.begin, destination.end));
  }

  const bool u55 = accelerator.product == Product::U55;
  if (u55) check.aligned("DMA0_SRC", transfer.source, stream_alignment);
  if (u55 || !transfer.destination_region) {
    check.aligned("DMA0_DST", transfer.destination, stream_alignment);
    check.aligned("DMA0_LEN", transfer.length, stream_alignment);
  }
}

}  // namespace telltale::simulate
