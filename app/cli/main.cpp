#include <nlohmann/json.hpp>

#include "app/cli/arguments.hpp"
#include "app/cli/output.hpp"
#include "app/cli/process.hpp"
#include "engine/base/files.hpp"

int main(int argc, char** argv) {
  using namespace telltale;
  std::vector<std::string> words = cli::start_process({argv, argv + argc});
  if (words.empty()) words.emplace_back();
  const cli::Arguments arguments = cli::parse_arguments(file_stem(words.front()), {words.begin() + 1, words.end()});
  const auto fail = [&](const Message& message, cli::ExitStatus status) {
    cli::print_error(message);
    if (arguments.json) attempt([&] { return cli::print_json({{"error", message.str()}}), true; });
    return status;
  };
  if (arguments.command == nullptr)
    return arguments.status == cli::Done ? cli::Done : fail(arguments.usage_error, arguments.status);
  cli::print_warnings(arguments.warnings);
  const Result<cli::ExitStatus> status = attempt([&] { return arguments.command(arguments); });
  return status ? *status.value : fail(status.error, cli::Failed);
}
