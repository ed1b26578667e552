#include <gmock/gmock.h>

#include "engine/container/raw_output.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/npz.hpp"
#include "engine/reference/values.hpp"
#include "engine/verify/run.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/tosa_writer.hpp"

namespace telltale::test {
namespace {

using testing::ElementsAre;
using tosa::Code;
using tosa::Type;

/// The source model, and what it compiles to for both families: as a .tflite file, and as raw output with its state in
/// the arena and in the persistent region.
std::vector<ModelPtr> every_form_of(const ModelPtr& source, Goal goal = Goal::Performance) {
  std::vector<ModelPtr> forms{source};
  for (const char* accelerator : {"ethos-u55-128", "ethos-u85-256"}) {
    for (const bool persistent : {false, true}) {
      CompileOptions options = options_for(accelerator, goal);
      options.output.persistent_region = persistent;
      const Compilation compilation = must_compile(source, options);
      EXPECT_EQ(fault_of(compilation, 4), "") << accelerator << ' ' << persistent;
      const ModelPtr compiled = *load_model(compilation.compiled->file, "compiled");
      forms.insert(forms.end(), {compiled, *load_model(write_raw_output(*compiled), "raw")});
    }
  }
  return forms;
}

/// The first value of the output, for inputs that are filled with each of these in turn.
std::vector<int64_t> first_values(const Model& model, const std::vector<int64_t>& fills) {
  const Tensor& input = model.graphs[0][model.graphs[0].inputs[0]];
  Runner runner(model);
  std::vector<int64_t> results;
  for (const int64_t fill : fills) {
    const Array array = reference::saturated(input.type, input.shape, reference::Integers(input.elements(), fill));
    results.push_back(reference::integers_in(runner.run({&array, 1}).front()).front());
  }
  EXPECT_EQ(describe(runner.violations()), "");
  return results;
}

TEST(TosaVariables, TheRunningMaximumGivesItsExpectedOutputsOverAllSteps) {
  const std::string folder = corpus_case("reported", "tosa-state-a").folder;
  const std::vector<Array> inputs = read_arrays(folder, "steps_in");
  const std::vector<Array> outputs = read_arrays(folder, "steps_out");
  for (const ModelPtr& form : every_form_of(*load_model(folder + "/tosa-state-a.tosa"))) {
    Runner runner(*form);
    for (int step = 0; step < inputs.at(0).shape[0]; ++step)
      EXPECT_EQ(difference(runner.run(arrays_at_step(inputs, step)), arrays_at_step(outputs, step), 0), "") << step;
  }
}

TEST(TosaVariables, ADelayLineStartsWithItsFirstValuesAndReadsEachVariableBeforeWritingIt) {
  for (const Type type : {Type::Int8, Type::Int16, Type::Int32}) {
    TosaWriter file;
    const Shape shape{1, 8, 4, 16};
    const std::string older = file.variable(shape, type, 7);
    const std::string newer = file.variable(shape, type, 0);
    const std::string result = file.op(Code::IDENTITY, {older}, shape, type);
    file.assign(older, newer);
    file.assign(newer, file.input(shape, type));
    for (const ModelPtr& form : every_form_of(*load_model(file.finish(result), "delay")))
      EXPECT_THAT(first_values(*form, {1, 2, 3, 4}), ElementsAre(7, 0, 1, 2));
  }
}

TEST(TosaVariables, ACacheThatShiftsByOneRowKeepsItsRowsWhenSramIsShort) {
  TosaWriter file;
  const Shape shape{1, 24, 8, 16};
  const std::string cache = file.variable(shape, Type::Int8, 0);
  const std::string kept =
      file.op(Code::SLICE, {cache, file.sizes({0, 0, 0, 0}), file.sizes({1, 23, 8, 16})}, {1, 23, 8, 16}, Type::Int8);
  file.assign(cache, file.op(Code::CONCAT, {file.input({1, 1, 8, 16}), kept}, shape, Type::Int8,
                             tosa::CreateAxis(file.out, 1)));
  const std::string third =
      file.op(Code::SLICE, {cache, file.sizes({0, 2, 0, 0}), file.sizes({1, 1, 8, 16})}, {1, 1, 8, 16}, Type::Int8);
  for (const ModelPtr& form : every_form_of(*load_model(file.finish(third), "cache"), Goal::Size))
    EXPECT_THAT(first_values(*form, {1, 2, 3, 4, 5}), ElementsAre(0, 0, 1, 2, 3));
}

TEST(TosaVariables, RawOutputDescribesThePersistentRegion) {
  const ModelPtr source = *load_model(corpus_case("reported", "tosa-state-a").folder + "/tosa-state-a.tosa");
  const Compilation compilation = must_compile(source, {.output = {.persistent_region = true}});
  const NpzMembers members = read_npz(write_raw_output(**load_model(compilation.compiled->file, "compiled")));
  const auto column = [&](const char* key) { return reference::integers_in(read_npy(members.at(key).span())); };
  EXPECT_THAT(column("variable_region"), ElementsAre(5));
  EXPECT_THAT(column("variable_offset"), ElementsAre(0));
  EXPECT_THAT(column("variable_data_size"), ElementsAre(std::ssize(npy_data(members.at("variable_data").span()))));
  EXPECT_THAT(column("input_region"), ElementsAre(1));
}

}  // namespace
}  // namespace telltale::test
