#include "engine/compile/load.hpp"

#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/container/executorch.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/formats/c_array.hpp"
#include "engine/formats/identify.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/formats/tosa/reader.hpp"
#include "engine/ir/model_limits.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

Model read_binary(const Bytes& file) {
  if (is_tosa(file.span())) return read_tosa(file);
  if (is_executorch(file.span())) return read_executorch(file);
  return is_raw_output(file.span()) ? read_raw_output(file) : read_tflite(file);
}

Model read_any(const Bytes& file, size_t array) {
  const bool is_binary = has_model_identifier(file.span()) || is_raw_output(file.span());
  const std::vector<CArray> arrays = is_binary ? std::vector<CArray>() : read_c_arrays(file.span());
  if (const size_t count = std::max<size_t>(arrays.size(), 1); array >= count)
    throw Error(text("engine", "There is no model {number}; the file holds {count}.")(array + 1, count));
  Model model = read_binary(arrays.empty() ? file : arrays[array].bytes);
  for (const auto& [name, line, bytes] : arrays)
    model.arrays.push_back(text("engine", "\"{name}\" on line {line}")(name, line));
  model.array = array;
  return model;
}

void refuse_if_invalid(const Model& model) {
  constexpr size_t most_shown = 3;
  const std::vector<Reason> faults = semantic_faults(model);
  if (faults.empty()) return;
  Message all = faults.front().message;
  for (size_t index = 1; index < std::min(faults.size(), most_shown); ++index) {
    all = text("engine", "{first} {second}")(all, faults[index].message);
  }
  if (faults.size() > most_shown)
    all = text("engine", "{faults} Further faults: {count}.")(all, faults.size() - most_shown);
  throw Error(text("engine", "{first} {second}")(all, faults.front().remedy));
}

void note_free_axes(Model& model) {
  const Graph& graph = model.graphs.front();
  for (const TensorId id : graph.inputs) {
    const Tensor& input = graph[id];
    const auto free_axes = std::ranges::count_if(input.signature, [](int32_t size) { return size < 0; });
    if (free_axes == 1 && input.signature.front() < 0) {
      model.notes.push_back(text("engine", "The batch size of input \"{name}\" is dynamic, and is taken as {size}.")(
          input.name, input.shape.front()));
    } else if (free_axes > 0) {
      model.notes.push_back(text("engine",
                                 "Input \"{name}\" has the dynamic shape {shape}, so what depends on it cannot run on "
                                 "the NPU. Export it with a fixed size.")(input.name, to_string(input.signature)));
    }
  }
}

}  // namespace

Result<ModelPtr> load_model(const Bytes& file, const std::string& name, size_t array) {
  Result<ModelPtr> result = attempt([&] {
    Model model = read_any(file, array);
    refuse_if_invalid(model);
    check_subgraph_nesting(model);
    note_free_axes(model);
    return std::make_shared<const Model>(std::move(model));
  });
  if (!result) result.error = text("engine", "{file}: {cause}")(name, result.error);
  return result;
}

Result<ModelPtr> load_model(const std::string& path, size_t array) {
  if (is_saved_model_folder(path)) return {.error = text("engine", "{file}: {cause}")(path, describe_saved_model())};
  const Result<Bytes> file = attempt([&] { return read_file(path); });
  return file ? load_model(*file, file_name(path), array) : Result<ModelPtr>{.error = file.error};
}

Message describe_arrays(const Model& model) {
  if (model.arrays.size() < 2) return {};
  Message all = model.arrays.front();
  for (const Message& array : std::span(model.arrays).subspan(1)) all = text("engine", "{first}, {second}")(all, array);
  return text("engine", "The file holds {count} models: {arrays}. This is number {number}.")(model.arrays.size(), all,
                                                                                             model.array + 1);
}

bool is_compiled(const Model& model) {
  return model.format == ModelFormat::ExecuTorch || std::ranges::any_of(model.graphs, [](const Graph& graph) {
           return std::ranges::any_of(graph.operators, [](const OperatorPtr& op) { return is_npu_call(*op); });
         });
}

}  // namespace telltale
