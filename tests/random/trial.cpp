#include "tests/random/trial.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/step.hpp"
#include "engine/passes/pass_manager.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/random/dice.hpp"
#include "tests/random/random_graph.hpp"
#include "tests/random/shrink.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

TargetChoice any_u85(Dice& dice) {
  TargetChoice target{
      dice.pick({"ethos-u85-128", "ethos-u85-256", "ethos-u85-512", "ethos-u85-1024", "ethos-u85-2048"})};
  target.system = dice.pick({"Ethos_U85_SYS_Flash_Low", "Ethos_U85_SYS_Flash_High", "Ethos_U85_SYS_DRAM_Low",
                             "Ethos_U85_SYS_DRAM_Mid", "Ethos_U85_SYS_DRAM_High"});
  target.memory_mode = dice.pick({"Sram_Only", "Shared_Sram"});
  if (target.system.find("Flash") != std::string::npos || dice.one_in(2)) return target;
  target.memory_mode = dice.pick({"Dedicated_Sram", "Dedicated_Sram_384KB"});
  if (dice.one_in(2)) target.arena_cache_size = static_cast<int64_t>(dice.factor(64, 32768));
  return target;
}

TargetChoice any_u55(Dice& dice) {
  TargetChoice target{
      dice.pick({"ethos-u55-32", "ethos-u55-64", "ethos-u55-128", "ethos-u55-256", "ethos-u65-256", "ethos-u65-512"})};
  target.memory_mode = dice.pick({"Sram_Only", "Shared_Sram", "Shared_Sram"});
  if (target.accelerator.starts_with("ethos-u55")) {
    target.system = dice.pick({"Ethos_U55_Deep_Embedded", "Ethos_U55_High_End_Embedded"});
  } else if (dice.one_in(5)) {
    target.system = "Ethos_U65_Embedded";
  } else {
    target.system = dice.pick({"Ethos_U65_Mid_End", "Ethos_U65_High_End", "Ethos_U65_Client_Server"});
    if (dice.one_in(3)) return target;
    target.memory_mode = dice.pick({"Dedicated_Sram", "Dedicated_Sram_384KB"});
    if (dice.one_in(2)) target.arena_cache_size = static_cast<int64_t>(dice.factor(64, 32768));
  }
  return target;
}

CompileOptions any_options(Dice& dice, const Model& model, Family family) {
  CompileOptions options{family == Family::U85 ? any_u85(dice) : any_u55(dice),
                         dice.one_in(3) ? Goal::Size : Goal::Performance};
  const auto operators = static_cast<int64_t>(model.operator_count());
  if (operators > 0 && dice.one_in(8)) options.pinned_to_cpu = {static_cast<OpId>(dice.between(1, operators))};
  const Pass& pass = all_passes()[dice.between(0, std::ssize(all_passes()) - 1)];
  if (dice.one_in(5) && !pass.required) options.disabled_passes.emplace_back(pass.name);
  options.live_weights = dice.one_in(3);
  options.approximate = dice.one_in(8);
  return options;
}

std::string options_text(const CompileOptions& options) {
  const TargetChoice& target = options.target;
  std::string words = fmt::format("{} {} {} for {}", target.accelerator, target.system, target.memory_mode,
                                  options.goal == Goal::Size ? "size" : "performance");
  if (target.arena_cache_size) words += fmt::format(" within {}", *target.arena_cache_size);
  for (const OpId uid : options.pinned_to_cpu) words += fmt::format(", operator {} pinned", static_cast<int>(uid));
  if (options.approximate) words += ", approximately";
  if (options.live_weights) words += ", with live weights";
  for (const std::string& pass : options.disabled_passes) words += ", without " + pass;
  return words;
}

/// Lowering may give up only at a limit of the NPU, and the generator may not break the rules of TFLite.
std::string needless_fallback(const Analysis& analysis) {
  for (const OperatorResult& result : analysis.operators) {
    for (const Reason& reason : result.reasons) {
      const std::string words = reason.message.str();
      const bool true_limit = words.starts_with("The function jumps by") ||
                              words.starts_with("The scales give a factor") ||
                              words.starts_with("It would take more than");
      if ((reason.id == "lowering.failed" && !true_limit) || reason.id == "shape.consistent")
        return fmt::format("Operator {} is left to the CPU. {}", static_cast<int>(result.uid), words);
    }
  }
  return "";
}

std::set<std::string> features_of(const Analysis& analysis, const Program& program) {
  std::set<std::string> features;
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement != Placement::Npu) continue;
    const OpView op = analysis.source_of(result);
    features.emplace(op->type());
    features.insert(fmt::format("{} {}", op->type(), name_of(op.graph()[data_inputs(*op).front()].type)));
  }
  for (const PassRecord& pass : analysis.passes) {
    if (pass.did_something) features.emplace(pass.name);
  }
  for (const Caveat& caveat : analysis.caveats) features.emplace(caveat.id);
  for (const lower::Step& step : analysis.lowered->front().steps) {
    if (std::string_view(step.purpose.source).starts_with("Computed again")) features.insert("recomputation");
  }
  if (analysis.source->graphs.size() > 1) features.insert("several subgraphs");
  if (analysis.partitions.size() > 1) features.insert("several partitions");
  if (!program.cascades.empty()) features.insert("cascade");
  if (program.cache_bytes > 0) features.insert("cache");
  for (const PartitionCode& code : program.code) {
    for (const npu::Command& command : code.commands) {
      const auto* op = std::get_if<npu::KernelOperation>(&command);
      if (op == nullptr) continue;
      if (op->ofm.chained()) features.insert("chain");
      if (op->blocks.sparse) features.insert("sparse weights");
      if (op->blocks.fast) features.insert("fast weights");
      if (op->arithmetic.rearranges() && has_weights(op->arithmetic.kernel)) features.insert("transposing convolution");
      if (op->arithmetic.rearranges()) features.insert("rearranged output");
    }
  }
  for (const Allocation& allocation : program.allocations) {
    if (allocation.kind == Allocation::Kind::RollingBuffer) features.insert("rolling buffer");
    if (allocation.kind == Allocation::Kind::Weights) features.insert("weight buffer");
  }
  return features;
}

/// Whether the first output that is large enough to tell has many different values. A saturated one proves nothing.
std::string spread_of(const Model& model) {
  for (const Array& output : reference::Interpreter(model).run(seeded_inputs(model.graphs.front(), 1, 0))) {
    if (output.elements() >= 32)
      return std::set(output.bytes.begin(), output.bytes.end()).size() >= 10 ? "varied" : "flat";
  }
  return "small";
}

/// Each pass alone must keep the model's meaning, whatever later ones would make of it.
std::string first_wrong_pass(const Analysis& analysis) {
  if (std::ranges::count(analysis.caveats, "approximate.function", &Caveat::id) > 0) return "";
  const std::vector<Array> inputs = seeded_inputs(analysis.source->graphs.front(), 2, 0);
  const auto outputs_of = [&](const std::vector<Graph>& graphs) {
    const Model model{.graphs = graphs};
    return reference::Interpreter(model).run(inputs, {.threads = 1});
  };
  std::optional<std::vector<Array>> expected;
  for (const PassRecord& pass : analysis.passes) {
    if (!pass.did_something || pass.name == "place") continue;
    if (!expected) expected = outputs_of(analysis.source->graphs);
    if (!std::ranges::equal(outputs_of(pass.graphs), *expected, {}, &Array::bytes, &Array::bytes))
      return fmt::format("The results change in the pass {}.", pass.name);
  }
  return "";
}

/// More room must never give a slower schedule.
bool is_slower_with_more_room(Dice& dice, const ModelPtr& model, CompileOptions options, const Summary& summary) {
  if (options.goal == Goal::Size || !options.target.arena_cache_size || !summary.fits()) return false;
  *options.target.arena_cache_size += dice.between(1, *options.target.arena_cache_size);
  return must_compile(model, options).compiled->summary.cycles > summary.cycles;
}

/// Sets a limit near the least SRAM that will do, and returns whether it must be met.
bool limit_sram(Dice& dice, const ModelPtr& model, CompileOptions& options) {
  CompileOptions smallest = options;
  smallest.goal = Goal::Size;
  const int64_t least = must_compile(model, smallest).compiled->summary.sram_bytes;
  const float share = dice.one_in(4) ? 1 : dice.factor(0.9, 2.5);
  options.target.arena_cache_size = std::max<int64_t>(16, std::llround(static_cast<double>(least) * share));
  return *options.target.arena_cache_size >= least;
}

std::string first_fault(Dice& dice, const ModelPtr& model, CompileOptions& options, Trial& trial) {
  const bool dedicated = options.target.memory_mode.starts_with("Dedicated");
  const bool must_fit = dedicated || !dice.one_in(4) || limit_sram(dice, model, options);
  const Compilation compilation = must_compile(model, options);
  const Summary& summary = compilation.compiled->summary;
  if (must_fit && !summary.fits())
    return fmt::format("It takes {} bytes of SRAM, though less would do.", summary.sram_bytes);
  if (is_slower_with_more_room(dice, model, options, summary)) return "More SRAM gives a slower schedule.";
  trial.features = features_of(*compilation.analysis, compilation.compiled->program);
  if (dice.one_in(8)) trial.features.insert(spread_of(*model));
  const std::string fault = needless_fallback(*compilation.analysis) + first_wrong_pass(*compilation.analysis);
  // The last two patterns of input, values near zero and at the extremes, are tried on some graphs only.
  return fault.empty() ? fault_of(compilation, dice.one_in(6) ? 4 : 2) : fault;
}

/// The dice are copied, so that every smaller graph is tried in the same way.
std::string fault_in(const Model& model, Dice dice, CompileOptions& options, Trial& trial) {
  // A file numbers its operators afresh.
  const std::vector<OperatorPtr>& operators = model.graphs.front().operators;
  for (OpId& pinned : options.pinned_to_cpu) {
    const auto found = std::ranges::find(operators, pinned, &Operator::uid);
    if (found != operators.end()) pinned = static_cast<OpId>(found - operators.begin() + 1);
  }
  const Result<std::string> fault = attempt([&] { return first_fault(dice, through_file(model), options, trial); });
  return fault ? *fault : fault.error.str();
}

}  // namespace

Trial run_trial(unsigned seed, Family family) {
  const Model model = random_graph(seed, family);
  Dice dice(~uint64_t{seed});
  const CompileOptions drawn = any_options(dice, model, family);
  CompileOptions options = drawn;
  Trial trial;
  const std::string fault = fault_in(model, dice, options, trial);
  if (fault.empty()) return trial;

  // A fault counts as the same if its message starts the same.
  const Model small = shrink(model, [&](const Model& smaller) {
    return fault_in(smaller, dice, options = drawn, trial).starts_with(fault.substr(0, 16));
  });
  const std::string small_fault = fault_in(small, dice, options = drawn, trial);
  trial.fault = fmt::format("Seed {}, shrunk from {} operators: {}\n{}\n", seed, model.operator_count(), small_fault,
                            options_text(options));
  for (const Graph& graph : small.graphs) trial.fault += to_text(graph);
  return trial;
}

}  // namespace telltale::test
