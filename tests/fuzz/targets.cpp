#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <fstream>

#include "engine/advice/advice.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/decode/decoded_model.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/formats/c_array.hpp"
#include "engine/formats/identify.hpp"
#include "engine/formats/npy.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "engine/npu/disassembler.hpp"
#include "engine/npu/weights/decoder.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "engine/npu/weights/fast_format.hpp"
#include "engine/samples/picture.hpp"
#include "engine/samples/sound.hpp"
#include "engine/target/configuration.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"
#include "engine/verify/verify.hpp"
#include "tests/fuzz/seeds.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

const Job alone{.threads = 1};

/// Entry points return an InternalError as a message, perhaps inside another. Its words prove nothing, since a fuzzer
/// learns them and puts them in a name.
bool blames_telltale(const Message& message) {
  return message.str() != message.str([](Text sentence) -> std::string {
    const bool blame = std::string_view(sentence.source) == InternalError("").message().sentence().source;
    return blame ? "?" : sentence.source;
  });
}

void pass_on_blame(const Message& message) {
  if (blames_telltale(message)) throw Error(message);
}

/// Larger models and loops are sound, but running them would leave a fuzzer no time for anything else.
bool runs_quickly(const Model& model) {
  double work = 0;
  for (const Graph& graph : model.graphs) {
    for (const TensorPtr& tensor : graph.tensors) work += 20 * static_cast<double>(tensor->elements());
    for (const OperatorPtr& op : graph.operators) {
      if (op->kind == OpKind::While) return false;
      work += static_cast<double>(macs_of({graph, *op}));
      // A kernel takes its output's size from these, whatever the file declares.
      if (!is_one_of(op->kind, {OpKind::ResizeBilinear, OpKind::ResizeNearest, OpKind::Pad, OpKind::PadV2,
                                OpKind::MirrorPad, OpKind::Tile}))
        continue;
      for (const int64_t size : integers_of(graph[op->input(1)])) work += 1000 * std::abs(static_cast<double>(size));
    }
  }
  return work < 200'000;
}

void check_result(const Model& source, const Compilation& compilation) {
  const Result<ModelPtr> exported = load_model(compilation.compiled->file, "exported");
  if (!exported) throw InternalError(exported.error.str());
  if (!runs_quickly(source)) return;
  const Result<Verification> result = verify(source, **exported, {.seeded_inferences = 2}, alone);
  if (!result) return pass_on_blame(result.error);
  // The model itself may ask for arithmetic that has no defined result.
  const auto overflows = [](const ModelViolation& violation) { return violation.rule.starts_with("overflow."); };
  if (std::ranges::any_of(result->violations, overflows)) return;
  if (result->first_difference || !result->mismatches.empty() || !result->violations.empty())
    throw InternalError(result->summary().str() + ' ' + describe(result->violations));
}

void compile_model(const Bytes& input) {
  const ModelPtr model = *load_model(input, "fuzzed");
  // By size, so that one input always meets one target, and most changes to it keep that target.
  const size_t choice = input.size() / 4;
  const std::string accelerator(accelerators()[choice % accelerators().size()].name);
  const Compilation compilation =
      compile(model, options_for(accelerator, choice % 3 == 0 ? Goal::Size : Goal::Performance), alone);
  pass_on_blame(compilation.error);
  if (!compilation.analysis) return;
  for (const OperatorResult& result : compilation.analysis->operators) {
    for (const Reason& reason : result.reasons) pass_on_blame(reason.message);
  }
  constraint_report(*compilation.analysis, "fuzzed", ReportFormat::Json, {});
  if (compilation.compiled) check_result(*model, compilation);
}

void read_configuration(const Bytes& input) {
  static const ScratchFolder folder;
  const std::string path = folder / "fuzzed.ini";
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(input.data()), std::ssize(input));
  const Configuration configuration({path});
  for (const std::string& system : configuration.system_names()) {
    for (const std::string& mode : configuration.memory_mode_names()) {
      const TargetChoice choice{.config_files = {path}, .system = system, .memory_mode = mode};
      pass_on_blame(compile(debugged_compilation().analysis->source, {.target = choice}, alone).error);
    }
  }
}

bool loops(const PartitionEstimate& partition) {
  for (size_t index = 0; const npu::Command& command : partition.stream.commands) {
    const auto* branch = std::get_if<npu::Branch>(&command);
    if (++index; branch != nullptr && branch->target < index) return true;
  }
  return false;
}

void inspect_compiled(const Bytes& input) {
  const ModelPtr model = *load_model(input, "fuzzed");
  const std::vector<NpuPartition> partitions = npu_partitions(*model);
  if (partitions.empty()) return;
  for (const NpuPartition& partition : partitions) to_text(npu::disassemble(partition.payload).operations);
  decode_model(*model, {}, alone);
  const Target target = resolve_target({.accelerator = std::string(partitions[0].payload.accelerator->name)});
  const ModelEstimate estimate = estimate_model(*model, target);
  if (estimate.cycles > 20'000 || !runs_quickly(*model) || std::ranges::any_of(estimate.partitions, loops)) return;
  Runner runner(*model, {}, alone);
  runner.run(seeded_inputs(model->graphs[0], 1, 0), alone);
}

void inspect_program(const Bytes& input) {
  const AnalysisPtr model = analyse_model(loaded_alone("fuzzed", *load_model(input, "fuzzed"), alone), {}, {}, alone);
  pass_on_blame(model->compilation.error);
  pass_on_blame(advise(*model, {}, alone, Gains::Skipped).error);
  inspect_compiled(input);
}

void edit_model(const Bytes& input) {
  const ModelPtr model = *load_model(input, "fuzzed");
  const Graph& graph = model->graphs.front();
  if (graph.operators.empty() || graph.inputs.empty() || !runs_quickly(*model)) return;
  Shape larger = graph[graph.inputs.front()].shape;
  for (size_t axis = 1; axis + 1 < larger.size(); ++axis) larger[axis] = std::min(larger[axis], 64) * 2;
  const std::string middle = std::to_string(input.size() % graph.tensors.size());
  for (const edit::Edit& change : std::initializer_list<edit::Edit>{
           edit::Cut{.inputs = {middle}}, edit::Cut{.outputs = {middle}}, edit::CutDecoding{}, edit::IntegerEnds{},
           edit::ChannelsLast{}, edit::InputShape{{larger}}, edit::ReluInstead{"PRELU"}, edit::OtherChannels{0, 8},
           edit::Int8Instead{}})
    pass_on_blame(edit::apply_edits(model, {&change, 1}, alone).refusal.message);
}

void decode_sample(const Bytes& input) {
  if (samples::is_picture(input.span())) return void(samples::read_picture(input.span()));
  if (samples::is_wav(input.span())) samples::converted(samples::read_wav(input.span()), 16000, 1, 64);
}

void read_numpy(const Bytes& input) {
  if (is_raw_output(input.span())) return inspect_compiled(input);
  const Array array = read_npy(input.span());
  ensure(read_npy(write_npy(array)) == array, "an array is read as it was written");
}

void read_source_file(const Bytes& input) {
  if (read_c_arrays(input.span()).empty()) throw Error(describe_foreign_file(input.span()));
}

void link_database(const Bytes& input) {
  const Model& source = *debugged_compilation().analysis->source;
  static const ModelPtr compiled = *load_model(debugged_compilation().compiled->file, "compiled");
  decode_model(*compiled, {&source, *link_debug_database(input.span(), source, *compiled)}, alone);
}

void expand_weights(const Bytes& input) {
  const int64_t body = static_cast<int64_t>(input.size()) - npu::fast_header_bytes;
  for (const int per_byte : {1, 2, 4})
    pass_on_blame(
        attempt([&] { return npu::decode_fast_weights(input.span(), std::max<int64_t>(body, 0) * per_byte); }).error);
  constexpr size_t most = 100'000;
  const Result<std::vector<int16_t>> weights = attempt([&] { return npu::decode_weights(input.span(), most); });
  if (!weights || weights->empty()) return pass_on_blame(weights.error);
  const std::vector<int16_t> again = npu::decode_weights(npu::encode_weights(*weights), 2 * most);
  ensure(again.size() >= weights->size() && std::equal(weights->begin(), weights->end(), again.begin()),
         "weights are decoded as they were encoded");
}

constexpr std::array<FuzzTarget, 11> targets{{
    {"tflite", compile_model, tflite_seeds},
    {"tosa", compile_model, tosa_seeds},
    {"ini", read_configuration, ini_seeds},
    {"numpy", read_numpy, numpy_seeds},
    {"c-array", read_source_file, c_array_seeds},
    {"debug-database", link_database, debug_database_seeds},
    {"stream", inspect_compiled, stream_seeds},
    {"executorch", inspect_program, executorch_seeds},
    {"edits", edit_model, tflite_seeds},
    {"samples", decode_sample, sample_seeds},
    {"weights", expand_weights, weight_seeds},
}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return targets; }

std::string fault_on(const FuzzTarget& target, const Bytes& input) {
  try {
    target.read(input);
  } catch (...) {
    const Message message = describe_current_exception();
    if (blames_telltale(message)) return message.str();
  }
  return "";
}

}  // namespace telltale::test
