#include "engine/diff/diff.hpp"

#include <gmock/gmock.h>

#include "engine/edit/apply.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using enum LayerDiff::Change;

ModelDiff diff_of(const ModelPtr& a, const ModelPtr& b, const CompileOptions& options = {}) {
  return diff_models(*must_analyse(a, options), *must_analyse(b, options));
}

/// Each operator's output takes the name of another's, so that names mislead.
Model renamed(Model model) {
  Graph& graph = model.graphs.front();
  const Graph old = graph;
  for (size_t position = 0; position < old.operators.size(); ++position) {
    const TensorId id = old.operators[position]->outputs.front();
    Tensor tensor = old[id];
    tensor.name = "layer_" + old[old.operators[(position + 1) % old.operators.size()]->outputs.front()].name;
    graph.tensors[index_of(id)] = std::make_shared<const Tensor>(std::move(tensor));
  }
  return model;
}

TEST(Diff, PairsARenamedWiderResNetAndFindsAnInsertedLayer) {
  REQUIRE_CORPUS();
  const ModelPtr source = *load_model(corpus_case("models", "mlperf-resnet8").model_path());
  const Graph& graph = source->graphs.front();
  std::vector<edit::Edit> wider;
  for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
    const OpView op{graph, *graph.operators[index]};
    if (op->kind == OpKind::Conv2d) wider.emplace_back(edit::OtherChannels{index, 2 * op.output().shape.back()});
  }
  Model copy = renamed(*edit::apply_edits(source, wider)->model);
  const ModelDiff same_layers = diff_of(source, through_file(copy));
  ASSERT_EQ(same_layers.layers.size(), 16U);
  for (const LayerDiff& row : same_layers.layers) EXPECT_EQ(row.a.uid, row.b.uid);
  EXPECT_EQ(same_layers.layers[0].what.str(), "output 1x32x32x16 to 1x32x32x32");
  EXPECT_GT(same_layers.layers[1].b.flash_bytes, 2 * same_layers.layers[1].a.flash_bytes);
  EXPECT_GT(same_layers.b.value().total_seconds, 2 * same_layers.a.value().total_seconds);

  // The second convolution of the first block runs twice, and has no activation either time.
  Graph& longer = copy.graphs.front();
  Operator first = *longer.operators[2];
  Operator second = first;
  Tensor between = longer[first.outputs.front()];
  between.name = "inserted";
  first.outputs.front() = second.inputs.front() = longer.add(between);
  longer.operators[2] = std::make_shared<const Operator>(second);
  longer.operators.insert(longer.operators.begin() + 2, std::make_shared<const Operator>(first));
  const ModelDiff inserted = diff_of(source, through_file(copy));
  EXPECT_EQ(inserted.layers.size(), 17U);
  EXPECT_EQ(inserted.count(Added), 1);
  EXPECT_EQ(inserted.rows_of_b().at(2)->change, Added);
  EXPECT_EQ(diff_of(through_file(copy), source).count(Removed), 1);
}

TEST(Diff, PairsBranchesInWhateverOrderTheFilesListThem) {
  const auto branches = [](bool pointwise_first) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 8, 8, 4});
    std::array<TensorId, 2> ends{};
    for (const bool pointwise : {pointwise_first, !pointwise_first}) {
      const Size kernel = pointwise ? Size{1, 1} : Size{3, 3};
      ends[pointwise ? 0 : 1] = builder.conv2d("", builder.conv2d("", input, 4, kernel), 4, kernel);
    }
    return through_file(builder.finish({builder.op(OpKind::Add, {ends[0], ends[1]}, builder.like(ends[0], ""))}));
  };
  std::vector<int> partners;
  for (const LayerDiff& row : diff_of(branches(true), branches(false)).layers)
    partners.push_back(static_cast<int>(row.a.uid));
  EXPECT_THAT(partners, testing::ElementsAre(3, 4, 1, 2, 5));
}

TEST(Diff, FindsNothingBetweenAFileAndItself) {
  const ModelPtr model = *load_model(example_path("detector_int8"));
  EXPECT_EQ(diff_of(model, model).count(Same), static_cast<int64_t>(model->operator_count()));
}

TEST(Diff, PairsTheLayersOfVelasFileWithItsSourceOperators) {
  REQUIRE_CORPUS();
  for (const char* name : {"mlperf-resnet8", "mlperf-kws", "person-detect"}) {
    const CorpusCase sample = corpus_case("models", name);
    const CompileOptions options{corpus_target("u55-128").choice};
    const AnalysisPtr vela = must_analyse(*load_model(sample.vela.at("u55-128").file), options);
    const AnalysisPtr ours = must_analyse(*load_model(sample.model_path()), options);
    const ModelDiff diff = diff_models(*vela, *ours);
    EXPECT_EQ(diff.count(Added) + diff.count(Removed), 0) << name;
    double seconds = 0;
    for (const LayerDiff& row : diff.layers) {
      seconds += row.a.seconds;
      if (row.a.uid == OpId::None || !ours->layer(row.b.uid).op->is(Trait::Convolves)) continue;
      EXPECT_EQ(vela->layer(row.a.uid).op.output().shape, ours->layer(row.b.uid).op.output().shape) << name;
    }
    EXPECT_NEAR(seconds, diff.a.value().total_seconds, seconds / 100) << name;
  }
}

}  // namespace
}  // namespace telltale::test
