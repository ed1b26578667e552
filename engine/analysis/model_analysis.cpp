#include "engine/analysis/model_analysis.hpp"

namespace telltale {

double ModelAnalysis::seconds_for(int64_t count) const {
  return timed_on ? static_cast<double>(count) / timed_on->system.clock_hz : 0;
}

double ModelAnalysis::share_of(const Work& work) const {
  return headline.summary && headline.summary->total_seconds > 0 ? work.seconds / headline.summary->total_seconds : 0;
}

OpId ModelAnalysis::main_origin(const Operator& op) const {
  const auto found = origins.find(op.uid);
  return found != origins.end() ? found->second : op.origins.empty() ? OpId::None : op.origins.back();
}

OpId ModelAnalysis::source_of(OpId optimised_uid) const {
  const auto found = optimised.find(optimised_uid);
  return found != optimised.end() ? found->second.source : OpId::None;
}

std::span<const int> ModelAnalysis::operations_of(OpId optimised_uid) const {
  const auto found = operations.find(optimised_uid);
  return found != operations.end() ? std::span(found->second) : std::span<const int>();
}

std::vector<Layer> ModelAnalysis::ordered_layers() const {
  std::vector<Layer> ordered;
  for (const Graph& graph : final_graphs) {
    for (const OperatorPtr& op : graph.operators) ordered.push_back(optimised.at(op->uid));
  }
  return ordered;
}

Verdict ModelAnalysis::verdict(const BoardLimits& limits) const {
  using enum Verdict::Kind;
  if (!precompiled) return verdict_of(headline, limits);
  const Message& fault = compilation.error;
  if (precompiled_for == nullptr && fault.empty()) {
    return {NothingOnNpu, Severity::Warning, text("engine", "0% on NPU"),
            text("engine", "The program has no Ethos-U delegate. Export it with ExecuTorch's Ethos-U partitioner.")};
  }
  if (precompiled_for == nullptr) return {Damaged, Severity::Bad, text("engine", "Compiled, but damaged"), fault};
  const std::string_view title = precompiled_for->title;
  if (!fault.empty() && decoded)
    return {BreaksRule, Severity::Bad, text("engine", "Compiled for {accelerator}, but invalid")(title), fault};
  if (!fault.empty()) {
    return {NotDecoded, Severity::Warning, text("engine", "Compiled for {accelerator}, but cannot be decoded")(title),
            fault};
  }
  if (options && precompiled_for->name != options->target.accelerator) {
    return {OtherAccelerator, Severity::Warning,
            text("engine", "Compiled for {accelerator}, not for the chosen NPU")(title),
            text("engine",
                 "A driver refuses a stream that was made for another accelerator. Compile the source model again.")};
  }
  Verdict judged = verdict_of(headline, limits);
  if (judged.kind != OnNpu && judged.kind != PartlyOnCpu) return judged;
  if (file->format == ModelFormat::ExecuTorch) {
    return {AlreadyCompiled, judged.kind == OnNpu ? Severity::Plain : Severity::Warning,
            text("engine", "Already compiled for {accelerator}")(title),
            text("engine",
                 "Telltale does not know ExecuTorch's CPU kernels or its own memory, so it cannot say that the program "
                 "will load.")};
  }
  return {AlreadyCompiled, Severity::Good, text("engine", "Already compiled for {accelerator}")(title)};
}

}  // namespace telltale
