#include "engine/target/board.hpp"

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/target/choices.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

TEST(Boards, EveryPresetResolvesAndNamesItsSource) {
  std::vector<Message> warnings;
  int presets = 0;
  for (const Board& board : all_boards(warnings)) {
    if (!board.path.empty()) continue;
    ++presets;
    EXPECT_FALSE(board.source.empty()) << board.name;
    // Only a board whose memories are unknown has something to warn of.
    EXPECT_EQ(resolve_target(board.choice()).warnings.size(), board.system.empty() ? 1 : 0) << board.name;
  }
  EXPECT_EQ(presets, 17);
}

TEST(Boards, ThePresetsHaveTheTimingsOfTheVendorsFiles) {
  REQUIRE_CORPUS();
  const std::map<std::string, std::string> files{{"grove-vision-ai-v2", "himax-we2"},
                                                 {"openmv-ae3-hp", "openmv-ae3"},
                                                 {"openmv-ae3-he", "openmv-ae3"},
                                                 {"alif-e7-hp", "openmv-ae3"},
                                                 {"numaker-m55m1", "nuvoton-m55m1"},
                                                 {"synaptics-sr110", "synaptics-sr100"},
                                                 {"imx93", "nxp-imx93"},
                                                 {"corstone-300", "arm-mlek"},
                                                 {"corstone-320", "arm-mlek"}};
  for (const auto& [name, file] : files) {
    const TargetChoice preset = find_board(name).choice();
    const Target vendors = resolve_target(
        {preset.accelerator, {corpus_path("field/ini/" + file + ".ini")}, preset.system, preset.memory_mode});
    EXPECT_EQ(resolve_target(preset).system, vendors.system) << name;
    EXPECT_EQ(resolve_target(preset).mode.ports, vendors.mode.ports) << name;
  }
}

TEST(Boards, OtherChoicesOverrideThePreset) {
  TargetChoice choice = find_board("EK-RA8P1").choice();
  EXPECT_EQ(resolve_target(choice).cpu.core->name, "cortex-m85");
  EXPECT_EQ(resolve_target(choice).cpu.clock_hz, 1e9);
  choice.cpu_core = "cortex-m33";
  choice.arena_size = 4096;
  choice.memory_mode = "Shared_Sram";
  const Target target = resolve_target(choice);
  EXPECT_EQ(target.cpu.core->name, "cortex-m33");
  EXPECT_EQ(target.capacity.arena_size, 4096);
  EXPECT_EQ(target.port_of(Region::Constants), 1);
}

TEST(Boards, WhatIsUnknownStaysUnknown) {
  const Target target = resolve_target(find_board("atomiq110").choice());
  EXPECT_FALSE(target.cpu.clock_known);
  EXPECT_FALSE(target.capacity.arena_size);
  EXPECT_FALSE(target.capacity.flash_size);
}

TEST(Boards, ABadFileIsRefusedWithItsCause) {
  const ScratchFolder folder;
  const auto fault = [&](const std::string& contents) {
    write_file(folder / "mine.ini", contents);
    return attempt([&] { return find_board(folder / "mine.ini"); }).error.str();
  };
  EXPECT_EQ(fault("\xEF\xBB\xBF[board]\r\nAccelerator = Ethos-U55-64 ; ours\r\narena_size: 1 MiB\r\n"), "");
  EXPECT_THAT(fault("[System_Config.A]\n"), HasSubstr("no [Board] section"));
  EXPECT_THAT(fault("[Board]\nformat_version=2\n"), HasSubstr("later version"));
  EXPECT_THAT(fault("[Board]\ntitle=A\n"), HasSubstr("lacks the key accelerator"));
  EXPECT_THAT(fault("[Board]\naccelerator=ethos-u55-64\narena_size=lots\n"), HasSubstr("arena_size must be a size"));
  EXPECT_THAT(try_target({.board = "none"}).error.str(), HasSubstr("grove-vision-ai-v2"));
}

}  // namespace
}  // namespace telltale::test
