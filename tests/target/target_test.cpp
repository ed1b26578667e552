#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/target/configuration.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view board =
    "[System_Config.Board]\ncore_clock=400e6\naxi0_port=Sram\naxi1_port=OffChipFlash\nOffChipFlash_clock_scale=0.02\n"
    "[Memory_Mode.Mode]\nconst_mem_area=Axi1\narena_mem_area=Axi0\ncache_mem_area=Axi0\narena_cache_size=4096\n";

std::string replaced(std::string_view words, std::string_view from, std::string_view to) {
  std::string result(words);
  for (size_t at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size()))
    result.replace(at, from.size(), to);
  return result;
}

Target target_from(std::string_view ini) {
  const ScratchFolder folder;
  write_file(folder / "board.ini", ini);
  return resolve_target({"ethos-u55-128", {folder / "board.ini"}, "Board", "Mode"});
}

TEST(Accelerators, AllElevenHaveAWordThatEncodesTheirMacsAndADefaultTarget) {
  EXPECT_EQ(accelerators().size(), 11U);
  for (const Accelerator& accelerator : accelerators()) {
    EXPECT_EQ(1 << (accelerator.configuration_word & 15), accelerator.macs);
    EXPECT_EQ(accelerator_with_configuration(accelerator.configuration_word), &accelerator);
    const Target target = resolve_target({std::string(accelerator.name)});
    EXPECT_EQ(target.has_dedicated_cache(), accelerator.product != Product::U55);
    EXPECT_TRUE(target.warnings.empty());
  }
}

TEST(BuiltInSections, HaveArmsFigures) {
  const Target target =
      resolve_target({"ethos-u65-512", {"Arm/vela.ini"}, "Ethos_U65_High_End", "Dedicated_Sram_384KB"});
  EXPECT_EQ(target.system.clock_hz, 1e9);
  EXPECT_EQ(target.memory_of(Region::Arena), (Memory{MemoryKind::Dram, 0.234375, 1, 128, 500, 250, 24, 12}));
  EXPECT_EQ(target.bytes_per_cycle(target.memory_of(Region::Constants)), 3.75);
  EXPECT_EQ(target.mode.arena_cache_size, 393216);
  EXPECT_EQ(Configuration({}).system_names().size(), 11U);
  EXPECT_EQ(Configuration({}).memory_mode_names().size(), 6U);
}

TEST(IniFiles, MeanTheSameHoweverTheyWereSaved) {
  const Target plain = target_from(board);
  EXPECT_EQ(plain.memory_of(Region::Constants).clock_scale, 0.02);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : board) utf16 += {letter, '\0'};
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + std::string(board), utf16, replaced(board, "\n", "\r\n"), replaced(board, "\n", "\r"),
        replaced(board, "\n", "  ; why\n\t"), replaced(board, "=", " : "),
        replaced(board, "OffChipFlash", "offchipflash"), replaced(board, "System_Config", "SYSTEM_CONFIG"),
        "# note\n[other]\nkey=1\n" + std::string(board)}) {
    const Target target = target_from(variant);
    EXPECT_TRUE(target.system == plain.system && target.mode == plain.mode && target.warnings.empty()) << variant;
  }
}

TEST(IniFiles, AChildsKeysWinEvenIfItsParentComesLater) {
  const Target target = target_from("[System_Config.Board]\ncore_clock=1e6\ninherit=System_Config.Base\n" +
                                    replaced(board, "Board", "Base"));
  EXPECT_EQ(target.system.clock_hz, 1e6);
  EXPECT_EQ(target.memory_of(Region::Constants).clock_scale, 0.02);
}

TEST(IniFiles, MistakesAreNamedWithTheirLine) {
  const auto refuses = [](const std::string& ini, const char* cause) {
    EXPECT_THAT([&] { target_from(ini); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  refuses(replaced(board, "400e6", "400MHz"), "line 2: core_clock must be a number in Hz");
  refuses(replaced(board, "0.02", "0,02"), "line 5: OffChipFlash_clock_scale must be a number such as 0.5");
  refuses(replaced(board, "0.02", "0"), "above 0");
  refuses(replaced(board, "4096", "4K"), "line 10: arena_cache_size must be a number of bytes");
  refuses(std::string(board) + "[memory_mode.mode]\n", "line 11: memory_mode.mode is defined twice");
  refuses(std::string(board) + "inherit=Memory_Mode.Mode\n", "inherit from each other");
  refuses(std::string(board) + "inherit=Memory_Mode.Gone\n", "Memory_Mode.Gone, which is not defined");
  refuses(replaced(board, "Mode.Mode", "Mode.Other"), "no Memory_Mode.Mode; the choices are Other");
  refuses(replaced(board, "axi0_port=Sram\n", ""), "lacks the key axi0_port");
  refuses(replaced(board, "arena_mem_area=Axi0", "arena_mem_area=Axi1"), "cannot be written");
  refuses(replaced(replaced(board, "OffChipFlash", "Dram"), "arena_mem_area=Axi0", "arena_mem_area=Axi1"),
          "cannot write through Axi1");
}

TEST(IniFiles, AMisspeltKeyIsAWarningWithTheLikelyOne) {
  EXPECT_THAT(target_from(replaced(board, "clock_scale", "clock_scaling")).warnings.at(0).str(),
              HasSubstr("OffChipFlash_clock_scale is probably meant"));
}

TEST(IniFiles, EveryVendorsFileResolves) {
  REQUIRE_CORPUS();
  const std::vector<std::array<std::string, 4>> files{
      {"himax-we2", "ethos-u55-64", "My_Sys_Cfg", "My_Mem_Mode_Parent"},
      {"openmv-ae3", "ethos-u55-256", "RTSS_HP_SRAM_MRAM", "Shared_Sram"},
      {"nuvoton-m55m1", "ethos-u55-256", "Ethos_U55_High_End_Embedded", "Shared_Sram"},
      {"arm-mlek", "ethos-u85-256", "Ethos_U85_SYS_DRAM_Low", "Dedicated_Sram"},
      {"nxp-imx93", "ethos-u65-256", "Ethos_U65_High_End", "Dedicated_Sram"},
      {"synaptics-sr100", "ethos-u55-128", "sr100_npu_400MHz_tensor_vmem_weights_flash66MHz", "memory_sr100"},
      {"synaptics-srw1500", "ethos-u55-128", "srw1500_npu_200MHz_tensor_vmem_weights_flash48MHz", "memory_srw1500"},
      {"renesas-ra8p1", "ethos-u55-256", "RA8P1", "Shared_Sram"}};
  for (const auto& [file, accelerator, system, mode] : files) {
    const Target target = resolve_target({accelerator, {corpus_path("field/ini/" + file + ".ini")}, system, mode});
    EXPECT_GE(target.system.clock_hz, 2e8) << file;
    EXPECT_TRUE(target.warnings.empty()) << target.warnings.front().str();
  }
}

TEST(ByteSizes, TakeBinaryUnitsAndNothingAmbiguous) {
  EXPECT_EQ(parse_byte_size("393216"), 393216);
  EXPECT_EQ(parse_byte_size("384K"), 393216);
  EXPECT_EQ(parse_byte_size("384 KiB"), 393216);
  EXPECT_EQ(parse_byte_size("1.5m"), 1572864);
  for (const char* words : {"", "K", "-1", "384.000", "1,5M", "2T", "99999999G"})
    EXPECT_EQ(parse_byte_size(words), std::nullopt) << words;
}

TEST(Targets, ASystemWithMorePortsThanTheU85HasGetsAWarningForEachMemory) {
  EXPECT_EQ(resolve_target({.accelerator = "ethos-u85-256", .system = "Ethos_U85_SYS_DRAM_High"}).warnings.size(), 2U);
  EXPECT_EQ(resolve_target({.accelerator = "ethos-u85-2048", .system = "Ethos_U85_SYS_DRAM_High"}).warnings.size(), 0U);
}

}  // namespace
}  // namespace telltale::test
