#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "engine/samples/answer.hpp"
#include "engine/samples/tensor_values.hpp"

// What `run` says of its results.
namespace telltale::cli {

nlohmann::ordered_json answer_fields(const samples::Answer& answer);
/// Empty for one that only a picture or a plot shows.
std::string answer_text(const samples::Answer& answer);

nlohmann::ordered_json statistics_fields(const samples::Statistics& statistics);
std::string statistics_text(const samples::Statistics& statistics);

}  // namespace telltale::cli
