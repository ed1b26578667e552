#include <gmock/gmock.h>

#include "engine/schedule/allocator.hpp"
#include "engine/schedule/lives.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using schedule::LiveRange;

constexpr int64_t row = 16 * 16;
constexpr int64_t map = 64 * row;

Compilation smallest(GraphBuilder& builder, const std::vector<TensorId>& outputs, std::vector<OpId> pins = {}) {
  CompileOptions options = options_for("ethos-u55-128", Goal::Size);
  options.pinned_to_cpu = std::move(pins);
  Compilation compilation = must_compile(through_file(builder.finish(outputs)), options);
  EXPECT_EQ(fault_of(compilation), "");
  return compilation;
}

int64_t sram_of(const Compilation& compilation) { return compilation.compiled.value().summary.sram_bytes; }

TEST(Lives, AnOutputMayStartOneStripeBelowTheInputThatItIsMadeFrom) {
  schedule::Lives lives(2);
  lives.touch(0, 0, {0, 160});
  for (int32_t stripe = 0; stripe < 10; ++stripe) {
    for (const size_t buffer : {0, 1})
      lives.touch(buffer, 1 + stripe, {int64_t{16} * stripe, int64_t{16} * (stripe + 1)});
  }
  lives.touch(1, 11, {0, 160});
  std::vector<LiveRange> ranges{lives.range_of(0, 160, 16), lives.range_of(1, 160, 16)};
  EXPECT_EQ(schedule::clearance(ranges[1], ranges[0]), 16);
  EXPECT_EQ(schedule::clearance(ranges[0], ranges[1]), 160);
  EXPECT_EQ(schedule::allocate(ranges), 176);
  EXPECT_EQ(ranges[0].address, 16);
}

TEST(Release, AnOutputGrowsIntoTheModelsInput) {
  GraphBuilder builder;
  const Compilation compilation =
      smallest(builder, {builder.conv2d("conv", builder.input({1, 64, 16, 16}), 16, {3, 3})});
  // An output row must keep clear of the three rows that it reads.
  EXPECT_EQ(sram_of(compilation), map + 2 * row);
  for (const Allocation& allocation : compilation.compiled.value().program.allocations) {
    if (allocation.kind != Allocation::Kind::Tensor) continue;
    ASSERT_GT(allocation.outline.size(), 10U) << allocation.name;
    const bool grows = allocation.outline.front().size < allocation.outline.back().size;
    EXPECT_EQ(grows, allocation.name == "conv");
    for (const Slab& slab : allocation.outline) {
      EXPECT_TRUE(allocation.first <= slab.from && slab.from <= slab.to && slab.to <= allocation.last + 1);
      EXPECT_TRUE(allocation.address <= slab.address &&
                  slab.address + slab.size <= allocation.address + allocation.size);
    }
  }
}

TEST(Release, AnInputThatTheCpuOrALaterPartitionReadsStaysWhole) {
  for (const bool read_by_cpu : {true, false}) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 64, 16, 16});
    const TensorId first = builder.conv2d("first", input, 16, {3, 3});
    const TensorId second = builder.conv2d("second", first, 1, {1, 1});
    const TensorId sum = builder.op(OpKind::Add, {input, second}, builder.like(input, "sum"), Addition{});
    EXPECT_GE(sram_of(smallest(builder, {sum}, {static_cast<OpId>(read_by_cpu ? 3 : 2)})), 2 * map);
  }
}

TEST(Release, AConcatenationRollsThoughAPartIsReadBeforeTheLastIsWritten) {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 64, 16, 16}), 32, {1, 1});
  const TensorId second = builder.conv2d("second", first, 32, {3, 3});
  const TensorId both =
      builder.op(OpKind::Concatenation, {first, second}, builder.like(first, "both", Shape{1, 64, 16, 64}), Axis{3});
  EXPECT_LE(sram_of(smallest(builder, {builder.conv2d("last", both, 16, {1, 1})})), map + 3 * 4 * row);
}

TEST(Release, ASideBranchKeepsPaceWithTheCascade) {
  GraphBuilder builder;
  const TensorId wide = builder.conv2d("wide", builder.input({1, 64, 16, 16}), 96, {1, 1});
  const TensorId side = builder.conv2d("side", wide, 1, {1, 1});
  EXPECT_LE(sram_of(smallest(builder, {side, builder.conv2d("main", wide, 8, {3, 3})})), map + 3 * 6 * row + 64 * 16);
}

}  // namespace
}  // namespace telltale::test
