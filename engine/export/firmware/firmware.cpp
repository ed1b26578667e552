#include "engine/export/firmware/firmware.hpp"

#include <algorithm>

#include "engine/base/figures.hpp"
#include "engine/compile/load.hpp"
#include "engine/cpu/arena_need.hpp"
#include "engine/cpu/support.hpp"
#include "engine/export/firmware/sources.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"

namespace telltale {
namespace {

using namespace firmware;

/// The header's size is for the chosen kernels, and firmware is easily built with others.
void note_other_kernels(const Model& model, const Summary& summary, std::vector<Message>& notes) {
  const ArenaOffsets offline = read_memory_plan(model).value_or(ArenaOffsets());
  for (const cpu::KernelBuild build : cpu::kernel_builds) {
    const int64_t bytes = cpu::arena_need(model, offline, cpu::plan_arena(model, offline, build), build).total_bytes;
    if (bytes <= summary.arena.total_bytes) continue;
    notes.push_back(text("engine", "The arena is sized for {chosen}. With {other} it needs {bytes} bytes.")(
        title_of(cpu::kernel_build_of(summary.processor)), title_of(build), bytes));
  }
}

/// The core driver's defaults suit Dedicated_Sram on the U65, and Shared_Sram on the others.
void note_ports(const Target& target, std::vector<Message>& notes) {
  const int usual_arena_port = target.accelerator->product == Product::U65 ? 1 : 0;
  if (target.port_of(Region::Constants) == 1 && target.port_of(Region::Arena) == usual_arena_port) return;
  notes.push_back(text("engine",
                       "The driver's default ports do not suit {mode}. Build it with NPU_QCONFIG={queue}, "
                       "NPU_REGIONCFG_0={constants}, NPU_REGIONCFG_1={arena} and NPU_REGIONCFG_2={cache}.")(
      target.mode.name, queue_port_value(target), region_port_value(target, Region::Constants),
      region_port_value(target, Region::Arena), region_port_value(target, Region::Cache)));
}

void note_shared_ends(const Model& model, std::vector<Message>& notes) {
  const Graph& graph = model.graphs.front();
  const std::optional<ArenaOffsets> plan = read_memory_plan(model);
  if (!plan) return;
  const std::vector<int32_t>& offsets = plan->front();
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

/// The expected outputs are the source model's, and the compiled model must give them on the simulator. Those of
/// an inexact model are the simulator's.
void add_self_test(const Subject& subject, const Model& source, bool inexact, const std::vector<Array>& inputs,
                   Firmware& firmware, const Job& job) {
  Runner reference(inexact ? subject.compiled : source, {}, job);
  if (!reference.missing_kernels().empty()) {
    firmware.notes.push_back(
        text("engine", "There is no self-test, because Telltale has no reference kernel for {type}.")(
            kernel_name_of(*reference.missing_kernels().front())));
    return;
  }
  const Result<std::vector<KnownInference>> expected =
      attempt([&] { return known_inferences(reference, source, inputs, job); });
  job.checkpoint();
  if (!expected && inputs.empty()) {
    firmware.notes.push_back(text(
        "engine", "There is no self-test, because the model does not run on a random input. {cause}")(expected.error));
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
  // The compiler hands the name to the assembler without quotes, and there these would end it.
  const auto fits_section = [](char letter) {
    return letter > ' ' && letter <= '~' && std::string_view("\"\\,;").find(letter) == std::string_view::npos;
  };
  if (!std::ranges::all_of(wanted.section, fits_section)) {
    throw Error(text("engine",
                     "The section \"{section}\" must be named in ASCII, without spaces, quotes, backslashes, commas or "
                     "semicolons.")(wanted.section));
  }
}

}  // namespace

Result<Firmware> make_firmware(const ExportRequest& request, const FirmwareOptions& wanted, const Job& job) {
  const Compilation& compilation = request.model.compilation;
  if (!compilation.compiled) return {.error = compilation.error};
  return attempt([&] {
    const CompileOptions& options = request.model.options.value();
    const std::string stem = request.stem();
    refuse_stand_in(*request.model.file);
    check_options(options, wanted);
    const CompiledModel& compiled = *compilation.compiled;
    const ModelPtr exported = *load_model(compiled.file, stem + "_vela.tflite");
    const Summary& summary = compiled.summary;
    const Target& target = compilation.analysis->target;
    Firmware firmware{.planned_arena_bytes = summary.arena.planned_bytes,
                      .runtime_overhead_bytes = summary.arena.total_bytes - summary.arena.planned_bytes,
                      .cache_bytes = summary.cache_bytes};
    const std::string symbol = wanted.symbol.empty() ? identifier_from(stem) : wanted.symbol;
    const Subject subject{target,
                          *exported,
                          firmware,
                          symbol,
                          wanted.section.empty() ? ".rodata." + symbol + "_model" : wanted.section,
                          options.output.tensor_alignment};
    firmware.files = export_named("model").files(request);
    firmware.files.emplace_back(symbol + "_model.h", model_header(subject));
    const auto place_of_array = std::ssize(firmware.files);
    firmware.files.emplace_back(symbol + "_resolver.h", resolver_header(subject, firmware.notes));
    for (const RuntimeFault& fault : summary.faults) firmware.notes.push_back(fault.cause);
    if (!target.cpu.runs_linux()) note_other_kernels(*exported, summary, firmware.notes);
    if (!target.cpu.runs_linux() && summary.npu_partitions > 0) note_ports(target, firmware.notes);
    note_shared_ends(*exported, firmware.notes);
    if (firmware.cache_bytes > 0) {
      firmware.notes.push_back(text(
          "engine", "Give the NPU's driver a fast memory of {size}. Without it the results are wrong, with no error.")(
          format_bytes(firmware.cache_bytes)));
    }
    const std::vector<Caveat>& caveats = compilation.analysis->caveats;
    for (const Caveat& caveat : caveats) firmware.notes.push_back(caveat.message);
    const bool inexact = std::ranges::any_of(caveats, [](const Caveat& caveat) { return caveat.largest_error > 0; });
    if (wanted.self_test) add_self_test(subject, *compilation.analysis->source, inexact, wanted.inputs, firmware, job);
    // The self-test has given its memory back by now.
    firmware.files.emplace(firmware.files.begin() + place_of_array, symbol + "_model.c", model_source(subject));
    std::ranges::move(export_files(request, reports_for(wanted)), std::back_inserter(firmware.files));
    for (const std::string& name : {symbol + "_self_test.h", symbol + "_self_test.cc"}) {
      if (std::ranges::count(firmware.files, name, &OutputFile::name) == 0) firmware.outdated.push_back(name);
    }
    return firmware;
  });
}

}  // namespace telltale
