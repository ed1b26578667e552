#include <algorithm>

#include "engine/advice/fitting.hpp"
#include "engine/advice/phrases.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"

// Advice on the SRAM limit. Its figures are the whole arena's, as the verdict's are.
namespace telltale::advice {
namespace {

double saving_of(const Gain& gain) {
  return 1 - static_cast<double>(gain.after.whole_sram_bytes()) /
                 static_cast<double>(std::max<int64_t>(1, gain.before.whole_sram_bytes()));
}

/// A blocker that has yet to say what to do.
Finding shortage(const Evidence& evidence, std::string_view id) {
  const Summary& summary = evidence.compiled->summary;
  const bool of_sram = summary.arena_in_sram || !summary.plan_fits();
  const int64_t needed = of_sram ? summary.whole_sram_bytes() : summary.arena.total_bytes;
  const int64_t limit = (of_sram ? summary.whole_sram_limit() : summary.arena_limit).value_or(0);
  Finding finding{.id = id,
                  .severity = Severity::Blocker,
                  .effort = Effort::Retraining,
                  .cause = of_sram
                               ? text("engine", "The model needs {needed} of SRAM, and the limit is {limit}.")(
                                     format_bytes(needed), format_bytes(limit))
                               : text("engine", "There is room for an arena of {limit}, and the model needs {parts}.")(
                                     format_bytes(limit), describe_arena(summary)),
                  .stake = 1,
                  .title = (of_sram ? text("engine", "SRAM: {excess} over the limit")
                                    : text("engine", "Arena: {excess} over the limit"))(format_bytes(needed - limit))};
  if (const Layer* peak = evidence.peak()) {
    finding.operators = {peak->source};
    finding.cause =
        joined(finding.cause, text("engine", "The peak is at {operator}.")(mention(evidence, peak->source)));
  }
  return finding;
}

/// A compile already takes the fastest schedule that fits, so what is left to tell is its price.
void price_of_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  const std::optional<int64_t> limit = summary.whole_sram_limit();
  // A schedule that leaves much of its room unused was not held back by the limit.
  if (!limit || evidence.options.goal == Goal::Size || summary.whole_sram_bytes() < *limit / 2) return;
  CompileOptions unlimited = evidence.options;
  unlimited.target.arena_cache_size = INT32_MAX;
  if (summary.arena_limit) unlimited.target.arena_size = INT32_MAX;
  const std::optional<Gain> gain = evidence.measure(unlimited);
  if (!is_faster(gain) || gain->after.whole_sram_bytes() <= *limit) return;
  const std::string fastest = format_bytes(gain->after.whole_sram_bytes());
  const double share = 1 - gain->after.total_seconds / summary.total_seconds;
  findings.push_back(
      {.id = "sram.schedule",
       .severity = Severity::Note,
       .cause = text("engine", "The fastest schedule needs {fastest} of SRAM, and the limit is {limit}.")(
           fastest, format_bytes(*limit)),
       .change = text("engine", "Raise the limit only if the board has that much to spare."),
       .stake = share,
       .gain = gain,
       .title = text("engine", "The SRAM limit costs {share} of the time")(percent(share)),
       .remedy = with_time(text("engine", "With {size} of SRAM")(fastest), gain)});
}

/// The user's own pins, and passes left out, may be all that keeps the model from fitting.
std::optional<Finding> without_overrides(const Evidence& evidence) {
  CompileOptions plain = evidence.options;
  plain.pinned_to_cpu.clear();
  plain.ignored_types.clear();
  plain.disabled_passes.clear();
  const std::optional<Gain> gain = plain == evidence.options ? std::nullopt : evidence.measure(plain);
  if (!gain || !gain->after.fits()) return std::nullopt;
  Finding finding = shortage(evidence, "sram.schedule");
  finding.effort = Effort::Setting;
  finding.change = text("engine", "It fits with no operator pinned to the CPU and no pass left out.");
  finding.remedy = with_sram(text("engine", "Unpin all operators and turn all passes on"), gain);
  finding.gain = gain;
  finding.setting = plain;
  return finding;
}

/// The NPU's SOFTMAX keeps 32-bit temporaries, which the CPU's does not need.
std::optional<Finding> with_softmax_on_cpu(const Evidence& evidence) {
  constexpr double least_saving = 0.1;
  const Layer* peak = evidence.peak();
  if (peak == nullptr || !peak->op->on_npu() || peak->op->kind != OpKind::Softmax) return std::nullopt;
  CompileOptions pinned = evidence.options;
  pinned.pinned_to_cpu.push_back(peak->source);
  const std::optional<Gain> gain = evidence.measure(pinned);
  if (!gain || !gain->after.fits()) return std::nullopt;
  Finding finding{.id = "sram.peak-softmax",
                  .severity = Severity::Note,
                  .operators = {peak->source},
                  .title = text("engine", "SOFTMAX holds the SRAM peak")};
  if (!gain->before.fits()) finding = shortage(evidence, finding.id);
  if (gain->before.fits() && saving_of(*gain) < least_saving) return std::nullopt;
  finding.effort = Effort::Setting;
  finding.cause = joined(finding.cause, text("engine", "On the NPU, SOFTMAX needs 32-bit temporaries."));
  finding.change = text("engine", "Run that operator on the CPU, or export the model without it.");
  finding.remedy = with_sram(text("engine", "Run {operator} on the CPU")(mention(evidence, peak->source)), gain);
  finding.gain = gain;
  finding.setting = pinned;
  return finding;
}

/// The largest tensor that only waits in SRAM while the peak operator runs, if it is a fair part of the peak. One that
/// waits for the decoding, or to leave the model, is a result and no skip connection.
const Allocation* long_skip(const Evidence& evidence, const Layer& peak) {
  const std::vector<OperatorPtr>& operators = peak.op.graph().operators;
  const auto position = std::ranges::find(operators, peak.op->uid, &Operator::uid) - operators.begin();
  const Allocation* largest = nullptr;
  for (const Allocation& allocation : evidence.compiled->program.allocations) {
    const bool waits = allocation.kind == Allocation::Kind::Tensor && allocation.subgraph == peak.subgraph &&
                       allocation.first + 1 < position && position + 1 < allocation.last &&
                       allocation.last + 1 < std::ssize(operators) &&
                       !evidence.is_decoding(operators[allocation.last]->origins.front());
    if (waits && allocation.size * 5 >= peak.sram_bytes && (largest == nullptr || allocation.size > largest->size))
      largest = &allocation;
  }
  return largest;
}

void suggest_retraining(const Evidence& evidence, Finding& finding) {
  const Layer* peak = evidence.peak();
  finding.remedy = text("engine", "Retrain with a smaller input or earlier downsampling");
  finding.change = text("engine", "The tensors that are live at the peak must shrink.");
  if (peak == nullptr) return;
  if (evidence.is_decoding(peak->source)) {
    finding.effort = Effort::ReExport;
    finding.remedy = text("engine", "Cut the decoding, and use a smaller input if that is not enough");
  } else if (const Allocation* skip = long_skip(evidence, *peak)) {
    finding.cause = joined(
        finding.cause, text("engine", "A skip connection of {size} stays live across it.")(format_bytes(skip->size)));
    finding.remedy = text("engine", "Retrain with a shorter or narrower skip connection, or a smaller input");
  }
}

/// The user's board is a given, so this comes last and has no button.
void mention_dram(const Evidence& evidence, Finding& finding) {
  const Target& target = evidence.analysis.target;
  if (target.has_dedicated_cache() || !evidence.options.target.board.empty() || evidence.options.target.cpu_only)
    return;
  const Accelerator& with_dram =
      target.accelerator->product == Product::U55 ? *accelerator_named("ethos-u65-256") : *target.accelerator;
  CompileOptions in_dram = evidence.options;
  in_dram.target = {.accelerator = std::string(with_dram.name),
                    .memory_mode = "Dedicated_Sram",
                    .arena_cache_size = evidence.compiled->summary.whole_sram_limit()};
  if (const std::optional<Gain> gain = evidence.measure(in_dram); gain && gain->after.fits()) {
    finding.change = joined(
        finding.change, text("engine", "It fits as it is on {accelerator} with the arena in DRAM.")(with_dram.title));
  }
}

Finding over_the_limit(const Evidence& evidence) {
  if (std::optional<Finding> finding = without_overrides(evidence)) return *finding;
  const auto meets_all = [&](const Summary& summary) {
    return fits_whole(summary) && evidence.wanted.allows_time(summary.total_seconds);
  };
  std::optional<Trial> trial = fit_exactly(evidence, meets_all);
  if (!trial) {
    const std::optional<Finding> finding = with_softmax_on_cpu(evidence);
    if (finding && evidence.wanted.allows_time(finding->gain.value().after.total_seconds)) return *finding;
    trial = fit_by_resizing(evidence, meets_all);
  }
  if (!trial && evidence.wanted.seconds_limit) trial = fit_exactly(evidence, fits_whole);
  if (!trial && evidence.wanted.seconds_limit) trial = fit_by_resizing(evidence, fits_whole);

  const bool in_decoding = evidence.peak() != nullptr && evidence.is_decoding(evidence.peak()->source);
  Finding finding = shortage(evidence, in_decoding ? "sram.peak-decoding" : "sram.large-tensors");
  if (in_decoding)
    finding.cause = joined(finding.cause, text("engine", "That is in the decoding, after the last trained layer."));
  if (trial) {
    trial->offer_in(finding);
    finding.remedy = with_sram(action_of(trial->edits), trial->gain);
    finding.change = consequences_of(trial->edits);
  } else {
    suggest_retraining(evidence, finding);
    mention_dram(evidence, finding);
  }
  return finding;
}

void arena_above_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  if (!summary.arena_passes_sram_limit()) return;
  Finding& finding = findings.emplace_back(Finding{
      .id = "sram.runtime-share",
      .effort = Effort::Firmware,
      .cause = describe_arena_excess(summary),
      .change = text("engine", "Give the firmware an arena of that size, or put the limit on the whole arena."),
      .stake = 1,
      .title = text("engine", "Arena: {excess} over the limit")(
          format_bytes(summary.whole_sram_bytes() - summary.sram_limit.value())),
      .remedy = text("engine", "Give the firmware an arena of {size}")(format_bytes(summary.whole_sram_bytes()))});
  CompileOptions bounded = evidence.options;
  bounded.target.arena_size = summary.sram_limit;
  const std::optional<Gain> gain = evidence.measure(bounded);
  if (!gain || !gain->after.fits()) return;
  finding.effort = Effort::Setting;
  finding.remedy = with_sram(text("engine", "Put the limit on the whole arena"), gain);
  finding.gain = gain;
  finding.setting = bounded;
}

}  // namespace

void advise_on_sram(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  if (!summary.fits()) return findings.push_back(over_the_limit(evidence));
  price_of_limit(evidence, findings);
  if (const std::optional<Finding> finding = summary.whole_sram_limit() ? std::nullopt : with_softmax_on_cpu(evidence))
    findings.push_back(*finding);
  arena_above_limit(evidence, findings);
}

}  // namespace telltale::advice
