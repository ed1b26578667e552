#include <gtest/gtest.h>

#include "engine/verify/verify.hpp"
#include "tests/random/recipes.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

/// An int16 function in float. It reads enough values to meet most codes.
void add_float_function(Draft& draft) {
  const Shape shape{1, 32, 64, 16};
  const TensorId codes = draft.fresh_input(shape, DataType::Int16, quantised(draft.factor(1, 20) / 32768));
  const Tensor reals{.shape = shape};
  std::vector inputs{draft.emit(OpKind::Dequantize, {codes}, reals)};
  const OpKind kind = draft.pick({OpKind::HardSwish, OpKind::Elu, OpKind::Prelu, OpKind::Neg, OpKind::Gelu});
  std::vector<float> slopes(shape.back());
  for (float& slope : slopes) slope = draft.factor(0.5, 2.5) - 1;
  if (kind == OpKind::Prelu) inputs.push_back(draft.floats({shape.back()}, slopes));
  draft.emit(OpKind::Quantize, {draft.emit(kind, inputs, reals)},
             draft.like(codes, "", {}, quantised(draft[codes].scale() * draft.factor(0.5, 2))));
}

void add_bilinear(Draft& draft) {
  const DataType type = draft.pick({DataType::Int8, DataType::UInt8, DataType::Int16});
  const Shape shape{draft.between(1, 2), draft.between(1, 9), draft.between(1, 40), draft.between(1, 9)};
  const bool aligned = draft.one_in(3);
  add_resize(draft, draft.input(shape, type, draft.any_quantisation(type)), OpKind::ResizeBilinear,
             {draft.between(1, 40), draft.between(1, 50)}, {aligned, !aligned && draft.one_in(2)});
}

TEST(Approximations, RunWhollyOnTheNpuWithinTheErrorThatTheyState) {
  constexpr unsigned graphs = 150;
  unsigned inexact = 0;
  for (unsigned seed = 1; seed <= graphs; ++seed) {
    SCOPED_TRACE(seed);
    Draft draft(seed);
    draft.one_in(3) ? add_float_function(draft) : add_bilinear(draft);
    const ModelPtr model = through_file(draft.finish({draft.values().back()}));
    CompileOptions options =
        options_for(draft.pick({"ethos-u55-32", "ethos-u55-128", "ethos-u65-512", "ethos-u85-256"}));
    EXPECT_TRUE(must_compile(model, options).analysis->caveats.empty());

    options.approximate = true;
    const Compilation compilation = must_compile(model, options);
    const std::vector<Caveat>& caveats = compilation.analysis->caveats;
    const Verification result = *verify(compilation, {}, {.threads = 1});
    EXPECT_TRUE(compilation.compiled->summary.cpu_ops.empty());
    EXPECT_TRUE(result.passed());
    EXPECT_EQ(describe(result.unproven), "");
    EXPECT_LE(result.largest_difference, caveats.empty() ? 0 : caveats.front().largest_error.value());
    inexact += result.largest_difference > 0 ? 1 : 0;
  }
  EXPECT_GT(inexact, graphs / 4);
}

}  // namespace
}  // namespace telltale::test
