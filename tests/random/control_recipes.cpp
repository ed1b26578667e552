#include "tests/random/recipes.hpp"

namespace telltale::test {
namespace {

/// Repeats, crops and converts any value until it is like `wanted`.
TensorId conformed(Draft& draft, TensorId value, const Tensor& wanted) {
  value = draft.with_rank(draft.narrowed(value), 1);
  const int32_t size = draft[value].shape[0];
  const auto elements = static_cast<int32_t>(wanted.elements());
  if (const int32_t times = (elements + size - 1) / size; times > 1)
    value = draft.emit(OpKind::Tile, {value, draft.indices({times})}, draft.moved(value, {size * times}));
  if (draft[value].shape[0] > elements)
    value = draft.emit(OpKind::Slice, {value, draft.indices({0}), draft.indices({elements})},
                       draft.moved(value, {elements}));
  value = draft.reshaped(value, wanted.shape);
  if (draft[value].type == wanted.type && draft[value].quantisation == wanted.quantisation) return value;
  return draft.emit(OpKind::Quantize, {value},
                    {.type = wanted.type, .shape = wanted.shape, .quantisation = wanted.quantisation});
}

/// Adds an input, and returns a result like it. That may be the input itself.
TensorId add_body(Draft& body, const Tensor& model) {
  TensorId value = body.fresh_input(model.shape, model.type, model.quantisation);
  for (int count = body.between(0, 2); count > 0; --count) value = any_operator(body, body.cropped(value, 600));
  return conformed(body, value, model);
}

Draft subgraph_of(Draft& draft) {
  Draft body(draft.between(0, INT32_MAX));
  body.closed = true;
  return body;
}

int32_t attach(Draft& draft, Draft& subgraph, std::vector<TensorId> outputs) {
  draft.subgraphs.push_back(subgraph.finish(std::move(outputs)).graphs.front());
  return static_cast<int32_t>(draft.subgraphs.size());
}

TensorId scalar(Draft& draft, int64_t value) { return draft.constant({}, DataType::Int32, {value}); }

TensorId handle(Draft& draft) {
  return draft.op(OpKind::VarHandle, {}, {.name = "handle", .type = DataType::Resource}, Variable{"", "state"});
}

}  // namespace

TensorId conditional(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(source);
  Subgraphs branches;
  for (int count = 0; count < 2; ++count) {
    Draft branch = subgraph_of(draft);
    branches.indices.push_back(attach(draft, branch, {add_body(branch, draft[data])}));
  }
  const TensorId chance = draft.input({1}, DataType::Int32, {});
  const TensorId condition =
      draft.emit(OpKind::Less, {chance, scalar(draft, 1)}, {.type = DataType::Bool, .shape = {1}});
  return draft.emit(OpKind::If, {condition, data}, draft.moved(data, draft[data].shape), branches);
}

TensorId loop(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(source);
  const Tensor& model = draft[data];
  const Tensor counter{.name = "counter", .type = DataType::Int32};

  Draft test = subgraph_of(draft);
  const TensorId turns = test.input({}, DataType::Int32, {});
  test.input(model.shape, model.type, model.quantisation);
  const TensorId more = test.emit(OpKind::Less, {turns, scalar(test, draft.between(0, 3))}, {.type = DataType::Bool});

  Draft body = subgraph_of(draft);
  const TensorId next = body.op(OpKind::Add, {body.input({}, DataType::Int32, {}), scalar(body, 1)}, counter);
  const Subgraphs graphs{{attach(draft, test, {more}), attach(draft, body, {next, add_body(body, model)})}};
  return draft
      .emit_all({.kind = OpKind::While, .inputs = {scalar(draft, 0), data}, .attributes = graphs},
                {counter, draft.moved(data, model.shape)})
      .back();
}

TensorId running_state(Draft& draft, TensorId source) {
  const TensorId data = draft.narrowed(source);
  const Tensor& model = draft[data];
  Draft start = subgraph_of(draft);
  start.add({.kind = OpKind::AssignVariable,
             .inputs = {handle(start), start.fresh_constant(model.shape, model.type, model.quantisation)}});
  draft.add({.kind = OpKind::CallOnce, .attributes = Subgraphs{{attach(draft, start, {})}}});

  const TensorId state = handle(draft);
  const TensorId before = draft.emit(OpKind::ReadVariable, {state}, draft.moved(data, model.shape));
  const TensorId after = conformed(draft, add_binary(draft, OpKind::Sub, data, before), model);
  draft.add({.kind = OpKind::AssignVariable, .inputs = {state, after}});
  return draft.one_in(2) ? before : draft.emit(OpKind::ReadVariable, {state}, draft.moved(data, model.shape));
}

}  // namespace telltale::test
