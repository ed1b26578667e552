#include "tests/support/vela_comparison.hpp"

#include <algorithm>
#include <cmath>

#include "engine/compile/compile.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale::test {
namespace {

std::optional<Summary> comparable_summary(const CorpusCase& sample, const ModelPtr& model, const std::string& target) {
  if (!sample.vela.contains(target)) return std::nullopt;
  const VelaResult& vela = sample.vela.at(target);
  if (vela.verdict != "right" || vela.stream_cycles == 0) return std::nullopt;
  const CorpusTarget known = corpus_target(target);
  CompileOptions options{.target = known.choice, .goal = known.optimise_for_size ? Goal::Size : Goal::Performance};
  if (!known.optimise_for_size) options.target.arena_cache_size = vela.sram_bytes;
  const Compilation result = compile(model, options);
  if (!result.compiled) throw Error(result.error);
  Summary summary = result.compiled->summary;
  // The corpus scores Vela's streams by the rates alone.
  summary.cycles = 0;
  for (const PartitionCode& code : result.compiled->program.code)
    summary.cycles += timing::estimate(code.commands, result.analysis.value().target, timing::Terms::Rates).cycles;
  return summary.cpu_ops == vela.cpu_ops ? std::optional(summary) : std::nullopt;
}

}  // namespace

bool is_headline_network(const std::string& name) {
  constexpr std::array<std::string_view, 9> names{"mlperf-kws",        "mlperf-resnet8",     "mlperf-vww",
                                                  "person-detect",     "mobilenet-v1-uint8", "mobilenet-v2-int8",
                                                  "yolo-fastest-face", "fomo-efficientnet",  "ssd-mobilenet-v3"};
  return std::ranges::find(names, name) != names.end();
}

AgainstVela compare_with_vela(const CorpusCase& sample) {
  const ModelPtr model = *load_model(sample.model_path());
  AgainstVela row;
  if (const auto ours = comparable_summary(sample, model, "u55-256-size"))
    row.sram = {ours->sram_bytes, sample.vela.at("u55-256-size").sram_bytes};
  if (const auto ours = comparable_summary(sample, model, "u55-128")) {
    const VelaResult& vela = sample.vela.at("u55-128");
    row.cycles_u55 = {ours->cycles, vela.stream_cycles, ours->fits()};
    if (vela.flash_bytes > 0) row.constants = {ours->flash_bytes, vela.flash_bytes};
  }
  if (const auto ours = comparable_summary(sample, model, "u65-512"))
    row.cycles_u65 = {ours->cycles, sample.vela.at("u65-512").stream_cycles, ours->fits()};
  if (const auto ours = comparable_summary(sample, model, "u85-128"))
    row.sram_u85 = {ours->sram_bytes, sample.vela.at("u85-128").sram_bytes};
  if (const auto ours = comparable_summary(sample, model, "u85-256"))
    row.cycles_u85 = {ours->cycles, sample.vela.at("u85-256").stream_cycles, ours->fits()};
  return row;
}

double geometric_mean(const std::vector<AgainstVela>& rows, AgainstVelaColumn column) {
  double logarithms = 0;
  for (const AgainstVela& row : rows) logarithms += std::log((row.*column).value().value());
  return std::exp(logarithms / static_cast<double>(rows.size()));
}

}  // namespace telltale::test
