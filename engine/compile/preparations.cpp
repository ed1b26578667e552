#include "engine/compile/preparations.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "engine/compile/place_and_lower.hpp"
#include "engine/compile/recomputation.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/lower/step.hpp"

namespace telltale {
namespace {

/// The passes that may raise the peak.
constexpr std::array<std::string_view, 2> optional_passes{"use-views", "order-operators"};
/// A model with more steps than this has one rival, since each takes as long as a compile.
constexpr size_t most_steps_for_all_rivals = 15'000;
/// Each round of recomputing lowers one peak, and takes as long as a compile.
constexpr int most_recomputing_rounds = 6;

bool has_separate_io(const OutputOptions& output) {
  return output.payload == OutputOptions::Payload::Cop2WithSeparateIo;
}

void check_output_options(const Model& model, const OutputOptions& output) {
  if (has_blocks(model) && has_separate_io(output))
    throw Error(text("engine", "A model with control flow cannot have separate input and output regions."));
  if (output.persistent_region && (has_blocks(model) || has_separate_io(output))) {
    throw Error(
        text("engine",
             "A separate persistent region cannot go with control flow, or with separate input and output regions."));
  }
  const int32_t alignment = output.tensor_alignment;
  if (alignment < 16 || !std::has_single_bit(static_cast<uint32_t>(alignment)))
    throw Error(text("engine", "The tensor alignment must be a power of two, 16 or more, not {alignment}.")(alignment));
}

std::shared_ptr<const Preparation> prepare(const Analysis& analysis, const CompileOptions& options,
                                           schedule::WeightCache* weights, const Job& job) {
  const auto preparation = std::make_shared<Preparation>();
  preparation->analysis = analysis;
  const std::vector<Graph>& graphs = analysis.optimised();
  std::vector<lower::LoweredGraph> lowered = *analysis.lowered;
  if (has_separate_io(options.output) && !analysis.partitions.empty())
    preparation->separate_plan = separate_io_regions(graphs, lowered);
  if (options.output.persistent_region) separate_persistent_region(graphs.front(), lowered.front());
  auto workload = schedule::make_workload(graphs, std::move(lowered), analysis.target, options.output.tensor_alignment);

  job.report(text("engine", "Encode weights"), 0.2);
  auto constants = schedule::encode_constants(workload, analysis.target, options.goal, weights, job);

  job.report(text("engine", "Schedule"), 0.5);
  auto problem = std::make_shared<const schedule::Problem>(std::move(workload), std::move(constants), analysis.target);
  preparation->scheduler = std::make_unique<const schedule::Scheduler>(std::move(problem), options.goal, job);
  return preparation;
}

/// Equal for two analyses that the scheduler cannot tell apart.
std::vector<int64_t> outline_of(const Analysis& analysis) {
  std::vector<int64_t> outline;
  for (const lower::LoweredGraph& graph : *analysis.lowered) {
    for (const lower::Step& step : graph.steps) {
      for (const lower::Map* map : {&step.ifm, &step.ifm2, &step.ofm})
        outline.insert(outline.end(),
                       {static_cast<int64_t>(map->buffer), map->offset, map->shape.volume(), map->shape.height});
    }
  }
  for (const Graph& graph : analysis.optimised()) {
    for (const OperatorPtr& op : graph.operators)
      outline.push_back(op->outputs.empty() ? -1 : static_cast<int64_t>(op->outputs.front()));
  }
  return outline;
}

bool did_something(const Analysis& analysis, std::string_view pass) {
  const auto record = std::ranges::find(analysis.passes, pass, &PassRecord::name);
  return record != analysis.passes.end() && record->did_something;
}

bool is_too_long_for_all_rivals(const Analysis& analysis) {
  size_t steps = 0;
  for (const lower::LoweredGraph& graph : *analysis.lowered) steps += graph.steps.size();
  return steps > most_steps_for_all_rivals;
}

/// The options, and the same without any choice of the optional passes.
std::vector<CompileOptions> variants_of(const CompileOptions& options, const Analysis& analysis) {
  std::vector<CompileOptions> variants{options};
  for (const std::string_view pass : optional_passes) {
    if (is_too_long_for_all_rivals(analysis) || !did_something(analysis, pass)) continue;
    for (CompileOptions variant : std::vector(variants)) {
      variant.disabled_passes.emplace_back(pass);
      variants.push_back(std::move(variant));
    }
  }
  return variants;
}

}  // namespace

Preparations::Preparations(ModelPtr model, CompileOptions options, std::optional<Analysis>& analysis,
                           CompileCache* cache, const Job& job)
    : model_(std::move(model)),
      options_(std::move(options)),
      target_(resolve_target(options_.target)),
      analysis_(analysis),
      cache_(cache),
      job_(job),
      usual_(usual(options_.goal, analysis)),
      current_(usual_) {}

schedule::WeightCache* Preparations::weights() {
  if (cache_ != nullptr) return &cache_->weights();
  const bool may_be_short = options_.goal == Goal::Size || target_.mode.arena_cache_size || target_.capacity.arena_size;
  return may_be_short && !target_.has_dedicated_cache() ? &own_weights_ : nullptr;
}

Goal Preparations::prepared_for(Goal goal) const {
  return target_.accelerator->can.choose_weight_format || target_.has_dedicated_cache() ? goal : Goal::Performance;
}

Preparations::Ptr Preparations::usual(Goal goal, std::optional<Analysis>& analysis) {
  CompileOptions options = options_;
  options.goal = prepared_for(goal);
  if (Ptr known = cache_ != nullptr ? cache_->find(model_, options, target_) : nullptr) {
    analysis.emplace(known->analysis).target = target_;
    return known;
  }
  analysis = place_and_lower(model_, options, target_, job_);
  refuse_if_blocked(*analysis);
  check_output_options(*model_, options.output);
  Ptr made = prepare(*analysis, options, weights(), job_);
  if (cache_ != nullptr) cache_->keep(options, made);
  return made;
}

std::vector<Preparations::Ptr> Preparations::rivals_of(const Preparation& usual, Goal goal) {
  // Timing a rival for every limit is only worth it if that lowers the least.
  const auto worth_timing = [&](std::vector<Ptr> rivals) {
    std::erase_if(rivals, [&](const Ptr& rival) {
      return goal == Goal::Performance && rival->scheduler->least_memory() >= usual.scheduler->least_memory();
    });
    return rivals;
  };
  if (const std::lock_guard guard(usual.lock); usual.rivals) return worth_timing(*usual.rivals);
  // The progress that was reported must not start again.
  const Job quiet{.stop = job_.stop, .threads = job_.threads};
  std::vector<Ptr> rivals;
  std::set<std::vector<int64_t>> seen{outline_of(usual.analysis)};
  for (CompileOptions options : variants_of(options_, usual.analysis)) {
    options.goal = prepared_for(goal);
    const bool is_usual = options.disabled_passes == options_.disabled_passes;
    const Analysis plain = is_usual ? usual.analysis : place_and_lower(model_, options, target_, quiet);
    // The placement that was shown is the one that is exported.
    if (!std::ranges::equal(plain.operators, usual.analysis.operators, [](const auto& first, const auto& second) {
          return (first.placement == Placement::Cpu) == (second.placement == Placement::Cpu);
        }))
      continue;
    for (const Analysis& analysis : {plain, lowered_frugally(plain, options, quiet)}) {
      if (seen.insert(outline_of(analysis)).second) rivals.push_back(prepare(analysis, options, weights(), quiet));
    }
  }
  if (!is_too_long_for_all_rivals(usual.analysis)) add_recomputing_rivals(usual, goal, rivals, quiet);
  const std::lock_guard guard(usual.lock);
  return worth_timing(usual.rivals.emplace(std::move(rivals)));
}

void Preparations::add_recomputing_rivals(const Preparation& usual, Goal goal, std::vector<Ptr>& rivals,
                                          const Job& job) {
  // Of equally small ones the frugal rival is the better start, since its other peaks are lower.
  const Preparation* start = &usual;
  const auto least_of = [&](const Preparation& one) {
    return static_cast<double>(one.scheduler->tightest(job).sram_bytes);
  };
  double least = least_of(usual);
  for (const Ptr& rival : rivals) {
    if (least_of(*rival) > least) continue;
    start = rival.get();
    least = least_of(*rival);
  }
  CompileOptions options = options_;
  options.goal = prepared_for(goal);
  Ptr latest;
  for (int round = 0; round < most_recomputing_rounds; ++round, start = latest.get()) {
    const std::optional<Analysis> analysis = recomputed_at_peak(start->analysis, *start->scheduler);
    if (!analysis) return;
    latest = prepare(*analysis, options, weights(), job);
    const double needed = least_of(*latest);
    if (needed > (1 + least_saving_by_recomputing) * least) return;
    // Another peak may be as high, so a round that gains nothing is not the end.
    if (needed > (1 - least_saving_by_recomputing) * least) continue;
    least = needed;
    rivals.push_back(latest);
  }
}

Preparations::Choice Preparations::best_of(const Ptr& usual, Goal goal, std::optional<int64_t> limit) {
  // What fits the limit counts as equally small.
  const auto rank = [&](const Choice& choice) {
    const int64_t enough = goal == Goal::Size ? 0 : limit.value_or(0);
    return std::pair(std::max(choice.candidate.sram_bytes, enough), choice.candidate.estimate);
  };
  Choice best{usual, usual->scheduler->choose(goal, limit, job_)};
  for (const Ptr& rival : rivals_of(*usual, goal)) {
    Choice choice{rival, rival->scheduler->choose(goal, limit, job_)};
    if (rank(choice) < rank(best)) best = std::move(choice);
  }
  return best;
}

Preparations::Choice Preparations::choose(std::optional<int64_t> limit) {
  const schedule::Scheduler& scheduler = *usual_->scheduler;
  // Every model fits a dedicated cache, however small.
  const bool competes = !target_.has_dedicated_cache() && !usual_->analysis.partitions.empty();
  if (competes && options_.goal == Goal::Size) return best_of(usual_, Goal::Size, limit);
  Choice first{usual_, scheduler.choose(options_.goal, limit, job_)};
  if (!competes || !limit) return first;

  // The least that a model is said to need is what the goal Size finds.
  std::optional<Analysis> unused;
  if (!smallest_) smallest_ = prepared_for(Goal::Size) == Goal::Size ? usual(Goal::Size, unused) : usual_;
  Choice smallest = best_of(smallest_, Goal::Size, limit);
  if (smallest.candidate.sram_bytes > *limit && first.candidate.sram_bytes > *limit)
    return first.candidate.sram_bytes <= smallest.candidate.sram_bytes ? first : smallest;
  // The smallest and the rivals compete under every limit, or a higher one could be slower.
  Choice fastest = best_of(usual_, Goal::Performance, limit);
  if (smallest.candidate.sram_bytes > *limit) return fastest;
  const bool wins = fastest.candidate.sram_bytes <= *limit && fastest.candidate.estimate <= smallest.candidate.estimate;
  return wins ? fastest : smallest;
}

Preparations::Choice Preparations::best_for(std::optional<int64_t> limit) {
  Choice best = choose(limit);
  if (best.preparation != current_) {
    current_ = best.preparation;
    analysis_.value() = current_->analysis;
    analysis_.value().target = target_;
  }
  // Linking replaces them.
  analysis_.value().partitions = current_->analysis.partitions;
  return best;
}

std::vector<CurvePoint> Preparations::curve() {
  std::set<int64_t> limits{choose(0).candidate.sram_bytes};
  std::vector<Ptr> all{usual_};
  if (!target_.has_dedicated_cache()) std::ranges::copy(rivals_of(*usual_, Goal::Performance), std::back_inserter(all));
  for (const Ptr& preparation : all) {
    for (const int64_t size : preparation->scheduler->useful_sizes(INT64_MAX, job_)) limits.insert(size);
  }
  // Only what a compile with that limit finds is listed.
  std::vector<CurvePoint> curve;
  for (const int64_t limit : limits) {
    const schedule::Candidate found = choose(limit).candidate;
    if (found.sram_bytes == limit && (curve.empty() || found.estimate < curve.back().cycles))
      curve.push_back({limit, found.estimate});
  }
  return curve;
}

}  // namespace telltale
