#include <gmock/gmock.h>

#include "tests/passes/optimised.hpp"
#include "tests/random/dice.hpp"

namespace telltale::test {
namespace {

using enum OpKind;

/// As YOLOv8 ends: each level's boxes and classes, channels first, are joined and taken apart again.
class DetectorHead : public GraphBuilder {
 public:
  DetectorHead(const std::vector<int32_t>& sides, int32_t bins, int32_t class_count) {
    const int32_t box_depth = 4 * bins;
    const int32_t depth = box_depth + class_count;
    std::vector<TensorId> levels;
    int32_t anchors = 0;
    for (const int32_t side : sides) {
      const TensorId features = input({1, side, side, 8});
      const auto branch = [&](const char* name, int32_t channels) {
        const TensorId result = conv2d(name, features, channels, {1, 1});
        return op(Quantize, {result}, like(result, "common", {}, quantised(0.11F, 9)));
      };
      const TensorId box = branch("box", box_depth);
      const TensorId both =
          op(Concatenation, {box, branch("class", class_count)}, like(box, "level", {{1, side, side, depth}}), Axis{3});
      levels.push_back(reshape(transpose(both, {0, 3, 1, 2}), {1, depth, side * side}));
      anchors += side * side;
    }
    joined = op(Concatenation, levels, like(levels.front(), "joined", {{1, depth, anchors}}), Axis{2});
    const auto channels = [&](int32_t first, int32_t count) {
      return op(Slice, {joined, indices({0, first, 0}), indices({1, count, anchors})},
                like(joined, "slice", {{1, count, anchors}}));
    };
    box_logits = channels(0, box_depth);
    const TensorId rows = transpose(reshape(box_logits, {1, 4, bins, anchors}), {0, 1, 3, 2});
    const Quantisation probability = quantised(1.0F / 256, -128);
    boxes = conv2d("expectation",
                   op(OpKind::Softmax, {rows}, like(rows, "softmax", {}, probability), telltale::Softmax{}), 1, {1, 1});
    class_logits = channels(box_depth, class_count);
    classes = op(Logistic, {class_logits}, like(class_logits, "scores", {}, probability));
  }

  TensorId reshape(TensorId tensor, const telltale::Shape& shape) {
    return op(OpKind::Reshape, {tensor, indices({shape.begin(), shape.end()})}, like(tensor, "reshaped", shape));
  }
  TensorId transpose(TensorId tensor, const std::vector<int64_t>& order) {
    telltale::Shape shape;
    for (const int64_t axis : order) shape.push_back((*this)[tensor].shape[axis]);
    return op(Transpose, {tensor, indices(order)}, like(tensor, "transposed", shape));
  }

  TensorId joined;
  TensorId box_logits;
  TensorId class_logits;
  TensorId boxes;
  TensorId classes;
};

int64_t count_of(const Optimised& result, std::string_view type) { return std::ranges::count(result.types(), type); }

TEST(SinkConcatenations, TakesTheSoftmaxAndSigmoidOfADetectorsHeadLevelByLevel) {
  DetectorHead head({6, 3, 1}, 5, 7);
  const Optimised result(head, {head.boxes, head.classes});
  EXPECT_EQ(count_of(result, "SOFTMAX"), 3);
  EXPECT_EQ(count_of(result, "SLICE"), 0);
  EXPECT_EQ(count_of(result, "CONCATENATION"), 2);
  for (const OperatorResult& source : result.analysis().operators) EXPECT_EQ(source.placement, Placement::Npu);
}

TEST(SinkConcatenations, LeavesAConcatenationThatIsNeededAnyway) {
  DetectorHead head({4, 2}, 4, 3);
  EXPECT_EQ(count_of(Optimised(head, {head.boxes, head.classes, head.joined}), "SOFTMAX"), 1);
}

TEST(SinkConcatenations, LetsADetectorFitInLessThanItsJoinedMapsAndTheirSoftmaxTake) {
  DetectorHead head({24, 12, 6}, 16, 20);
  const int64_t joined = head[head.joined].byte_size();
  const ModelPtr model = through_file(head.finish({head.boxes, head.classes}));
  CompileOptions options = options_for("ethos-u55-128", Goal::Size);
  const Compilation sunk = must_compile(model, options);
  EXPECT_EQ(fault_of(sunk), "");
  options.disabled_passes = {"sink-concatenations"};
  EXPECT_LT(sunk.compiled.value().summary.sram_bytes + joined / 2,
            must_compile(model, options).compiled.value().summary.sram_bytes);
}

/// Any reshape that keeps the number of elements, with an axis of size 1 now and then.
telltale::Shape any_factors(Dice& dice, int64_t elements) {
  telltale::Shape shape;
  while (elements > 1 && shape.size() < 3) {
    auto factor = static_cast<int64_t>(dice.between(1, 6));
    while (elements % factor != 0) --factor;
    shape.push_back(static_cast<int32_t>(factor));
    elements /= factor;
  }
  shape.push_back(static_cast<int32_t>(elements));
  return shape;
}

TEST(SinkConcatenations, KeepsTheResultsWhateverLiesBetween) {
  int sunk = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    DetectorHead graph({dice.between(1, 3), dice.between(1, 2)}, dice.between(1, 3), dice.pick({2, 4}));
    TensorId value = dice.pick({graph.joined, graph.box_logits, graph.class_logits});
    for (int steps = dice.between(0, 3); steps > 0; --steps) {
      telltale::Shape shape = graph[value].shape;
      if (dice.one_in(3)) {
        value = graph.reshape(value, any_factors(dice, graph[value].elements()));
      } else if (dice.one_in(2)) {
        std::vector<int64_t> order;
        for (int axis = 0; axis < std::ssize(shape); ++axis) order.insert(order.begin() + dice.between(0, axis), axis);
        value = graph.transpose(value, order);
      } else {
        std::vector<int64_t> begin(shape.size());
        const int axis = dice.between(0, std::ssize(shape) - 1);
        const int32_t count = std::min(shape[axis], dice.pick({1, 2, 4}));
        begin[axis] = dice.one_in(2) ? 0 : shape[axis] - count;
        shape[axis] = count;
        value = graph.op(Slice, {value, graph.indices(begin), graph.indices({shape.begin(), shape.end()})},
                         graph.like(value, "part", shape));
      }
    }
    const Tensor result = graph.like(value, "result", {}, quantised(1.0F / 256, -128));
    const Optimised optimised(graph, {dice.one_in(3) ? graph.op(OpKind::Softmax, {value}, result, telltale::Softmax{})
                                                     : graph.op(Logistic, {value}, result)});
    const std::vector<PassRecord>& passes = optimised.analysis().passes;
    sunk += std::ranges::find(passes, "sink-concatenations", &PassRecord::name)->did_something ? 1 : 0;
  }
  EXPECT_GT(sunk, 50);
}

}  // namespace
}  // namespace telltale::test
