#include "engine/schedule/crowded_allocator.hpp"

#include <random>

#include <gtest/gtest.h>

#include "engine/schedule/allocator.hpp"

namespace telltale::schedule {
namespace {

TEST(CrowdedAllocator, ThousandsOfRangesThatAreLiveTogetherNeverOverlapAndStayNearThePeak) {
  std::mt19937 random(1);
  std::vector<LiveRange> ranges;
  for (int32_t time = 0; time < 2000; ++time)
    ranges.push_back({time, time + static_cast<int32_t>(random() % 1000), 16 * static_cast<int64_t>(random() % 9)});
  ASSERT_TRUE(is_crowded(stays_of(ranges)));
  EXPECT_LT(allocate(ranges), peak_of(ranges) * 11 / 10);
  int overlaps = 0;
  for (const LiveRange& one : ranges) {
    for (const LiveRange* other = &one + 1; other != ranges.data() + ranges.size() && other->first <= one.last; ++other)
      overlaps += std::max(one.address, other->address) < std::min(one.end(), other->end()) ? 1 : 0;
  }
  EXPECT_EQ(overlaps, 0);
}

TEST(CrowdedAllocator, RangesThatOnlyReturnMuchLaterAreNotACrowd) {
  std::vector<LiveRange> ranges;
  for (int32_t time = 0; time < 2000; ++time)
    ranges.push_back({time, 2000 + time, 16, 0, {{time, time, 0, 16}, {2000 + time, 2000 + time, 0, 16}}});
  EXPECT_EQ(allocate(ranges), 16);
}

}  // namespace
}  // namespace telltale::schedule
