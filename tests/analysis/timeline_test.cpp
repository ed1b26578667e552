#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/analysis/inference_timeline.hpp"
#include "engine/export/perfetto_trace.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using Kind = InferenceTimeline::Track::Kind;

/// At each moment the NPU computes or stalls, or the CPU works, and together they take the verdict's time.
void expect_whole(const ModelAnalysis& model) {
  const InferenceTimeline timeline = timeline_of(model);
  const double total = model.headline.summary->total_seconds;
  EXPECT_NEAR(timeline.seconds, total, 1e-6 * total);
  double covered = 0;
  for (const InferenceTimeline::Track& track : timeline.tracks) {
    double end = 0;
    for (const InferenceTimeline::Span& span : track.spans) {
      ASSERT_GE(span.begin, std::exchange(end, span.end)) << track.title.source;
      ASSERT_LE(span.load, 1) << track.title.source;
      if (track.kind != Kind::Dma && track.kind != Kind::Memory) covered += span.end - span.begin;
    }
  }
  EXPECT_NEAR(covered, total, 1e-6 * total);
}

TEST(Timeline, AccountsForTheWholeInference) {
  for (const char* accelerator : {"ethos-u55-128", "ethos-u65-512", "ethos-u85-256"})
    expect_whole(*must_analyse(*load_model(example_path("detector_int8")), {.target = {.accelerator = accelerator}}));
}

TEST(Timeline, CountsEveryIterationOfALoop) {
  REQUIRE_CORPUS();
  expect_whole(*must_analyse(*load_model(corpus_case("models", "precise-gru-while").model_path())));
}

TEST(Timeline, ExportsATrackForEachPart) {
  const nlohmann::json trace =
      nlohmann::json::parse(perfetto_trace(*must_analyse(*load_model(example_path("detector_int8")))));
  std::set<std::string> names;
  for (const nlohmann::json& event : trace["traceEvents"])
    names.insert(event["ph"] == "M" ? event["args"]["name"] : event["name"]);
  EXPECT_THAT(names, testing::IsSupersetOf({"MAC array", "DMA", "CPU", "SRAM", "#0 CONV_2D"}));
}

}  // namespace
}  // namespace telltale::test
