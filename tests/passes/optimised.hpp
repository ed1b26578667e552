#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {

/// Compiles, checks that the numbers are the same, and shows the optimised graph.
class Optimised {
 public:
  Optimised(GraphBuilder& builder, std::vector<TensorId> outputs, std::vector<std::string> disabled = {})
      : compilation_(
            must_compile(through_file(builder.finish(std::move(outputs))), {.disabled_passes = std::move(disabled)})) {
    EXPECT_EQ(fault_of(compilation_), "");
  }

  const Analysis& analysis() const { return *compilation_.analysis; }
  const Operator& op(size_t position) const { return *analysis().optimised()[0].operators.at(position); }
  std::vector<std::string_view> types() const {
    std::vector<std::string_view> names;
    for (const OperatorPtr& each : analysis().optimised()[0].operators) names.push_back(each->type());
    return names;
  }
  std::vector<std::string> origin_names(size_t position) const {
    std::vector<std::string> names;
    for (const OpId origin : op(position).origins)
      names.push_back(analysis().source_of(analysis().result_of(origin)).name());
    return names;
  }
  bool has_commands(size_t position) const {
    return std::ranges::any_of(compilation_.compiled->program.code, [&](const PartitionCode& code) {
      return std::ranges::count(code.origins, op(position).uid, &CommandOrigin::op) > 0;
    });
  }

 private:
  Compilation compilation_;
};

}  // namespace telltale::test
