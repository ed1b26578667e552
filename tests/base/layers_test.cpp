#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

/// A layer may include those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {"engine/base",      "engine/ir",     "engine/target",   "engine/formats",   "engine/npu",
     "engine/reference", "engine/timing", "engine/simulate", "engine/cpu",       "engine/constraints",
     "engine/passes",    "engine/lower",  "engine/schedule", "engine/container", "engine/compile",
     "engine/decode",    "engine/verify", "engine/samples",  "engine/quantise",  "engine/edit",
     "engine/analysis",  "engine/diff",   "engine/advice",   "engine/export",    "app/layout",
     "app/cli",          "models",        "views",           "app/desktop"});

size_t layer_of(std::string_view path) {
  return std::ranges::find_if(layers,
                              [&](std::string_view layer) { return path.starts_with(std::string(layer) + '/'); }) -
         layers.begin();
}

/// Why the file may not include this header; empty if it may.
std::string objection(std::string_view file, std::string_view header) {
  const size_t own = layer_of(file);
  if (own == layers.size()) return "it is in no layer";
  if (header.starts_with('Q')) {
    if (own <= layer_of("app/cli/")) return "Qt belongs to the desktop program";
    const bool widget = header.starts_with("QWidget") || header.starts_with("QGraphics") ||
                        header.starts_with("QDialog") || header == "QApplication";
    return widget && file.starts_with("models/") ? "widgets belong to the views" : "";
  }
  if (header.starts_with("tests/")) return "the product must not need its tests";
  const size_t other = layer_of(header);
  if (other == layers.size()) return "";
  if (other > own || (own > layer_of("app/cli/") && header.starts_with("app/cli/"))) return "it points the wrong way";
  // The simulator is only a witness if it shares no arithmetic or addressing with what it checks.
  const bool compiler_code = header.starts_with("engine/reference/") || header == "engine/npu/blocks.hpp" ||
                             header == "engine/npu/weights/packing.hpp" || header == "engine/ir/geometry.hpp";
  if (file.starts_with("engine/simulate/") && compiler_code) return "the simulator must stay independent";
  if (header.starts_with("engine/simulate/") && other < own && own < layer_of("engine/decode/"))
    return "the compiler must not use the simulator";
  return "";
}

TEST(Layers, EachKindOfWrongIncludeIsNoticed) {
  EXPECT_EQ(objection("engine/lower/a.cpp", "engine/ir/graph.hpp"), "");
  EXPECT_NE(objection("engine/ir/a.cpp", "engine/lower/step.hpp"), "");
  EXPECT_NE(objection("engine/ir/a.cpp", "QString"), "");
  EXPECT_NE(objection("models/a.cpp", "QWidget"), "");
  EXPECT_NE(objection("engine/simulate/a.cpp", "engine/reference/kernels.hpp"), "");
  EXPECT_NE(objection("engine/lower/a.cpp", "engine/simulate/scaler.hpp"), "");
  EXPECT_NE(objection("engine/new/a.cpp", "vector"), "");
}

TEST(Layers, IncludesPointOneWay) {
  namespace fs = std::filesystem;
  int includes = 0;
  for (const char* folder : {"engine", "app", "models", "views"}) {
    if (!fs::exists(source_path(folder))) continue;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_path(folder))) {
      const std::string file = entry.path().lexically_relative(source_path(""));
      if (!file.ends_with(".cpp") && !file.ends_with(".hpp")) continue;
      std::ifstream source(entry.path());
      for (std::string line; std::getline(source, line);) {
        constexpr std::string_view directive = "#include ";
        if (!line.starts_with(directive)) continue;
        const std::string header =
            line.substr(directive.size() + 1, line.find_first_of("\">", directive.size() + 1) - directive.size() - 1);
        EXPECT_EQ(objection(file, header), "") << file << " includes " << header;
        ++includes;
      }
    }
  }
  EXPECT_GT(includes, 500);
}

}  // namespace
}  // namespace telltale::test
