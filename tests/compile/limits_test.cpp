#include <gmock/gmock.h>

#include "engine/compile/load.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/model_limits.hpp"
#include "engine/verify/run.hpp"
#include "tests/support/graph_builder.hpp"
#include "tflite_generated.h"

namespace telltale::test {
namespace {

using testing::HasSubstr;

std::string refusal_of(const Bytes& file) { return load_model(file, "model").error.str(); }

struct Repeats {
  size_t subgraphs = 1;
  size_t tensors = 1;
  size_t operators = 0;
  size_t name_bytes = 1;
};

/// A small file that lists one tensor, operator and subgraph many times over.
Bytes repeating(const Repeats& repeats) {
  flatbuffers::FlatBufferBuilder out;
  const auto table = [&]<typename Builder>(std::type_identity<Builder>, const auto& fill) {
    Builder builder(out);
    fill(builder);
    return builder.Finish();
  };
  const auto name = out.CreateString(std::string(repeats.name_bytes, 'a'));
  const auto tensors = out.CreateVector(std::vector(
      repeats.tensors, table(std::type_identity<fb::TensorBuilder>(), [&](auto& tensor) { tensor.add_name(name); })));
  const auto operators = out.CreateVector(std::vector(repeats.operators, fb::OperatorBuilder(out).Finish()));
  const auto subgraphs = out.CreateVector(
      std::vector(repeats.subgraphs, table(std::type_identity<fb::SubgraphBuilder>(), [&](auto& graph) {
                    graph.add_tensors(tensors);
                    graph.add_operators(operators);
                  })));
  const auto codes = out.CreateVector(std::vector{
      table(std::type_identity<fb::CodeBuilder>(), [](auto& code) { code.add_builtin(fb::Builtin::CUSTOM); })});
  fb::FinishModelBuffer(out, table(std::type_identity<fb::ModelBuilder>(), [&](auto& model) {
                          model.add_version(3);
                          model.add_codes(codes);
                          model.add_subgraphs(subgraphs);
                        }));
  return std::vector<uint8_t>(out.GetBufferPointer(), out.GetBufferPointer() + out.GetSize());
}

TEST(Limits, AModelAtEachCountOpensAndOnePastItIsRefused) {
  EXPECT_EQ(refusal_of(repeating({.subgraphs = most_model_subgraphs})), "");
  EXPECT_THAT(refusal_of(repeating({.subgraphs = most_model_subgraphs + 1})),
              HasSubstr("subgraphs, which is the limit"));
  EXPECT_EQ(refusal_of(repeating({.tensors = most_model_tensors})), "");
  EXPECT_THAT(refusal_of(repeating({.tensors = most_model_tensors + 1})), HasSubstr("tensors, which is the limit"));
  EXPECT_EQ(refusal_of(repeating({.operators = most_model_operators})), "");
  EXPECT_THAT(refusal_of(repeating({.operators = most_model_operators + 1})),
              HasSubstr("operators, which is the limit"));
}

TEST(Limits, CountsAreForAllSubgraphsTogether) {
  EXPECT_THAT(refusal_of(repeating({.subgraphs = 1000, .tensors = 1000})), HasSubstr("tensors, which is the limit"));
}

TEST(Limits, ASmallFileCannotAskForMuchMemory) {
  EXPECT_THAT(refusal_of(repeating({.tensors = 100'000, .name_bytes = 1'000'000})), HasSubstr("256 MiB"));
}

/// Each subgraph calls the next, and the last calls `last_call` if there is one.
Bytes nested(size_t levels, std::optional<int32_t> last_call = {}) {
  Model model;
  for (size_t level = 0; level <= levels; ++level) {
    GraphBuilder builder;
    if (level < levels || last_call)
      builder.add({.kind = OpKind::CallOnce,
                   .attributes = Subgraphs{{level < levels ? static_cast<int32_t>(level + 1) : *last_call}}});
    model.graphs.push_back(builder.finish({}).graphs[0]);
  }
  return write_tflite(model);
}

TEST(Limits, SubgraphsNestToTheLimitAndNeverInACircle) {
  const Result<ModelPtr> deepest = load_model(nested(deepest_subgraph_nesting), "model");
  EXPECT_NO_THROW(Runner(**deepest).run({}));
  EXPECT_THAT(refusal_of(nested(deepest_subgraph_nesting + 1)), HasSubstr("more than 64 deep"));
  EXPECT_THAT(refusal_of(nested(2, 1)), HasSubstr("call themselves"));
}

TEST(Limits, RankAndSizeOfATensorAreBounded) {
  const auto with_input = [](const Shape& shape) {
    GraphBuilder builder;
    return refusal_of(write_tflite(builder.finish({builder.input(shape)})));
  };
  EXPECT_EQ(with_input(Shape(16, 1)), "");
  EXPECT_THAT(with_input(Shape(17, 1)), HasSubstr("the limit is 16"));
  EXPECT_EQ(with_input({INT32_MAX}), "");
  EXPECT_THAT(with_input({1 << 16, 1 << 15}), HasSubstr("2^31"));
}

TEST(Limits, AModelThatWouldRunForHoursIsRefusedBeforeItStarts) {
  GraphBuilder builder;
  const Model model = builder.finish({builder.conv2d("conv", builder.input({1, 2048, 2048, 16}), 16, {32, 32})});
  EXPECT_THAT([&] { Runner{model}; }, testing::ThrowsMessage<Error>(HasSubstr("2^38 multiply-adds")));
}

}  // namespace
}  // namespace telltale::test
