#include <algorithm>

#include "engine/advice/fitting.hpp"
#include "engine/advice/phrases.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/compile/compile.hpp"

// Advice on the time limit, and on limits that are met with room to spare.
namespace telltale::advice {
namespace {

bool meets_limits(const Evidence& evidence, const Summary& summary) {
  return summary.fits() && evidence.wanted.allows_time(summary.total_seconds);
}

/// The smallest of the same product that meets the limits, among those that pass the test. Null if there is none.
const Accelerator* smallest_meeting_limits(const Evidence& evidence, const std::function<bool(int macs)>& test) {
  for (const Accelerator& other : accelerators()) {
    if (other.product != evidence.analysis.target.accelerator->product || !test(other.macs)) continue;
    const std::optional<Gain> gain = evidence.measure(moved_to(evidence, other));
    if (gain && meets_limits(evidence, gain->after)) return &other;
  }
  return nullptr;
}

void time_limit(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  if (evidence.wanted.allows_time(summary.total_seconds)) return;
  const double limit = evidence.wanted.seconds_limit.value_or(0);
  Finding finding{
      .id = "time.over",
      .severity = Severity::Blocker,
      .effort = Effort::Retraining,
      .cause = text("engine", "The time limit is {limit}, and an inference takes {time}.")(format_seconds(limit),
                                                                                           describe_time(summary)),
      .change = text("engine", "The other findings say where the time goes."),
      .operators = evidence.group_anywhere([&](const Layer& layer) { return evidence.share_of(layer) >= least_share; })
                       .operators(),
      .stake = 1,
      .title = text("engine", "Time: {excess} over the limit")(format_seconds(summary.total_seconds - limit)),
      .remedy = summary.cpu_seconds * 2 > summary.total_seconds
                    ? text("engine", "Move the slowest operators off the CPU, or make them smaller")
                    : text("engine", "Make the slowest layers smaller")};
  // The search for a model that misses the SRAM limit has taken this limit in.
  if (summary.fits()) {
    const auto is_met = [&](const Summary& other) { return meets_limits(evidence, other); };
    std::optional<Trial> trial = fit_exactly(evidence, is_met);
    if (!trial) trial = fit_by_resizing(evidence, is_met);
    if (trial) {
      trial->offer_in(finding);
      finding.remedy = with_time(action_of(trial->edits), trial->gain);
      finding.change = consequences_of(trial->edits);
    }
  }
  const int own = evidence.analysis.target.accelerator->macs;
  if (!evidence.options.target.cpu_only && evidence.wanted.allows_time(summary.cpu_seconds)) {
    if (const Accelerator* larger = smallest_meeting_limits(evidence, [&](int macs) { return macs > own; }))
      finding.change =
          joined(finding.change, text("engine", "It meets the limit as it is on {accelerator}.")(larger->title));
  }
  findings.push_back(std::move(finding));
}

void room_to_spare(const Evidence& evidence, Findings& findings) {
  const Summary& summary = evidence.compiled->summary;
  const std::optional<double> deadline = evidence.wanted.seconds_limit;
  const bool has_limits = deadline || evidence.options.target.arena_cache_size || evidence.options.target.arena_size;
  if (!evidence.measures || !has_limits || summary.npu_partitions == 0 || !meets_limits(evidence, summary) ||
      !evidence.wanted.allows_file(summary.file.total()))
    return;
  CompileOptions lean = evidence.options;
  lean.goal = Goal::Performance;
  const Result<std::vector<CurvePoint>> curve =
      sram_curve(evidence.analysis.source, lean, {.stop = evidence.job.stop, .threads = evidence.job.threads});
  evidence.job.checkpoint();
  if (!curve) return;
  const double most_cycles = (deadline ? *deadline - summary.cpu_seconds : summary.seconds * (1 + least_share)) *
                             evidence.analysis.target.system.clock_hz;
  const auto point =
      std::ranges::find_if(*curve, [&](CurvePoint at) { return static_cast<double>(at.cycles) <= most_cycles; });
  std::optional<Gain> gain;
  // Less than a fifth is not worth a word.
  if (point != curve->end() && point->sram_bytes * 5 <= summary.sram_bytes * 4) {
    lean.target.arena_cache_size = std::min(round_up(point->sram_bytes + 1, 1024), summary.sram_bytes);
    gain = evidence.measure(lean);
  }
  // Without a deadline, any NPU would do and there is nothing to name.
  const int own = evidence.analysis.target.accelerator->macs;
  const Accelerator* smaller =
      deadline ? smallest_meeting_limits(evidence, [&](int macs) { return macs < own; }) : nullptr;
  Finding finding{.id = "limits.spare",
                  .severity = Severity::Note,
                  .cause = text("engine", "The limits are met with room to spare."),
                  .title = text("engine", "Room to spare")};
  if (smaller != nullptr)
    finding.remedy = finding.change = text("engine", "{accelerator} also meets the limits.")(smaller->title);
  if (gain && meets_limits(evidence, gain->after)) {
    finding.effort = Effort::Setting;
    finding.remedy = with_sram(deadline ? text("engine", "Use less SRAM, within the time limit")
                                        : text("engine", "Use less SRAM, at about the same speed"),
                               gain);
    finding.gain = gain;
    finding.setting = lean;
  }
  if (!finding.remedy.empty()) findings.push_back(std::move(finding));
}

}  // namespace

void advise_on_limits(const Evidence& evidence, Findings& findings) {
  time_limit(evidence, findings);
  room_to_spare(evidence, findings);
}

}  // namespace telltale::advice
