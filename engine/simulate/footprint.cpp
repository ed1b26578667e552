#include "engine/simulate/footprint.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"

namespace telltale::simulate {
namespace {

Span clip(Span span, int64_t begin, int64_t end) { return {std::max(span.begin, begin), std::min(span.end, end)}; }

/// Most runs continue the one before, so joining them here keeps the list short.
void append_run(std::vector<Span>& runs, int64_t begin, int64_t length) {
  if (!runs.empty() && begin >= runs.back().begin && begin <= runs.back().end) {
    runs.back().end = std::max(runs.back().end, begin + length);
  } else {
    runs.push_back({begin, begin + length});
  }
}

}  // namespace

std::vector<Box> cut_at_tiles(const npu::FeatureMap& map, const Box& box) {
  std::vector<Box> parts;
  for (const bool right : {false, true}) {
    const Span columns = right ? clip(box.columns, map.width0, INT64_MAX) : clip(box.columns, 0, map.width0);
    const int64_t top_height = right ? map.height1 : map.height0;
    for (const Span rows : {clip(box.rows, 0, top_height), clip(box.rows, top_height, INT64_MAX)}) {
      if (!rows.empty() && !columns.empty()) parts.push_back({rows, columns, box.channels});
    }
  }
  return parts;
}

Span offset_range(const npu::FeatureMap& map, Extent extent) {
  const int64_t size = bytes_of(map.type);
  const bool bricks = map.layout == npu::Layout::Nhcwb16;
  const int64_t last_brick = bricks ? (extent.depth - 1) / brick_channels * map.stride_c : 0;
  const int64_t run = (bricks ? brick_channels : extent.depth) * size;
  Span range{INT64_MAX, INT64_MIN};
  for (const Box& tile : cut_at_tiles(map, Box::of(extent))) {
    for (const int64_t y : {tile.rows.begin, tile.rows.end - 1}) {
      for (const int64_t x : {tile.columns.begin, tile.columns.end - 1}) {
        const int64_t corner = pixel_offset(map, size, y, x);
        range.begin = std::min(range.begin, corner + std::min<int64_t>(0, last_brick));
        range.end = std::max(range.end, corner + std::max<int64_t>(0, last_brick) + run);
      }
    }
  }
  return range;
}

bool same_places(const npu::FeatureMap& first, int64_t first_base, const npu::FeatureMap& second, int64_t second_base,
                 Extent extent) {
  const int64_t size = bytes_of(first.type);
  if (size != bytes_of(second.type)) return false;
  const auto brick_step = [size](const npu::FeatureMap& map) {
    return map.layout == npu::Layout::Nhwc ? brick_channels * size : map.stride_c;
  };
  if (extent.depth > brick_channels && brick_step(first) != brick_step(second)) return false;
  // Within a tile of each, both addresses are linear, so the corners decide.
  for (const Box& outer : cut_at_tiles(first, Box::of(extent))) {
    for (const Box& part : cut_at_tiles(second, outer)) {
      for (const int64_t y : {part.rows.begin, part.rows.end - 1}) {
        for (const int64_t x : {part.columns.begin, part.columns.end - 1}) {
          if (first_base + pixel_offset(first, size, y, x) != second_base + pixel_offset(second, size, y, x))
            return false;
        }
      }
    }
  }
  return true;
}

Footprint::Footprint(std::vector<Span> runs) : runs_(std::move(runs)) { normalise(); }

Footprint::Footprint(const npu::FeatureMap& map, int64_t base, const Box& box) {
  const int64_t size = bytes_of(map.type);
  const int64_t pixel_bytes = box.channels.size() * size;
  for (const Box& tile : cut_at_tiles(map, box)) {
    const int64_t columns = tile.columns.size();
    for (int64_t y = tile.rows.begin; y < tile.rows.end; ++y) {
      const int64_t row = base + pixel_offset(map, size, y, tile.columns.begin);
      if (map.layout == npu::Layout::Nhcwb16) {
        const int64_t bricks_end = divide_up(box.channels.end, brick_channels);
        for (int64_t brick = box.channels.begin / brick_channels; brick < bricks_end; ++brick) {
          append_run(runs_, row + brick * map.stride_c, columns * brick_channels * size);
        }
      } else if (map.stride_x == pixel_bytes) {
        append_run(runs_, row + box.channels.begin * size, columns * pixel_bytes);
      } else {
        for (int64_t x = 0; x < columns; ++x) {
          append_run(runs_, row + x * map.stride_x + box.channels.begin * size, pixel_bytes);
        }
      }
    }
  }
  normalise();
}

void Footprint::normalise() {
  const auto earlier = [](Span first, Span second) { return first.begin < second.begin; };
  if (!std::is_sorted(runs_.begin(), runs_.end(), earlier)) std::stable_sort(runs_.begin(), runs_.end(), earlier);
  size_t kept = 0;
  for (const Span run : runs_) {
    if (run.empty()) continue;
    if (kept != 0 && run.begin <= runs_[kept - 1].end) {
      runs_[kept - 1].end = std::max(runs_[kept - 1].end, run.end);
    } else {
      runs_[kept++] = run;
    }
  }
  runs_.resize(kept);
}

void Footprint::add(const Footprint& other) {
  runs_.insert(runs_.end(), other.runs_.begin(), other.runs_.end());
  normalise();
}

bool Footprint::meets(Span bytes) const {
  const auto next = std::partition_point(runs_.begin(), runs_.end(), [&](Span run) { return run.end <= bytes.begin; });
  return !bytes.empty() && next != runs_.end() && next->begin < bytes.end;
}

bool Footprint::meets(const Footprint& other) const {
  if (other.runs_.size() > runs_.size()) return other.meets(*this);
  return std::any_of(other.runs_.begin(), other.runs_.end(), [this](Span run) { return meets(run); });
}

int64_t Footprint::bytes() const {
  int64_t total = 0;
  for (const Span run : runs_) total += run.size();
  return total;
}

}  // namespace telltale::simulate
