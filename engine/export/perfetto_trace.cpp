#include "engine/export/perfetto_trace.hpp"

#include <nlohmann/json.hpp>

#include "engine/analysis/inference_timeline.hpp"
#include "engine/analysis/stages.hpp"

namespace telltale {
namespace {

using Json = nlohmann::json;
using Span = InferenceTimeline::Span;
using Track = InferenceTimeline::Track;

/// Whole nanoseconds keep neighbours from overlapping through rounding, which Perfetto would take for nesting.
int64_t nanoseconds(double seconds) { return std::llround(seconds * 1e9); }
double microseconds(int64_t count) { return static_cast<double>(count) / 1e3; }

Json slice_of(const ModelAnalysis& model, const Track& track, const Span& span) {
  Json details = Json::object();
  std::string name = span.cause.source;
  if (const auto layer = model.optimised.find(span.op); layer != model.optimised.end()) {
    const std::string label = label_of(model, *layer->second.op);
    if (track.kind != Track::Kind::Stalls) name = label;
    details = {{"operator", label}, {"tensor", layer->second.op.name()}, {"uid", static_cast<int>(span.op)}};
  }
  if (span.command >= 0) {
    const CommandEntry& entry = model.commands[span.command];
    const npu::OperationRow row = entry.row();
    details.update({{"command", row.name + ' ' + row.summary}, {"offset", entry.offset}, {"stream", entry.part + 1}});
  }
  if (track.kind == Track::Kind::Operations)
    details.update({{"bound by", span.cause.source}, {"MAC array busy", span.load}});
  return {{"ph", "X"},
          {"name", name},
          {"ts", microseconds(nanoseconds(span.begin))},
          {"dur", microseconds(nanoseconds(span.end) - nanoseconds(span.begin))},
          {"args", details}};
}

}  // namespace

std::string perfetto_trace(const ModelAnalysis& model) {
  std::string events;
  int thread = 0;
  const auto add = [&](Json event) {
    event.update({{"pid", 1}, {"tid", thread}});
    events += (events.empty() ? "" : ",\n") + event.dump(-1, ' ', false, Json::error_handler_t::replace);
  };
  add({{"ph", "M"}, {"name", "process_name"}, {"args", {{"name", "Estimated inference"}}}});
  for (const Track& track : timeline_of(model).tracks) {
    ++thread;
    if (track.kind != Track::Kind::Memory) {
      add({{"ph", "M"}, {"name", "thread_name"}, {"args", {{"name", track.title.source}}}});
      for (const Span& span : track.spans) add(slice_of(model, track, span));
      continue;
    }
    const auto set_counter = [&](double time, double load) {
      add({{"ph", "C"},
           {"name", track.title.source},
           {"ts", microseconds(nanoseconds(time))},
           {"args", {{"% of bandwidth", 100 * load}}}});
    };
    for (size_t index = 0; index < track.spans.size(); ++index) {
      const Span& span = track.spans[index];
      set_counter(span.begin, span.load);
      if (index + 1 == track.spans.size() || track.spans[index + 1].begin > span.end) set_counter(span.end, 0);
    }
  }
  return "{\"displayTimeUnit\": \"ns\", \"traceEvents\": [\n" + events + "\n]}\n";
}

}  // namespace telltale
