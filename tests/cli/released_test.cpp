#include <filesystem>
#include <fstream>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "engine/formats/csv.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/cli/program.hpp"

// A program that was written against a release must keep working.
namespace telltale::test {
namespace {

namespace fs = std::filesystem;

std::string released(const std::string& name) { return source_path("tests/data/released/758802c/" + name); }

class Released : public ProgramTest {
 protected:
  /// The list was made with a model of this name. The detector, with its CPU operators, gives every key.
  void SetUp() override { fs::copy_file(example_path("detector_int8"), folder / model); }

  void expect_all_offered(const std::set<std::string>& kinds) const {
    std::ifstream list(released("interface.txt"));
    int count = 0;
    for (std::string line; std::getline(list, line);) {
      // The window's options are tested with the window.
      if (!kinds.contains(line.substr(0, line.find(' '))) || line.starts_with("option telltale ")) continue;
      EXPECT_TRUE(offered.contains(line)) << line;
      ++count;
    }
    EXPECT_GT(count, 100);
  }

  void add_words(const std::string& prefix, const std::string& words, const char* pattern) {
    const std::regex wanted(pattern);
    for (std::sregex_iterator word(words.begin(), words.end(), wanted); word != std::sregex_iterator(); ++word)
      offered.insert(prefix + word->str());
  }

  void add_keys(const std::string& path, const nlohmann::json& value) {
    for (const auto& [key, inner] : value.items()) {
      const std::string inner_path = value.is_array() ? path + "[]" : path + '.' + key;
      offered.insert("json " + inner_path);
      if (inner.is_structured()) add_keys(inner_path, inner);
    }
  }

  void run(std::vector<std::string> words) {
    words.emplace_back("--json");
    const Outcome outcome = cli(words);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    add_keys(words.front(), outcome.json());
  }

  std::string model = "mlperf-kws.tflite";
  std::set<std::string> offered;
};

TEST_F(Released, OptionsAreAllThere) {
  for (const std::string command :
       {"check", "compare", "compile", "disassemble", "estimate", "export", "passes", "run", "verify"})
    add_words("option " + command + ' ', cli({command, "--help"}).output, "--[a-z-]+");
  expect_all_offered({"option"});
}

TEST_F(Released, KeysFilesColumnsAndFirmwareNamesAreAllThere) {
  const std::string compiled = "output/mlperf-kws_vela.tflite";
  write_file(folder / "in.npy", write_npy(seeded_inputs(read_tflite(read_file(folder / model)).graphs[0], 1, 0).at(0)));
  run({"compile", model, "--verify", "--enable-debug-db", "--verbose-performance", "--runtime-info"});
  for (const std::string command : {"check", "compare", "export", "passes"}) run({command, model});
  for (const std::string command : {"disassemble", "estimate"}) run({command, compiled});
  run({"run", compiled, "--input", "in.npy"});
  run({"verify", model, compiled});

  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "output")) {
    const std::string name = entry.path().filename();
    const Bytes file = read_file(entry.path());
    const std::string words(file.begin(), file.end());
    offered.insert("file " + name);
    if (name.ends_with(".h")) add_words("name ", words, "\\w+");
    if (name.ends_with(".csv")) {
      for (const std::string& column : read_csv(words).columns) offered.insert("column " + name + ' ' + column);
    }
  }
  expect_all_offered({"json", "file", "column", "name"});
}

TEST_F(Released, CompiledFilesStillVerifyAndLink) {
  const std::string source = example_path("classifier_int8");
  const Outcome with_provenance = cli({"verify", source, released("classifier_int8_vela.tflite"), "--json"});
  const Outcome raw = cli({"verify", source, released("classifier_int8_vela.npz"), "--json"});
  EXPECT_EQ(with_provenance.json()["verdict"], "match");
  EXPECT_EQ(raw.json()["verdict"], "match");
  // The provenance table shows the tensors inside the partition too.
  EXPECT_GT(with_provenance.json()["values_compared"], 100 * raw.json()["values_compared"].get<int>());
  EXPECT_THAT(cli({"disassemble", released("classifier_int8_vela.tflite"), "--source", source, "--debug-db",
                   released("classifier_int8_debug.xml")})
                  .output,
              testing::HasSubstr("(UID 1)"));
}

}  // namespace
}  // namespace telltale::test
