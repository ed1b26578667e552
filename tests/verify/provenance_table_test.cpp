#include "engine/container/provenance_table.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

class ProvenanceTable : public testing::Test {
 protected:
  ModelPtr source = *load_model(example_path("detector_int8"));
  Compilation compilation = must_compile(source, options_for("ethos-u55-128", Goal::Size));
  Model exported = **load_model(compilation.compiled->file, "exported");
  Metadata& table = *std::ranges::find(exported.metadata, "telltale_provenance", &Metadata::name);
};

TEST_F(ProvenanceTable, TheFileGivesBackTheCompilersProbesInAFewBytesEach) {
  const std::vector<Probe> expected = probes_of(*compilation.analysis, compilation.compiled->program);
  const auto fields = [](const Probe& probe) {
    return std::tie(probe.partition, probe.command, probe.tensor, probe.map, probe.extent, probe.first_element,
                    probe.stride_y, probe.stride_x);
  };
  ASSERT_GT(expected.size(), 37U);
  EXPECT_TRUE(std::ranges::equal(recorded_probes(*source, exported), expected, {}, fields, fields));
  EXPECT_LT(table.data.size(), 10 * expected.size());
}

TEST_F(ProvenanceTable, IsIgnoredForAnotherSourceOrIfDamaged) {
  EXPECT_TRUE(recorded_probes(**load_model(example_path("classifier_int8")), exported).empty());
  std::vector<uint8_t> bytes(table.data.begin(), table.data.end());
  bytes.back() |= 0x80;
  table.data = bytes;
  EXPECT_TRUE(recorded_probes(*source, exported).empty());
}

}  // namespace
}  // namespace telltale::test
