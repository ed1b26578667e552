#include "engine/simulate/feature_map.hpp"

#include <algorithm>

#include "engine/simulate/footprint.hpp"

namespace telltale::simulate {
namespace {

/// Calls `visit(offset, first channel, count)` for each stretch of a pixel's channels that is contiguous in memory.
template <typename Element, typename Visit>
void for_each_stretch(const npu::FeatureMap& map, int64_t y, int64_t x, int64_t depth, const Visit& visit) {
  int64_t offset = pixel_offset(map, sizeof(Element), y, x);
  if (map.layout == npu::Layout::Nhwc) return visit(offset, 0, depth);
  int64_t channel = 0;
  for (; channel + brick_channels <= depth; channel += brick_channels, offset += map.stride_c) {
    visit(offset, channel, std::integral_constant<int64_t, brick_channels>());
  }
  if (channel < depth) visit(offset, channel, depth - channel);
}

template <typename Element, typename Sample>
void gather_as(const uint8_t* region, const npu::FeatureMap& map, Volume<Sample>& volume) {
  const Extent extent = volume.extent();
  const int32_t zero_point = map.zero_point;
  for (int64_t y = 0; y < extent.height; ++y) {
    for (int64_t x = 0; x < extent.width; ++x) {
      Sample* pixel = volume.pixel(y, x);
      for_each_stretch<Element>(map, y, x, extent.depth, [&](int64_t offset, int64_t first, auto count) {
        const uint8_t* from = region + offset;
        Sample* __restrict to = pixel + first;
        for (int64_t c = 0; c < count; ++c)
          to[c] = static_cast<Sample>(load<Element>(from + c * sizeof(Element)) - zero_point);
      });
    }
  }
}

template <typename Element>
void scatter_as(uint8_t* region, const KernelOperation& op, int64_t y, const int64_t* values, uint64_t junk_seed) {
  const npu::FeatureMap map = op.ofm;
  const int64_t depth = op.shape.depth;
  for (int64_t x = 0; x < op.shape.width; ++x, values += depth) {
    for_each_stretch<Element>(map, y, x, depth, [&](int64_t offset, int64_t first, auto count) {
      uint8_t* __restrict to = region + offset;
      const int64_t* from = values + first;
      for (int64_t c = 0; c < count; ++c) store(to + c * sizeof(Element), static_cast<Element>(from[c]));
      if (map.layout == npu::Layout::Nhcwb16 && count < brick_channels) {
        fill_with_junk({to + count * sizeof(Element), to + brick_channels * sizeof(Element)}, junk_seed + offset);
      }
    });
  }
}

/// Element by element, since neighbours part.
void scatter_rearranged(uint8_t* region, const KernelOperation& op, int64_t y, const int64_t* values) {
  const int64_t size = bytes_of(op.ofm.type);
  const bool bricks = op.ofm.layout == npu::Layout::Nhcwb16;
  for (int64_t x = 0; x < op.shape.width; ++x) {
    for (int64_t c = 0; c < op.shape.depth; ++c) {
      const Box place = stored_box(op, {{y, y + 1}, {x, x + 1}, {c, c + 1}});
      const int64_t channel = place.channels.begin;
      const int64_t within =
          bricks ? channel / brick_channels * op.ofm.stride_c + channel % brick_channels * size : channel * size;
      std::memcpy(region + pixel_offset(op.ofm, size, place.rows.begin, place.columns.begin) + within, values++, size);
    }
  }
}

}  // namespace

template <typename Sample>
Volume<Sample> gather(const Regions& regions, const npu::FeatureMap& map, Extent extent) {
  Volume<Sample> volume(extent);
  const uint8_t* region = regions[map.region].data();
  switch (map.type) {
    case DataType::Bool:
    case DataType::Int8: gather_as<int8_t>(region, map, volume); break;
    case DataType::UInt8: gather_as<uint8_t>(region, map, volume); break;
    case DataType::Int16: gather_as<int16_t>(region, map, volume); break;
    case DataType::UInt16: gather_as<uint16_t>(region, map, volume); break;
    case DataType::Int64:
    case DataType::UInt64: gather_as<int64_t>(region, map, volume); break;
    default: gather_as<int32_t>(region, map, volume); break;
  }
  return volume;
}

template <typename Sample>
Volume<Sample> gather_input(const Regions& regions, const KernelOperation& op) {
  Volume<Sample> stored = gather<Sample>(regions, op.ifm, first_input_extent(op));
  if (!upscales(op)) return stored;
  const bool nearest = op.arithmetic.window.upscale == npu::Upscale::Nearest;
  Volume<Sample> doubled(
      {static_cast<int32_t>(vertical(op).extent()), static_cast<int32_t>(horizontal(op).extent()), op.ifm_depth});
  for (int64_t y = 0; y < doubled.extent().height; ++y) {
    for (int64_t x = 0; x < doubled.extent().width; ++x) {
      if (nearest || (y % 2 == 0 && x % 2 == 0)) {
        std::copy_n(stored.pixel(y / 2, x / 2), op.ifm_depth, doubled.pixel(y, x));
      } else {
        std::fill_n(doubled.pixel(y, x), op.ifm_depth, 0);
      }
    }
  }
  return doubled;
}

template Volume<int16_t> gather(const Regions&, const npu::FeatureMap&, Extent);
template Volume<int64_t> gather(const Regions&, const npu::FeatureMap&, Extent);
template Volume<int32_t> gather(const Regions&, const npu::FeatureMap&, Extent);
template Volume<int16_t> gather_input(const Regions&, const KernelOperation&);
template Volume<int32_t> gather_input(const Regions&, const KernelOperation&);

void scatter_row(const Regions& regions, const KernelOperation& op, int64_t y, std::span<const int64_t> values,
                 uint64_t junk_seed) {
  uint8_t* region = regions[op.ofm.region].writable_data();
  if (op.arithmetic.rearranges()) return scatter_rearranged(region, op, y, values.data());
  switch (bytes_of(op.ofm.type)) {
    case 8: return scatter_as<uint64_t>(region, op, y, values.data(), junk_seed);
    case 1: return scatter_as<uint8_t>(region, op, y, values.data(), junk_seed);
    case 2: return scatter_as<uint16_t>(region, op, y, values.data(), junk_seed);
    default: return scatter_as<uint32_t>(region, op, y, values.data(), junk_seed);
  }
}

}  // namespace telltale::simulate
