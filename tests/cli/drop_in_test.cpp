#include <filesystem>

#include <gmock/gmock.h>

#include "engine/compile/compile.hpp"
#include "engine/formats/csv.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/tools.hpp"

namespace telltale::test {
namespace {

using std::filesystem::exists;
using testing::HasSubstr;

class DropIn : public ProgramTest {
 protected:
  DropIn() {
    std::filesystem::create_symlink(program_path("telltale-cli"), folder / "vela");
    std::filesystem::copy_file(example_path("classifier_int8"), folder / "net.tflite");
  }

  /// Runs a shell line in which `vela` is a link to the program, and $INI the corpus's folder of vendors' files.
  ToolRun shell(const std::string& line) const {
    return run_in(folder, "PATH=$PWD:$PATH INI='" + corpus_path("field/ini") + "'; " + line);
  }

  void expect_right_model(const std::string& line, const std::string& compiled) const {
    const ToolRun run = shell(line);
    EXPECT_TRUE(run.succeeded) << line << '\n' << run.output;
    EXPECT_EQ(cli({"verify", "net.tflite", compiled, "--inferences", "1"}).status, 0) << line;
    std::filesystem::remove(folder / compiled);
  }
};

TEST_F(DropIn, TheEvaluationKitsLinesRun) {
  REQUIRE_CORPUS();
  for (const auto& [accelerator, rest] : std::map<std::string, std::string>{
           {"ethos-u55-128",
            "--memory-mode=Shared_Sram --system-config=Ethos_U55_High_End_Embedded --output-dir=D "
            "--arena-cache-size=2097152"},
           {"ethos-u65-256", "--memory-mode=Dedicated_Sram --system-config=Ethos_U65_High_End --output-dir=D"},
           {"ethos-u85-256", "--memory-mode=Dedicated_Sram --system-config=Ethos_U85_SYS_DRAM_Low --output-dir=D"}}) {
    expect_right_model("vela net.tflite --accelerator-config=" + accelerator +
                           " --optimise Performance --config $INI/arm-mlek.ini " + rest,
                       "D/net_vela.tflite");
  }
}

TEST_F(DropIn, ZephyrsLineRuns) {
  expect_right_model(
      "vela net.tflite --output-dir . --accelerator-config ethos-u55-128 --system-config Ethos_U55_High_End_Embedded "
      "--memory-mode Shared_Sram",
      "net_vela.tflite");
}

TEST_F(DropIn, OpenMvsLineGivesTheColumnsThatItReads) {
  REQUIRE_CORPUS();
  expect_right_model(
      "vela --optimise Performance --system-config RTSS_HP_SRAM_MRAM --accelerator-config ethos-u55-256 --memory-mode "
      "Shared_Sram --output-dir D --config $INI/openmv-ae3.ini net.tflite",
      "D/net_vela.tflite");
  const CsvTable table = read_csv(read_text(folder / "D/net_summary_RTSS_HP_SRAM_MRAM.csv"));
  const auto cell = [&](const char* column) { return table.words(table.rows.at(0), column); };
  EXPECT_THAT((std::array{cell("network"), cell("accelerator_configuration"), cell("system_config"),
                          cell("memory_mode"), cell("core_clock")}),
              testing::ElementsAre("net", "Ethos_U55_256", "RTSS_HP_SRAM_MRAM", "Shared_Sram", "400000000.0"));
  EXPECT_GT(std::stod(cell("sram_memory_used")), 1);
  EXPECT_GT(std::stod(cell("off_chip_flash_memory_used")) + std::stod(cell("on_chip_flash_memory_used")), 1);
  EXPECT_NEAR(std::stod(cell("inference_time")) * std::stod(cell("inferences_per_second")), 1, 1e-9);
}

TEST_F(DropIn, CmsisToolboxsLineRunsWithEveryVendorsFile) {
  REQUIRE_CORPUS();
  const std::map<std::string, std::array<std::string, 3>> choices{
      {"himax-we2.ini", {"ethos-u55-64", "My_Sys_Cfg", "My_Mem_Mode_Parent"}},
      {"openmv-ae3.ini", {"ethos-u55-256", "RTSS_HP_SRAM_MRAM", "Shared_Sram"}},
      {"nuvoton-m55m1.ini", {"ethos-u55-256", "Ethos_U55_High_End_Embedded", "Shared_Sram"}},
      {"arm-mlek.ini", {"ethos-u85-256", "Ethos_U85_SYS_DRAM_Low", "Dedicated_Sram"}},
      {"nxp-imx93.ini", {"ethos-u65-256", "Ethos_U65_High_End", "Dedicated_Sram"}},
      {"synaptics-sr100.ini", {"ethos-u55-128", "sr100_npu_400MHz_tensor_vmem_weights_flash66MHz", "memory_sr100"}},
      {"synaptics-srw1500.ini",
       {"ethos-u55-128", "srw1500_npu_200MHz_tensor_vmem_weights_flash48MHz", "memory_srw1500"}},
      {"renesas-ra8p1.ini", {"ethos-u55-256", "RA8P1", "Shared_Sram"}}};
  for (const auto& [file, choice] : choices) {
    expect_right_model("vela --config $INI/" + file + " --accelerator-config " + choice[0] + " --system-config " +
                           choice[1] + " --memory-mode " + choice[2] + " net.tflite --output-dir D",
                       "D/net_vela.tflite");
    EXPECT_TRUE(exists(folder / ("D/net_summary_" + choice[1] + ".csv"))) << file;
  }
}

TEST_F(DropIn, TheReportsHaveVelasColumnsAndLabels) {
  REQUIRE_CORPUS();
  const std::string samples = corpus_path("../formats/samples/vela-5.1.0/");
  const ToolRun run = shell("vela net.tflite --verbose-all --enable-debug-db --accelerator-config ethos-u55-128");
  ASSERT_TRUE(run.succeeded) << run.output;
  for (const std::string ending : {"_per-layer.csv", "_summary_Ethos_U55_High_End_Embedded.csv"}) {
    const auto header = [&](const std::string& start) {
      const std::string contents = read_text(start + ending);
      return contents.substr(0, contents.find('\n'));
    };
    EXPECT_EQ(header(folder / "output/net"), header(samples + "kws_ref_model"));
  }
  EXPECT_TRUE(exists(folder / "output/net_debug.xml"));

  // Each line of figures has its label and unit in the same columns.
  const auto masked = [](std::string words) {
    constexpr size_t value_column = 44;
    for (size_t at = 0, column = 0; at < words.size(); column = words[at++] == '\n' ? 0 : column + 1) {
      if (column >= value_column && (std::isdigit(static_cast<unsigned char>(words[at])) != 0 || words[at] == '.'))
        words[at] = ' ';
    }
    return words;
  };
  const std::string ours = masked(run.output.substr(run.output.find("Network summary")));
  const std::string sample = read_text(samples + "console-verbose.txt");
  std::istringstream lines(masked(sample.substr(sample.find("Accelerator configuration"))));
  for (std::string line; std::getline(lines, line);) {
    const bool free_form = line.starts_with("   NPU") || line.starts_with("NPU operators") ||
                           line.starts_with("Info") || line.starts_with("For perf") || line.starts_with("Batch");
    EXPECT_TRUE(free_form || ours.find(line + '\n') != std::string::npos) << line;
  }
}

TEST_F(DropIn, OldOptionsAndPrefixesAreAccepted) {
  const ToolRun run = shell(
      "vela --tensor-allocator=HillClimb --cpu-tensor-alignment=64 --max-block-dependency=3 --optim Size "
      "--output-format tflite net.tflite --debug-force-regor --system-config internal-default --timing "
      "--recursion-limit 2000 --force-symmetric-int-weights --disable-cascading --cop-format COP2 "
      "--separate-io-regions");
  EXPECT_TRUE(run.succeeded) << run.output;
  EXPECT_THAT(run.output, testing::AllOf(HasSubstr("Warning: Option --timing is deprecated"),
                                         HasSubstr("Warning: Option --max-block-dependency is deprecated")));
  EXPECT_EQ(cli({"verify", "net.tflite", "output/net_vela.tflite"}).status, 0);
  for (const char* wrong :
       {"", "--verbose net.tflite", "net.tflite --cpu-tensor-alignment 24", "net.tflite --separate-io-regions",
        "net.tflite --max-block-dependency 4", "--enable-debug-db"})
    EXPECT_EQ(shell(std::string("vela ") + wrong + " 2>/dev/null; echo $?").output, "2\n") << wrong;
}

TEST_F(DropIn, ListingsNeedNoModel) {
  EXPECT_EQ(shell("vela --version 2>/dev/null").output, "5.1.0\n");
  EXPECT_EQ(shell("vela --list-config-files").output, "Available config files:\nArm/vela.ini\n");
  EXPECT_THAT(shell("vela --list-configs Arm/vela.ini").output, HasSubstr("\n   Memory_Mode.Shared_Sram\n"));
  EXPECT_THAT(shell("vela --supported-ops-report").output,
              testing::MatchesRegex("Report file: /.*/SUPPORTED_OPS.md\n"));
  EXPECT_THAT(shell("vela --help").output, HasSubstr("--accelerator-config"));
  EXPECT_TRUE(shell("cp net.tflite check && vela check && test -f output/check_vela.tflite").succeeded);
}

}  // namespace
}  // namespace telltale::test
