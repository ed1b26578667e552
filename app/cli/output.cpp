#include "app/cli/output.hpp"

#include <cstdio>

#include <nlohmann/json.hpp>

#include "engine/base/error.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

void print_message(std::string_view kind, const Message& message) {
  std::fputs((std::string(kind) + ": " + escape_terminal(message.str()) + '\n').c_str(), stderr);
}

}  // namespace

void print(std::string_view words) {
  if (std::fwrite(words.data(), 1, words.size(), stdout) != words.size() || std::fflush(stdout) != 0) {
    throw Error(text("engine", "Cannot write to the standard output."));
  }
}

void print_json(const nlohmann::ordered_json& fields) { print(json_document(fields)); }

void print_error(const Message& message) { print_message("Error", message); }

void print_warnings(const std::vector<Message>& warnings) {
  for (const Message& warning : warnings) print_message("Warning", warning);
}

nlohmann::ordered_json summary_fields(const Target& target, const Summary& summary) {
  nlohmann::ordered_json fields{{"accelerator", target.accelerator->name},
                                {"system_config", target.system.name},
                                {"memory_mode", target.mode.name}};
  fields.update(figure_fields(summary));
  return fields;
}

}  // namespace telltale::cli
