#include "app/cli/answers.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;
using Kind = samples::Answer::Kind;

Json fields_of(const samples::Guess& guess) {
  return {{"class", guess.index}, {"label", guess.label.empty() ? Json() : Json(guess.label)}, {"score", guess.score}};
}

}  // namespace

Json answer_fields(const samples::Answer& answer) {
  constexpr std::array kinds{"classes", "boxes", "mask", "picture", "values"};
  Json fields{{"output", answer.output}, {"kind", kinds[static_cast<size_t>(answer.kind)]}};
  for (const samples::Guess& guess : answer.classes) fields["classes"].push_back(fields_of(guess));
  if (answer.kind == Kind::Boxes) fields["boxes"] = Json::array();
  for (const auto& [guess, box] : answer.boxes) {
    fields["boxes"].push_back(fields_of(guess));
    fields["boxes"].back().update({{"top", box.top}, {"left", box.left}, {"bottom", box.bottom}, {"right", box.right}});
  }
  return fields;
}

std::string answer_text(const samples::Answer& answer) {
  std::string lines = answer.kind == Kind::Boxes && answer.boxes.empty() ? "  No boxes\n" : "";
  for (const samples::Guess& guess : answer.classes) {
    lines += fmt::format(
        "  {:>7}  {}\n",
        answer.kind == Kind::Mask ? fmt::format("{:.1f}%", 100 * guess.score) : fmt::format("{:.3f}", guess.score),
        escape_terminal(guess.name().str()));
  }
  for (const auto& [guess, box] : answer.boxes) {
    lines += fmt::format("  {:>7.3f}  {:<20}  left {:.3f}, top {:.3f}, right {:.3f}, bottom {:.3f}\n", guess.score,
                         escape_terminal(guess.name().str()), box.left, box.top, box.right, box.bottom);
  }
  return lines;
}

Json statistics_fields(const samples::Statistics& statistics) {
  return {{"lowest", statistics.lowest},       {"highest", statistics.highest},
          {"mean", statistics.mean},           {"saturated", statistics.saturated},
          {"histogram", statistics.histogram}, {"first_edge", statistics.first_edge},
          {"last_edge", statistics.last_edge}};
}

std::string statistics_text(const samples::Statistics& statistics) {
  return fmt::format("  {:.4g} to {:.4g}, mean {:.4g}, {:.1f}% saturated\n", statistics.lowest, statistics.highest,
                     statistics.mean, 100 * statistics.saturated);
}

}  // namespace telltale::cli
