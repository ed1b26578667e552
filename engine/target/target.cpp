#include "engine/target/target.hpp"

#include "engine/target/board.hpp"
#include "engine/target/built_in.hpp"
#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

bool asks_for_default(const std::string& name) { return name.empty() || name == "internal-default"; }

const Accelerator& find_accelerator(const std::string& name) {
  if (const Accelerator* accelerator = accelerator_named(name)) return *accelerator;
  std::string names;
  for (const Accelerator& accelerator : accelerators())
    names += (names.empty() ? "" : ", ") + std::string(accelerator.name);
  throw Error(text("engine", "There is no accelerator \"{name}\"; the choices are {names}.")(name, names));
}

/// A file with only one section of a kind leaves no doubt about which is meant.
std::string chosen_name(const std::string& given, const std::vector<std::string>& available, std::string_view usual) {
  if (!asks_for_default(given)) return given;
  return available.size() == 1 ? available.front() : std::string(usual);
}

void check_memories(const Target& target) {
  const MemoryKind arena = target.memory_of(Region::Arena).kind;
  if (arena != MemoryKind::Sram && arena != MemoryKind::Dram) {
    throw Error(text(
        "engine", "In {mode}, arena_mem_area is on {memory}, which cannot be written. Use Shared_Sram or Sram_Only.")(
        target.mode.name, name_of(arena)));
  }
  const MemoryKind cache = target.memory_of(Region::Cache).kind;
  if (cache != MemoryKind::Sram) {
    throw Error(text("engine", "In {mode}, cache_mem_area is on {memory}, but it must be on Sram.")(target.mode.name,
                                                                                                    name_of(cache)));
  }
  if (target.accelerator->product == Product::U55 &&
      (target.port_of(Region::Arena) == 1 || target.port_of(Region::Cache) == 1)) {
    throw Error(text("engine",
                     "Ethos-U55 cannot write through Axi1, so neither the arena nor the cache can be there. Use "
                     "Shared_Sram or Sram_Only."));
  }
}

/// Arm's own sections say in their names which NPU they describe.
void check_product(Target& target) {
  constexpr std::array<std::string_view, 3> prefixes{"Ethos_U55", "Ethos_U65", "Ethos_U85"};
  for (size_t product = 0; product < prefixes.size(); ++product) {
    if (target.system.name.starts_with(prefixes[product]) &&
        static_cast<Product>(product) != target.accelerator->product) {
      target.warnings.push_back(
          text("engine", "{system} describes another NPU than {accelerator}, so the estimates may mislead.")(
              target.system.name, target.accelerator->title));
    }
  }
}

/// The U85's configuration word says how many ports each size has on either side.
void check_ports(Target& target) {
  if (target.accelerator->family() != Family::U85) return;
  const uint32_t word = target.accelerator->configuration_word;
  for (const Memory& memory : target.system.memories) {
    const int ports = 1 << (memory.kind == MemoryKind::Sram ? word >> 8 & 3 : word >> 10 & 1);
    if (memory.ports <= ports) continue;
    target.warnings.push_back(
        text("engine",
             "{system} reaches {memory} through {used} ports, but the {accelerator} has {ports}, so the estimates are "
             "too low.")(target.system.name, name_of(memory.kind), memory.ports, target.accelerator->title, ports));
  }
}

void add_cpu_and_capacity(const TargetChoice& choice, Target& target) {
  const Board board = choice.board.empty() ? Board() : find_board(choice.board);
  target.board_title = board.title;
  target.warnings.insert(target.warnings.end(), board.warnings.begin(), board.warnings.end());
  target.capacity = board.capacity;
  if (choice.arena_size) target.capacity.arena_size = choice.arena_size;
  const std::string& core = choice.cpu_core.empty() ? board.cpu_core : choice.cpu_core;
  if (!core.empty()) target.cpu.core = &cpu_core_named(core);
  const std::optional<double> clock = choice.cpu_clock_hz ? choice.cpu_clock_hz : board.cpu_clock_hz;
  target.cpu.clock_hz = clock.value_or(target.system.clock_hz);
  target.cpu.clock_known = clock.has_value();
  target.cpu.reference_kernels = choice.reference_kernels.value_or(board.reference_kernels);
  if (!choice.board.empty() && board.system.empty() && choice.system.empty()) {
    target.warnings.push_back(text("engine", "The memories of {board} are unknown, so the estimates assume {system}.")(
        board.title, target.system.name));
  }
}

}  // namespace

std::string_view name_of(MemoryKind kind) {
  constexpr std::array names{"Sram", "Dram", "OnChipFlash", "OffChipFlash"};
  return names.at(static_cast<size_t>(kind));
}

Target resolve_target(const TargetChoice& choice) {
  Target target{.accelerator = &find_accelerator(choice.accelerator)};
  const Product product = target.accelerator->product;
  const Configuration configuration = Configuration::of(choice);
  target.system = configuration.system(
      chosen_name(choice.system, configuration.system_names(), default_system(product)), target.warnings);
  // A system without DRAM cannot hold the arena outside the SRAM, whatever the NPU's usual mode is.
  const bool has_dram = target.system.memories[1].kind == MemoryKind::Dram;
  const std::string_view usual_mode = default_memory_mode(has_dram ? product : Product::U55);
  target.mode = configuration.memory_mode(
      chosen_name(choice.memory_mode, configuration.memory_mode_names(), usual_mode), target.warnings);
  if (choice.arena_cache_size) target.mode.arena_cache_size = choice.arena_cache_size;
  add_cpu_and_capacity(choice, target);
  check_memories(target);
  check_product(target);
  check_ports(target);
  return target;
}

}  // namespace telltale
