#include "engine/analysis/board_facts.hpp"

#include <cmath>

#include "engine/base/figures.hpp"
#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

constexpr Text unknown = text("engine", "unknown");

Message verbatim(std::string_view words) { return text("engine", "{words}")(words); }

Message clocked(std::string_view processor, std::optional<double> hertz) {
  return hertz ? text("engine", "{processor} at {clock} MHz")(processor, std::llround(*hertz / 1e6))
               : text("engine", "{processor}, clock unknown")(processor);
}

Message room(std::optional<int64_t> bytes) { return bytes ? verbatim(format_bytes(*bytes)) : unknown; }

}  // namespace

std::optional<double> npu_clock_of(const Board& board) {
  if (board.system.empty()) return std::nullopt;
  std::vector<Message> warnings;
  return attempt([&] { return Configuration::of(board.choice()).system(board.system, warnings).clock_hz; }).value;
}

std::vector<std::pair<Text, Message>> facts_of(const Board& board) {
  const Capacity& capacity = board.capacity;
  std::vector<std::pair<Text, Message>> facts{
      {text("engine", "NPU"), clocked(accelerator_named(board.accelerator)->title, npu_clock_of(board))},
      {text("engine", "Memories"), board.system.empty() ? unknown : verbatim(board.system + ", " + board.memory_mode)},
      {text("engine", "CPU"),
       board.cpu_core.empty() ? unknown : clocked(cpu_core_named(board.cpu_core).title, board.cpu_clock_hz)},
      {text("engine", "Arena"), capacity.file_beside_arena
                                    ? text("engine", "{size}, minus the model's size")(room(capacity.arena_size))
                                    : room(capacity.arena_size)},
      {text("engine", "Model"), room(capacity.flash_size)}};
  if (!board.note.empty()) facts.emplace_back(text("engine", "Note"), verbatim(board.note));
  const std::string& source = board.source.empty() ? board.path : board.source;
  facts.emplace_back(text("engine", "Source"), verbatim(source));
  return facts;
}

}  // namespace telltale
