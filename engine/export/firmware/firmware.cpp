#include "engine/export/firmware/firmware.hpp"

#include <algorithm>

#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/compile/load.hpp"
#include "engine/cpu/arena_plan.hpp"
#include "engine/cpu/support.hpp"
#include "engine/export/firmware/sources.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/operands.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"

namespace telltale {
namespace {

using namespace firmware;

/// What a kernel of TFLite Micro keeps for good: multipliers and sums for each channel, and copies of its operands.
int64_t persistent_bytes(OpView op) {
  if (op->kind == OpKind::AssignVariable) return op.input(1).byte_size();
  if (op->outputs.empty()) return 0;
  const int64_t depth = with_rank(op.output().shape, 1).back();
  if (op->kind == OpKind::SequenceLstm) return 1024 + 64 * depth;
  if (op->kind == OpKind::Softmax && op.output().type == DataType::Int16) return 2048;
  if (op->kind == OpKind::BatchMatMul) return op.input().byte_size() + op.input(Operand::SecondData).byte_size();
  return weights_of(*op) != TensorId::None ? 12 * depth : 0;
}

void size_arena(const Model& model, Firmware& firmware) {
  // Rounded up from the sizes of TFLite Micro's records, with the planner's passing ones.
  constexpr int64_t fixed_bytes = 2048;
  constexpr int64_t tensor_bytes = 96;
  constexpr int64_t operator_bytes = 256;
  const ArenaOffsets plan = read_memory_plan(model).value();
  int64_t overhead = fixed_bytes;
  for (size_t subgraph = 0; subgraph < model.graphs.size(); ++subgraph) {
    const Graph& graph = model.graphs[subgraph];
    for (size_t index = 0; index < graph.tensors.size(); ++index) {
      const int64_t bytes = graph.tensors[index]->constant() ? 0 : round_up(graph.tensors[index]->byte_size(), 16);
      const int32_t offset = plan[subgraph][index];
      overhead += tensor_bytes + (offset < 0 && graph.tensors[index]->variable ? bytes : 0);
      if (offset >= 0) firmware.planned_arena_bytes = std::max(firmware.planned_arena_bytes, offset + bytes);
    }
    for (const OperatorPtr& op : graph.operators) overhead += operator_bytes + persistent_bytes({graph, *op});
  }
  int64_t head = firmware.planned_arena_bytes;
  for (const cpu::KernelBuild build : cpu::kernel_builds)
    head = std::max(head, cpu::plan_arena(model, plan, build).head_bytes);
  firmware.runtime_overhead_bytes = round_up(overhead + head - firmware.planned_arena_bytes, 1024);
}

void note_shared_ends(const Model& model, std::vector<Message>& notes) {
  const Graph& graph = model.graphs.front();
  const std::vector<int32_t> offsets = read_memory_plan(model).value().front();
  for (size_t output = 0; output < graph.outputs.size(); ++output) {
    for (size_t input = 0; input < graph.inputs.size(); ++input) {
      const int64_t from = offsets[index_of(graph.inputs[input])];
      const int64_t to = offsets[index_of(graph.outputs[output])];
      if (from < 0 || to < 0 || from >= to + graph[graph.outputs[output]].byte_size() ||
          to >= from + graph[graph.inputs[input]].byte_size())
        continue;
      notes.push_back(text(
          "engine", "Output {output} overwrites input {input}: read it before writing the next input.")(output, input));
    }
  }
}

/// TFLite Micro keeps each tensor at the size that the file gives, whatever the input asks for.
std::vector<Array> run_with_fixed_sizes(Runner& runner, const Graph& graph, std::span<const Array> inputs,
                                        const Job& job) {
  std::vector<Array> outputs = runner.run(inputs, job);
  for (size_t index = 0; index < outputs.size(); ++index) {
    const Tensor& declared = graph[graph.outputs[index]];
    if (outputs[index].elements() == declared.elements()) continue;
    throw Error(text("engine", "Output {index} comes out as {actual}, but the model gives it as {declared}.")(
        index, to_string(outputs[index].shape), to_string(declared.shape)));
  }
  return outputs;
}

bool keeps_state(const Model& model) {
  return std::ranges::any_of(model.graphs, [](const Graph& graph) {
    return std::ranges::any_of(
        graph.tensors, [](const TensorPtr& tensor) { return tensor->variable || tensor->type == DataType::Resource; });
  });
}

/// Lost state shows from the second inference on. Given inputs are repeated, and seeded ones differ each time.
std::vector<KnownInference> known_inferences(Runner& reference, const Model& source, const std::vector<Array>& given,
                                             const Job& job) {
  constexpr int inferences_with_state = 6;
  const Graph& graph = source.graphs.front();
  std::vector<KnownInference> inferences(keeps_state(source) ? inferences_with_state : 1);
  for (int index = 0; index < std::ssize(inferences); ++index) {
    inferences[index].inputs = given.empty() ? seeded_inputs(graph, 1, 1 + index) : given;
    inferences[index].outputs = run_with_fixed_sizes(reference, graph, inferences[index].inputs, job);
  }
  return inferences;
}

/// The expected outputs are the source model's, and the compiled model must give them on the simulator.
void add_self_test(const Subject& subject, const Model& source, const std::vector<Array>& inputs, Firmware& firmware,
                   const Job& job) {
  Runner reference(source, {}, job);
  if (!reference.missing_kernels().empty()) {
    firmware.notes.push_back(
        text("engine", "There is no self-test, because Telltale cannot work out the results of {type}.")(
            kernel_name_of(*reference.missing_kernels().front())));
    return;
  }
  const Result<std::vector<KnownInference>> expected =
      attempt([&] { return known_inferences(reference, source, inputs, job); });
  job.checkpoint();
  if (!expected && inputs.empty()) {
    firmware.notes.push_back(text(
        "engine", "There is no self-test, because the model does not run on a seeded input. {cause}")(expected.error));
    return;
  }
  Runner device(subject.compiled, {}, job);
  const bool same = std::ranges::all_of(*expected, [&](const KnownInference& known) {
    return std::ranges::equal(known.outputs, device.run(known.inputs, job), {}, &Array::bytes, &Array::bytes);
  });
  if (!same || !device.violations().empty())
    throw Error(
        text("engine", "On the simulator, the compiled model fails its own self-test. Verify it to see where."));
  firmware.files.emplace_back(subject.symbol + "_self_test.h", self_test_header(subject));
  firmware.files.emplace_back(subject.symbol + "_self_test.cc", self_test_source(subject, *expected));
}

std::vector<std::string_view> reports_for(const FirmwareOptions& wanted) {
  std::vector<std::string_view> ids;
  if (wanted.reports) ids = {"report-html", "debug-database", "layers"};
  for (const char* id : {"runtime-info", "node-data"}) {
    if (wanted.runtime_info) ids.emplace_back(id);
  }
  return ids;
}

void check_options(const CompileOptions& options, const FirmwareOptions& wanted) {
  if (options.output.payload != OutputOptions::Payload::Cop1)
    throw Error(text("engine", "The Ethos-U core driver refuses COP2, so firmware needs a model compiled for COP1."));
  if (!wanted.symbol.empty() && identifier_from(wanted.symbol) != wanted.symbol) {
    throw Error(text("engine", "\"{symbol}\" cannot start a name in C. Try \"{other}\".")(
        wanted.symbol, identifier_from(wanted.symbol)));
  }
  const auto fits_section = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '.' || letter == '_';
  };
  if (!std::ranges::all_of(wanted.section, fits_section))
    throw Error(text("engine", "The section \"{section}\" must be named with letters, digits, dots and underscores.")(
        wanted.section));
}

}  // namespace

Result<Firmware> make_firmware(const ExportRequest& request, const FirmwareOptions& wanted, const Job& job) {
  const Compilation& compilation = request.model.compilation;
  if (!compilation.compiled) return {.error = compilation.error};
  return attempt([&] {
    const CompileOptions& options = request.model.options.value();
    const std::string stem = request.stem();
    check_options(options, wanted);
    const CompiledModel& compiled = *compilation.compiled;
    const ModelPtr exported = *load_model(compiled.file, stem + "_vela.tflite");
    Firmware firmware{.cache_bytes = compiled.program.cache_bytes};
    size_arena(*exported, firmware);
    const std::string symbol = wanted.symbol.empty() ? identifier_from(stem) : wanted.symbol;
    const Subject subject{compilation.analysis->target,
                          *exported,
                          firmware,
                          symbol,
                          wanted.section.empty() ? ".rodata." + symbol + "_model" : wanted.section,
                          options.output.tensor_alignment};
    firmware.files = export_named("model").files(request);
    firmware.files.emplace_back(symbol + "_model.h", model_header(subject));
    firmware.files.emplace_back(symbol + "_model.c", model_source(subject));
    firmware.files.emplace_back(symbol + "_resolver.h", resolver_header(subject, firmware.notes));
    if (const Message& crash = request.model.headline.crash; !crash.empty()) firmware.notes.push_back(crash);
    note_shared_ends(*exported, firmware.notes);
    if (firmware.cache_bytes > 0) {
      firmware.notes.push_back(text(
          "engine", "Give the NPU's driver a fast memory of {size}. Without it the results are wrong, with no error.")(
          format_bytes(firmware.cache_bytes)));
    }
    if (wanted.self_test) add_self_test(subject, *compilation.analysis->source, wanted.inputs, firmware, job);
    std::ranges::move(export_files(request, reports_for(wanted)), std::back_inserter(firmware.files));
    return firmware;
  });
}

}  // namespace telltale
