#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/analysis/board_facts.hpp"
#include "engine/formats/escape.hpp"
#include "engine/target/choices.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

Json fields_of(const Board& board) {
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  const auto unless_empty = [](const std::string& words) { return words.empty() ? Json() : Json(words); };
  return {{"name", board.name},
          {"title", board.title},
          {"accelerator", board.accelerator},
          {"npu_clock_hz", or_null(npu_clock_of(board))},
          {"system_config", unless_empty(board.system)},
          {"memory_mode", unless_empty(board.memory_mode)},
          {"cpu_core", unless_empty(board.cpu_core)},
          {"cpu_clock_hz", or_null(board.cpu_clock_hz)},
          {"arena_size", or_null(board.capacity.arena_size)},
          {"flash_size", or_null(board.capacity.flash_size)},
          {"model_beside_arena", board.capacity.file_beside_arena},
          {"source", unless_empty(board.source)},
          {"note", unless_empty(board.note)},
          {"file", unless_empty(board.path)}};
}

ExitStatus save(const Arguments& arguments) {
  Target target = resolve_target(arguments.options.target);
  print_warnings(target.warnings);
  target.capacity.flash_size = arguments.advice.on(target).flash_limit;
  const std::string path = save_board(arguments.board_to_save, target);
  arguments.json ? print_json({{"output", path}}) : print(fmt::format("Written to      {}\n", escape_terminal(path)));
  return Done;
}

}  // namespace

ExitStatus boards_command(const Arguments& arguments) {
  if (!arguments.board_to_save.empty()) return save(arguments);
  std::vector<Message> warnings;
  const std::string& wanted = arguments.options.target.board;
  const std::vector<Board> boards = wanted.empty() ? all_boards(warnings) : std::vector{find_board(wanted)};
  print_warnings(warnings);
  Json entries = Json::array();
  std::string lines;
  for (const Board& board : boards) {
    print_warnings(board.warnings);
    if (const Result<Target> target = try_target(board.choice()); !target)
      print_warnings({text("engine", "{file}: {cause}")(board.name, target.error)});
    entries.push_back(fields_of(board));
    lines += (lines.empty() ? "" : "\n") + escape_terminal(board.name + ": " + board.title) + '\n';
    for (const auto& [label, value] : facts_of(board))
      lines += fmt::format("  {:<10}{}\n", label.source, escape_terminal(value.str()));
  }
  arguments.json ? print_json({{"boards", entries}}) : print(lines);
  return Done;
}

}  // namespace telltale::cli
