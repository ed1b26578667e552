#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;
using testing::Not;

QString tosa_case(const std::string& name) { return to_qt(test::corpus_path("tosa/" + name + "/" + name + ".tosa")); }

TEST_F(Window, ATosaModelIsNeverSaidToUseTheCpu) {
  REQUIRE_CORPUS();
  open(tosa_case("select"));
  EXPECT_THAT(verdict(), AllOf(Says("Cannot compile"), Says("2 cannot run"), Not(Says("CPU"))));
  EXPECT_TRUE(node(Side::Source, "GREATER").blocked);
  EXPECT_TRUE(node(Side::Source, "SELECT").blocked);
  click_node(Side::Source, "GREATER");
  EXPECT_THAT(inspector_text(), AllOf(Says("Ethos-U85"), Not(Says("CPU")), Not(Says("TFLite Micro"))));
  click_node(Side::Source, "RESCALE");
  EXPECT_THAT(inspector_text(), AllOf(Says("It runs on the NPU"), Not(Says("Pin"))));
}

TEST_F(Window, ShowsTheTapsOfATosaDepthwiseKernel) {
  REQUIRE_CORPUS();
  open(tosa_case("depthwise_5x5_stride2"));
  click_node(Side::Source, "DEPTHWISE_CONV2D");
  EXPECT_THAT(detail_text({*pick().graph, *pick().op}), Says("5×5 /2,"));
}

}  // namespace
}  // namespace telltale::desktop
