#include <algorithm>

#include "engine/advice/evidence.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/compile/compile.hpp"
#include "engine/ir/operands.hpp"

// Advice on the limits of SRAM and time.
namespace telltale::advice {
namespace {

double saving_of(const Gain& gain) {
  return 1 - static_cast<double>(gain.after.whole_sram_bytes()) /
                 static_cast<double>(std::max<int64_t>(1, gain.before.whole_sram_bytes()));
}

Message shortage(const Summary& summary) {
  if (summary.plan_fits()) {
    return text("engine", "There is room for an arena of {limit}, and the model needs {parts}.")(
        format_bytes(summary.arena_limit.value_or(0)), describe_arena(summary));
  }
  return text("engine", "The model needs {needed} of SRAM, and the limit is {limit}.")(
      format_bytes(summary.sram_bytes), format_bytes(summary.sram_limit.value_or(0)));
}

/// A compile already takes the fastest schedule that fits, so what is left to tell is its price.
void price_of_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  // A schedule that leaves much of its room unused was not held back by the limit.
  if (!summary.sram_limit || evidence.options.goal == Goal::Size || summary.sram_bytes < *summary.sram_limit / 2)
    return;
  CompileOptions unlimited = evidence.options;
  unlimited.target.arena_cache_size = INT32_MAX;
  const std::optional<Gain> gain = evidence.measure(unlimited);
  if (!gain || gain->after.sram_bytes <= *summary.sram_limit || gain->after.cycles >= summary.cycles) return;
  const double price = summary.total_seconds / gain->after.total_seconds - 1;
  Finding& finding = findings.emplace_back(Finding{
      "sram.schedule",
      Severity::Note,
      Effort::None,
      text("engine", "The fastest schedule needs {fastest} of SRAM. This one fits {limit}, and takes {price} longer.")(
          format_bytes(gain->after.sram_bytes), format_bytes(*summary.sram_limit), percent(price)),
      text("engine", "Keep it: more SRAM would gain little."),
      {},
      std::min(price, 1.0)});
  if (price < least_share) return;
  finding.effort = Effort::Setting;
  finding.change = text("engine", "Keep it, or raise the limit if the board has that much.");
  unlimited.target.arena_cache_size = round_up(gain->after.sram_bytes, 1024);
  if ((finding.gain = evidence.measure(unlimited))) finding.setting = unlimited;
}

/// The user's own pins, and passes left out, may be all that keeps the model from fitting.
bool fits_without_overrides(const Evidence& evidence, Findings& findings) {
  const CompileOptions plain{
      .target = evidence.options.target, .goal = evidence.options.goal, .output = evidence.options.output};
  const std::optional<Gain> gain = plain == evidence.options ? std::nullopt : evidence.measure(plain);
  if (!gain || !gain->after.fits()) return false;
  findings.push_back({"sram.schedule", Severity::Blocker, Effort::Setting, shortage(gain->before),
                      text("engine", "It fits with no operator pinned to the CPU and no pass left out."),
                      evidence.options.pinned_to_cpu, saving_of(*gain), gain, plain});
  return true;
}

/// What follows the last layer with weights in a detector turns its raw outputs into boxes and scores.
bool is_decoding(const Evidence& evidence, const Layer& peak) {
  const auto is_weighted = [&](const Layer& layer) {
    return layer.subgraph == peak.subgraph && weights_of(*layer.op) != TensorId::None;
  };
  const auto last = std::find_if(evidence.layers.rbegin(), evidence.layers.rend(), is_weighted);
  return last != evidence.layers.rend() && &*last < &peak && peak.op->on_npu();
}

bool costly_tail(const Evidence& evidence, Findings& findings) {
  const Layer* peak = evidence.peak();
  const Summary& summary = evidence.compiled->summary;
  if (peak == nullptr || !peak->op->on_npu() || (summary.whole_sram_limit() && summary.fits())) return false;
  const Severity severity = summary.fits() ? Severity::Note : Severity::Blocker;
  const Message need =
      summary.fits() ? text("engine", "The model needs {needed} of SRAM.")(format_bytes(summary.whole_sram_bytes()))
                     : shortage(summary);
  if (peak->op->kind == OpKind::Softmax) {
    CompileOptions pinned = evidence.options;
    pinned.pinned_to_cpu.push_back(peak->source);
    const std::optional<Gain> gain = evidence.measure(pinned);
    const bool helps = gain && (saving_of(*gain) >= 0.1 || (!summary.fits() && gain->after.fits()));
    if (helps || (!gain && !summary.fits())) {
      findings.push_back(
          {"sram.peak-softmax",
           severity,
           Effort::Setting,
           text("engine", "{need} The peak is in the 32-bit temporaries of {operator}.")(need, mention(peak->op)),
           text("engine", "Run that operator on the CPU, or export the model without it."),
           {peak->source},
           gain ? saving_of(*gain) : 0,
           gain,
           pinned});
      return !gain || gain->after.fits();
    }
  }
  if (summary.fits() || !is_decoding(evidence, *peak)) return false;
  findings.push_back(
      {"sram.peak-decoding",
       severity,
       Effort::ReExport,
       text("engine", "{need} The peak is at {operator}, after the last layer with weights.")(need, mention(peak->op)),
       text("engine", "Export the model without its decoding, and do that in your firmware."),
       {peak->source},
       1});
  return true;
}

/// The largest tensor that only waits in SRAM while the peak operator runs, if it is a fair part of the peak.
const Allocation* long_skip(const Evidence& evidence, const Layer& peak) {
  const std::vector<OperatorPtr>& operators = peak.op.graph().operators;
  const auto position = std::ranges::find(operators, peak.op->uid, &Operator::uid) - operators.begin();
  const Allocation* largest = nullptr;
  for (const Allocation& allocation : evidence.compiled->program.allocations) {
    const bool waits = allocation.kind == Allocation::Kind::Tensor && allocation.subgraph == peak.subgraph &&
                       allocation.first + 1 < position && position + 1 < allocation.last;
    if (waits && allocation.size * 5 >= peak.sram_bytes && (largest == nullptr || allocation.size > largest->size))
      largest = &allocation;
  }
  return largest;
}

void large_tensors(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  Finding finding{"sram.large-tensors",
                  Severity::Blocker,
                  Effort::Retraining,
                  shortage(summary),
                  text("engine", "Use a smaller input or an earlier stride, or raise the limit."),
                  {},
                  1};
  if (const Layer* peak = evidence.peak()) {
    finding.operators = {peak->source};
    finding.cause = text("engine", "{need} The peak is at {operator}.")(finding.cause, mention(peak->op));
    if (const Allocation* skip = long_skip(evidence, *peak)) {
      finding.cause = text("engine", "{cause} \"{name}\" ({size}) is kept all the while for a later operator.")(
          finding.cause, skip->name, format_bytes(skip->size));
      finding.change =
          text("engine", "Shorten or narrow that skip connection, use a smaller input, or raise the limit.");
    }
  }
  const Accelerator& own = *evidence.analysis.target.accelerator;
  const Accelerator& with_dram = own.product == Product::U55 ? *accelerator_named("ethos-u65-256") : own;
  CompileOptions in_dram = evidence.options;
  in_dram.target = {.accelerator = std::string(with_dram.name),
                    .memory_mode = "Dedicated_Sram",
                    .arena_cache_size = summary.whole_sram_limit(),
                    .cpu_core = evidence.options.target.cpu_core};
  const std::optional<Gain> gain = evidence.analysis.target.has_dedicated_cache() ||
                                           !evidence.options.target.board.empty() || evidence.options.target.cpu_only
                                       ? std::nullopt
                                       : evidence.measure(in_dram);
  if (gain && gain->after.fits()) {
    finding.change = text("engine", "{change} It fits as it is on {accelerator} with the arena in DRAM.")(
        finding.change, with_dram.title);
    finding.gain = gain;
    finding.setting = in_dram;
  }
  findings.push_back(std::move(finding));
}

void arena_above_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  if (!summary.arena_passes_sram_limit()) return;
  Finding& finding = findings.emplace_back(Finding{"sram.runtime-share",
                                                   Severity::Warning,
                                                   Effort::Firmware,
                                                   describe_arena_excess(summary),
                                                   text("engine", "Give the firmware an arena of that size."),
                                                   {},
                                                   1});
  CompileOptions bounded = evidence.options;
  bounded.target.arena_size = summary.sram_limit;
  const std::optional<Gain> gain = evidence.measure(bounded);
  if (!gain || !gain->after.fits()) return;
  finding.effort = Effort::Setting;
  finding.change = text("engine", "Give the firmware an arena of that size, or put the limit on the whole arena.");
  finding.gain = gain;
  finding.setting = bounded;
}

bool fits_flash(const Evidence& evidence) { return evidence.wanted.allows_file(std::ssize(evidence.compiled->file)); }

bool meets_limits(const Evidence& evidence, const Summary& summary) {
  return summary.fits() && evidence.wanted.allows_time(summary.total_seconds);
}

void time_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  if (evidence.wanted.allows_time(summary.total_seconds)) return;
  std::vector<const Layer*> slow;
  for (const Layer& layer : evidence.layers) {
    if (evidence.share_of(layer) >= least_share) slow.push_back(&layer);
  }
  std::ranges::stable_sort(slow, std::greater(), &Layer::seconds);
  const bool by_cpu = summary.cpu_seconds * 2 > summary.total_seconds;
  Finding& finding = findings.emplace_back(
      Finding{"time.over", Severity::Blocker, Effort::Retraining,
              text("engine", "The time limit is {limit}, and an inference takes {time}.")(
                  format_seconds(evidence.wanted.seconds_limit.value_or(0)), describe_time(summary)),
              by_cpu ? text("engine", "Move the slowest operators off the CPU, or make them smaller.")
                     : text("engine", "Make the slowest layers smaller, or use a faster NPU."),
              Group{slow}.operators(), 1});
  if (evidence.options.target.cpu_only || !evidence.wanted.allows_time(summary.cpu_seconds)) return;
  const Accelerator& own = *evidence.analysis.target.accelerator;
  for (const Accelerator& larger : accelerators()) {
    if (larger.product != own.product || larger.macs <= own.macs) continue;
    const std::optional<Gain> gain = evidence.measure(moved_to(evidence, larger));
    if (!gain || !meets_limits(evidence, gain->after)) continue;
    finding.change =
        text("engine", "Make the slowest layers smaller, or use {accelerator}, which meets the limit.")(larger.title);
    finding.gain = gain;
    finding.setting = moved_to(evidence, larger);
    return;
  }
}

void room_to_spare(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  const std::optional<double> deadline = evidence.wanted.seconds_limit;
  const bool has_limits = deadline || evidence.options.target.arena_cache_size;
  if (!evidence.measures || !has_limits || summary.npu_partitions == 0 || !meets_limits(evidence, summary) ||
      !fits_flash(evidence))
    return;

  const Accelerator* smallest = evidence.analysis.target.accelerator;
  // Without a deadline, any NPU would do and there is nothing to name.
  for (const Accelerator& smaller : accelerators()) {
    if (!deadline || smaller.product != smallest->product || smaller.macs >= smallest->macs) continue;
    const std::optional<Gain> gain = evidence.measure(moved_to(evidence, smaller));
    if (gain && meets_limits(evidence, gain->after)) smallest = &smaller;
  }
  const bool smaller_npu = smallest != evidence.analysis.target.accelerator;
  CompileOptions lean = moved_to(evidence, *smallest);
  lean.goal = Goal::Performance;
  const Result<std::vector<CurvePoint>> curve =
      sram_curve(evidence.analysis.source, lean, {.stop = evidence.job.stop, .threads = evidence.job.threads});
  evidence.job.checkpoint();
  if (!curve) return;
  const double most_cycles = (deadline ? *deadline - summary.cpu_seconds : summary.seconds * (1 + least_share)) *
                             evidence.analysis.target.system.clock_hz;
  const auto point =
      std::ranges::find_if(*curve, [&](CurvePoint at) { return static_cast<double>(at.cycles) <= most_cycles; });
  if (point == curve->end()) return;
  const int64_t allowed = summary.sram_limit.value_or(summary.sram_bytes);
  const int64_t enough = std::max<int64_t>(1024, round_up(point->sram_bytes, 1024));
  if (!smaller_npu && enough * 5 > allowed * 4) return;
  lean.target.arena_cache_size = std::min(enough, summary.sram_limit.value_or(enough));
  const std::optional<Gain> gain = evidence.measure(lean);
  if (!gain || !meets_limits(evidence, gain->after)) return;
  findings.push_back({"limits.spare",
                      Severity::Note,
                      Effort::Setting,
                      text("engine", "The limits are met with room to spare."),
                      (deadline ? text("engine", "{accelerator} with {sram} of SRAM still meets them.")
                                : text("engine", "{accelerator} is about as fast with {sram} of SRAM."))(
                          smallest->title, format_bytes(*lean.target.arena_cache_size)),
                      {},
                      std::max(0.0, saving_of(*gain)),
                      gain,
                      lean});
}

}  // namespace

void advise_on_limits(const Evidence& evidence, Findings& findings) {
  if (evidence.compiled->summary.fits()) {
    price_of_limit(evidence, findings);
    costly_tail(evidence, findings);
  } else if (!fits_without_overrides(evidence, findings) && !costly_tail(evidence, findings)) {
    large_tensors(evidence, findings);
  }
  arena_above_limit(evidence, findings);
  time_limit(evidence, findings);
  room_to_spare(evidence, findings);
}

}  // namespace telltale::advice
