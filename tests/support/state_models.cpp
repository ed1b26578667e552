#include "tests/support/state_models.hpp"

#include <functional>

#include "engine/compile/load.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

const Quantisation unit_range = quantised(1 / 128.0F);

TensorId lstm(GraphBuilder& builder, TensorId data) {
  const int32_t units = builder[data].shape.back();
  constexpr float weight_scale = 0.004F;
  Operator op{.kind = OpKind::SequenceLstm, .inputs = std::vector(24, TensorId::None), .attributes = Lstm{}};
  op.inputs[0] = data;
  for (size_t gate = 0; gate < 4; ++gate) {
    op.inputs[1 + gate] = builder.noise({units, units}, DataType::Int8, quantised(weight_scale));
    op.inputs[5 + gate] = builder.noise({units, units}, DataType::Int8, quantised(weight_scale));
    op.inputs[12 + gate] = builder.noise({units}, DataType::Int32, quantised(unit_range.scale() * weight_scale), 4000);
    op.intermediates.push_back(
        builder.tensor({.name = "gate", .type = DataType::Int16, .shape = {0}, .quantisation = quantised(0x1p-12F)}));
  }
  op.intermediates.push_back(builder.tensor(builder.like(data, "inner", Shape{0})));
  const auto state = [&](const char* name, DataType type, const Quantisation& quantisation) {
    return builder.tensor(
        {.name = name, .type = type, .shape = {1, units}, .quantisation = quantisation, .variable = true});
  };
  op.inputs[18] = state("hidden", DataType::Int8, unit_range);
  op.inputs[19] = state("cell", DataType::Int16, quantised(0x1p-12F));
  op.outputs = {builder.tensor(builder.like(data, "sequence"))};
  builder.add(op);
  return op.outputs.front();
}

TensorId absolute(GraphBuilder& builder, TensorId data) {
  return builder.op(OpKind::Abs, {data}, builder.like(data, "absolute"));
}

/// It changes nothing, but on the CPU it asks for four bytes of scratch memory for each element.
TensorId mean(GraphBuilder& builder, TensorId data) {
  return builder.op(OpKind::Mean, {data, builder.indices({0})}, builder.like(data, "mean"), Reduce{true});
}

using Recipe = std::function<TensorId(GraphBuilder&, TensorId)>;

Graph graph_of(const Shape& sequence, const Recipe& recipe) {
  GraphBuilder builder;
  return builder.finish({recipe(builder, builder.input(sequence, DataType::Int8, unit_range))}).graphs.front();
}

TensorId lstm_then_mean(GraphBuilder& builder, TensorId data) { return mean(builder, lstm(builder, data)); }

Model branching(const Shape& sequence) {
  const Graph main = graph_of(sequence, [](GraphBuilder& builder, TensorId data) {
    const TensorId always = builder.constant({1}, DataType::Bool, {1});
    return mean(builder, builder.op(OpKind::If, {always, data}, builder.like(data, "chosen"), Subgraphs{{1, 2}}));
  });
  return {.graphs = {main, graph_of(sequence, lstm), graph_of(sequence, mean)}};
}

/// The loop runs twice, and is the last operator. Its body ends with the kernel that asks for scratch memory.
Model looping(const Shape& sequence) {
  const auto number = [](GraphBuilder& builder, int64_t value) {
    return builder.constant({1}, DataType::Int32, {value});
  };
  GraphBuilder main;
  const TensorId data = main.input(sequence, DataType::Int8, unit_range);
  const TensorId zero = number(main, 0);
  const std::vector results{main.tensor(main.like(zero, "count")), main.tensor(main.like(data, "looped"))};
  main.add({.kind = OpKind::While, .inputs = {zero, data}, .outputs = results, .attributes = Subgraphs{{1, 2}}});

  GraphBuilder test;
  const TensorId count = test.input({1}, DataType::Int32, {});
  test.input(sequence, DataType::Int8, unit_range);
  const TensorId again =
      test.op(OpKind::Less, {count, number(test, 2)}, {.name = "again", .type = DataType::Bool, .shape = {1}});

  GraphBuilder body;
  const TensorId before = body.input({1}, DataType::Int32, {});
  const TensorId carried = body.input(sequence, DataType::Int8, unit_range);
  const TensorId after = body.op(OpKind::Add, {before, number(body, 1)}, body.like(before, "next"), Addition{});
  const TensorId same = lstm_then_mean(body, carried);
  return {.graphs = {main.finish({results[1]}).graphs[0], test.finish({again}).graphs[0],
                     body.finish({after, same}).graphs[0]}};
}

Model with_two_signatures(const Shape& sequence) {
  Model model{.graphs = {graph_of(sequence, lstm_then_mean), graph_of(sequence, lstm_then_mean)}};
  for (const int32_t subgraph : {0, 1}) {
    const Graph& graph = model.graphs[subgraph];
    model.signatures.push_back(
        {subgraph == 0 ? "first" : "second", subgraph, {{"in", graph.inputs[0]}}, {{"out", graph.outputs[0]}}});
  }
  return model;
}

}  // namespace

CompileOptions StateModel::options(const std::string& accelerator) const {
  CompileOptions options = options_for(accelerator);
  options.ignored_types = {types_on_cpu.begin(), types_on_cpu.end()};
  return options;
}

std::vector<StateModel> state_models(const Shape& sequence) {
  const auto single = [&](const Recipe& recipe) { return through_file({.graphs = {graph_of(sequence, recipe)}}); };
  const std::string recurrent = "UNIDIRECTIONAL_SEQUENCE_LSTM";
  const ModelPtr plain = single(lstm_then_mean);
  const ModelPtr npu_first =
      single([](GraphBuilder& builder, TensorId data) { return lstm_then_mean(builder, absolute(builder, data)); });
  const ModelPtr npu_between = single(
      [](GraphBuilder& builder, TensorId data) { return mean(builder, absolute(builder, lstm(builder, data))); });
  return {{"npu-state", plain, {"MEAN"}, 1},
          {"cpu-state-after-npu", npu_first, {recurrent, "MEAN"}, 1},
          {"cpu-state-before-npu", npu_between, {recurrent, "MEAN"}, 1},
          {"no-npu", plain, {recurrent, "MEAN"}, 0},
          {"npu-state-in-branch", through_file(branching(sequence)), {"MEAN"}, 1},
          {"no-npu-state-in-branch", through_file(branching(sequence)), {recurrent, "MEAN"}, 0},
          {"npu-state-in-loop", through_file(looping(sequence)), {"MEAN", "ADD", "LESS"}, 1},
          {"no-npu-state-in-loop", through_file(looping(sequence)), {recurrent, "MEAN", "ADD", "LESS"}, 0},
          {"two-signatures", through_file(with_two_signatures(sequence)), {"MEAN"}, 2}};
}

ModelPtr without_closing_calls(const Model& compiled) {
  Model model = compiled;
  for (const NpuPartition& call : npu_calls(compiled)) {
    if (call.closing) model.graphs[call.subgraph].operators.pop_back();
  }
  const ArenaOffsets plan = read_memory_plan(compiled).value();
  return *load_model(write_tflite(model, &plan), "unclosed");
}

}  // namespace telltale::test
