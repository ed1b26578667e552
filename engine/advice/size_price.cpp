#include "engine/advice/size_price.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/advice/phrases.hpp"
#include "engine/base/figures.hpp"
#include "engine/compile/compile.hpp"

// What the goal Size costs in time.
namespace telltale {
namespace {

/// Size may take this many times the best time before that is pointed out.
constexpr double fair_price = 1.5;

struct SizePrice {
  Message cause;
  Message change;
  int64_t knee_bytes = 0;
};

std::optional<SizePrice> price_of_size(const Analysis& analysis, const CompileOptions& options, const Summary& summary,
                                       CompileCache* cache, const Job& job) {
  if (options.goal != Goal::Size || summary.cycles == 0) return std::nullopt;
  const Result<std::vector<CurvePoint>> curve = sram_curve(analysis.source, options, job, cache);
  job.checkpoint();
  if (!curve || curve->empty()) return std::nullopt;
  const auto best = static_cast<double>(curve->back().cycles);
  const auto price_of = [&](int64_t cycles) { return static_cast<double>(cycles) / best; };
  if (price_of(summary.cycles) <= fair_price) return std::nullopt;

  // The knee is where a share more SRAM stops buying the same share of time, among the points that the board has room
  // for and whose price is fair.
  const CurvePoint knee = std::ranges::min(*curve, {}, [&](const CurvePoint& point) {
    const double price = price_of(point.cycles);
    return std::tuple(point.sram_bytes > summary.sram_limit.value_or(point.sram_bytes), price > fair_price,
                      price * static_cast<double>(point.sram_bytes));
  });
  if (knee.cycles >= summary.cycles || knee.sram_bytes > summary.sram_limit.value_or(knee.sram_bytes))
    return std::nullopt;
  const auto times = [&](int64_t cycles) { return fmt::format("{:.1f}", price_of(cycles)); };
  return SizePrice{
      text("engine", "The least SRAM, {least}, takes the NPU {times} times as long as the fastest schedule.")(
          format_bytes(summary.whole_sram_bytes()), times(summary.cycles)),
      text(
          "engine",
          "The goal Performance with a limit of {bytes} bytes ({rounded}) takes {times} times as long as the fastest.")(
          knee.sram_bytes, format_bytes(knee.sram_bytes), times(knee.cycles)),
      knee.sram_bytes};
}

}  // namespace

Message size_warning(const ModelAnalysis& model, const Job& job) {
  if (model.compiled() == nullptr || !model.options) return {};
  const std::optional<SizePrice> price =
      price_of_size(*model.analysis(), *model.options, model.compiled()->summary, model.cache.get(), job);
  return price ? text("engine", "{cause} {change}")(price->cause, price->change) : Message();
}

void advice::advise_on_size(const Evidence& evidence, Findings& findings) {
  if (!evidence.measures) return;
  const std::optional<SizePrice> price =
      price_of_size(evidence.analysis, evidence.options, evidence.compiled->summary, nullptr, evidence.job);
  if (!price) return;
  CompileOptions knee = evidence.options;
  knee.goal = Goal::Performance;
  knee.target.arena_cache_size = price->knee_bytes;
  const std::optional<Gain> gain = evidence.measure(knee);
  if (!is_faster(gain) || !gain->after.fits()) return;
  const double share = 1 - gain->after.total_seconds / gain->before.total_seconds;
  findings.push_back({.id = "sram.price-of-size",
                      .effort = Effort::Setting,
                      .cause = price->cause,
                      .change = price->change,
                      .stake = share,
                      .gain = gain,
                      .setting = knee,
                      .title = text("engine", "The goal Size costs {share} of the time")(percent(share)),
                      .remedy = with_time(text("engine", "Optimise for performance in {size} of SRAM")(
                                              format_bytes(gain->after.whole_sram_bytes())),
                                          gain)});
}

}  // namespace telltale
