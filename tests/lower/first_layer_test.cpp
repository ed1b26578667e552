#include <gtest/gtest.h>

#include "engine/lower/step.hpp"
#include "tests/random/dice.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

TEST(FirstLayer, ReadsAKernelRowAsOneDeepPixelAndStaysExact) {
  int overlapped = 0;
  for (unsigned seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    GraphBuilder builder(seed);
    const TensorId image = builder.input({1, dice.between(10, 20), dice.between(8, 20), dice.between(1, 3)});
    const Convolution options{.padding = dice.pick({Padding::Same, Padding::Valid}),
                              .stride = {dice.between(1, 3), dice.between(1, 4)}};
    const TensorId first = builder.conv2d("first", image, 16, {dice.between(2, 10), dice.between(2, 8)}, options);
    const Compilation compilation = must_compile(
        through_file(builder.finish({builder.conv2d("second", first, 4, {3, 3})})),
        options_for(dice.pick({"ethos-u55-128", "ethos-u85-256"}), dice.pick({Goal::Size, Goal::Performance})));
    EXPECT_EQ(fault_of(compilation), "");
    const auto overlaps = [](const lower::Step& step) { return step.ifm.stride_x < step.ifm.shape.depth; };
    overlapped += std::ranges::any_of(compilation.analysis.value().lowered->front().steps, overlaps) ? 1 : 0;
  }
  EXPECT_GT(overlapped, 10);
}

}  // namespace
}  // namespace telltale::test
