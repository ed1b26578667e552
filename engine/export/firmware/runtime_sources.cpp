#include <map>
#include <set>

#include <fmt/format.h>

#include "engine/cpu/arena_need.hpp"
#include "engine/cpu/support.hpp"
#include "engine/export/firmware/sources.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::firmware {
namespace {

/// The arrays, and then a table of them with a row for each inference. A row ends with a null pointer.
std::string known_values(std::string_view name, std::span<const KnownInference> inferences,
                         std::vector<Array> KnownInference::* member) {
  std::string lines;
  std::string table;
  std::map<std::vector<uint8_t>, size_t> written;
  for (const KnownInference& inference : inferences) {
    table += "    {";
    for (const Array& array : inference.*member) {
      const auto [entry, is_new] = written.try_emplace(array.bytes, written.size());
      if (is_new) lines += fmt::format("const uint8_t {}_{}[] = {};\n\n", name, entry->second, byte_list(array.bytes));
      table += fmt::format("{{{}_{}, {}}}, ", name, entry->second, array.bytes.size());
    }
    table += "{nullptr, 0}},\n";
  }
  return lines +
         fmt::format("const Known {}s[][{}] = {{\n{}}};\n", name, (inferences.front().*member).size() + 1, table);
}

}  // namespace

std::string resolver_header(const Subject& subject, std::vector<Message>& notes) {
  // The runtime wants a kernel for every operator of every subgraph, reachable or not.
  std::map<std::pair<bool, std::string>, const Operator*> kernels;
  std::set<std::string> faults;
  std::set<std::string> doubts;
  for (const Graph& graph : subject.compiled.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      kernels[{op->kind == OpKind::Custom, kernel_name_of(*op)}] = op.get();
      const CpuVerdict verdict = cpu_verdict({graph, *op}, {.kernels = cpu::kernel_build_of(subject.target.cpu)});
      // Another version of the runtime may do better, so these do not stop the build.
      if ((verdict.support == CpuSupport::Refused || verdict.support == CpuSupport::WrongResult) &&
          doubts.insert(verdict.note.str()).second)
        notes.push_back(verdict.note);
      if (verdict.support == CpuSupport::NoKernel && faults.insert(verdict.note.str()).second)
        notes.push_back(
            text("engine", "{verdict} The model will not load, so the resolver stops the build.")(verdict.note));
    }
  }
  std::string declarations;
  for (const std::string& fault : faults) declarations += fmt::format("#error {}\n", escape_c(fault));
  std::string calls;
  std::set<std::string> functions;
  for (const auto& [key, op] : kernels) {
    std::string call = resolver_method_of(*op) + "()";
    if (call == "()" && op->kind != OpKind::Custom) continue;
    if (call == "()") {
      std::string function = fmt::format("{}_register_{}", subject.symbol, identifier_from(key.second));
      while (!functions.insert(function).second) function += 'x';
      declarations +=
          fmt::format("// Define this: TFLite Micro has no such kernel.\nconst TFLMRegistration* {}();\n", function);
      call = fmt::format("AddCustom({}, {}())", escape_c(key.second), function);
      notes.push_back(
          text("engine", "TFLite Micro has no kernel for \"{code}\". Your firmware must define {function}().")(
              key.second, function));
    }
    calls += fmt::format("  if (resolver.{} != kTfLiteOk) return kTfLiteError;\n", call);
  }
  return fmt::format(R"(// Written by Telltale.
#ifndef {M}_RESOLVER_H
#define {M}_RESOLVER_H

#include "tensorflow/lite/micro/micro_mutable_op_resolver.h"

{declarations}// Unless it is 0, pass the interpreter MicroResourceVariables::Create(allocator, {M}_RESOURCE_VARIABLES).
#define {M}_RESOURCE_VARIABLES {variables}

using {symbol}_resolver = tflite::MicroMutableOpResolver<{count}>;

// Registers exactly the operators that the compiled model holds. AddEthosU() succeeds but registers nothing unless
// TFLite Micro was built with its Ethos-U kernel.
inline TfLiteStatus {symbol}_add_operators({symbol}_resolver& resolver) {{
{calls}  return kTfLiteOk;
}}

#endif
)",
                     fmt::arg("M", subject.macro()), fmt::arg("symbol", subject.symbol),
                     fmt::arg("declarations", declarations.empty() ? "" : declarations + '\n'),
                     fmt::arg("variables", cpu::resource_variable_count(subject.compiled)),
                     fmt::arg("count", std::max<size_t>(1, kernels.size())),
                     fmt::arg("calls", calls.empty() ? "  (void)resolver;\n" : calls));
}

std::string self_test_header(const Subject& subject) {
  return fmt::format(R"(/* Written by Telltale. */
#ifndef {M}_SELF_TEST_H
#define {M}_SELF_TEST_H

#include <stddef.h>
#include <stdint.h>

enum {symbol}_self_test_result {{
  {M}_SELF_TEST_PASSED,
  /* The arena is too small or not aligned, or a kernel is missing. */
  {M}_SELF_TEST_SET_UP_FAILED,
  /* Often another NPU than the model is for, or a driver that was not started. */
  {M}_SELF_TEST_INVOKE_FAILED,
  /* Often a missing fast memory, or a data cache that was not cleaned. */
  {M}_SELF_TEST_WRONG_OUTPUT
}};

#ifdef __cplusplus
extern "C" {{
#endif

/* Runs the model on a known input, and compares the outputs with those of the source model. A model that keeps state
 * runs several times in a row. Start the NPU's driver first. The arena is free again afterwards. */
enum {symbol}_self_test_result {symbol}_self_test(uint8_t* arena, size_t arena_bytes);

#ifdef __cplusplus
}}
#endif

#endif
)",
                     fmt::arg("M", subject.macro()), fmt::arg("symbol", subject.symbol));
}

std::string self_test_source(const Subject& subject, std::span<const KnownInference> inferences) {
  return fmt::format(R"(// Written by Telltale.
#include "{symbol}_self_test.h"

#include <string.h>

#include "{symbol}_model.h"
#include "{symbol}_resolver.h"
#include "tensorflow/lite/micro/micro_interpreter.h"
#include "tensorflow/lite/micro/micro_resource_variable.h"

// The NPU's results are exact. A CPU kernel may round otherwise than TFLite's reference does: allow for that here.
#ifndef {M}_SELF_TEST_STEPS
#define {M}_SELF_TEST_STEPS 0
#endif
#ifndef {M}_SELF_TEST_FLOAT_TOLERANCE
#define {M}_SELF_TEST_FLOAT_TOLERANCE 1e-4f
#endif

namespace {{

struct Known {{
  const uint8_t* bytes;
  size_t size;
}};

{inputs}
{outputs}
template <typename Element>
bool is_near(const TfLiteTensor& tensor, const Known& known, float absolute, float relative) {{
  for (size_t at = 0; at < known.size; at += sizeof(Element)) {{
    Element actual;
    Element expected;
    memcpy(&actual, tensor.data.raw + at, sizeof actual);
    memcpy(&expected, known.bytes + at, sizeof expected);
    if (memcmp(&actual, &expected, sizeof actual) == 0) continue;
    const float wanted = static_cast<float>(expected);
    const float error = static_cast<float>(actual) - wanted;
    const float allowed = absolute + relative * (wanted < 0 ? -wanted : wanted);
    if (!(error <= allowed && -error <= allowed)) return false;
  }}
  return true;
}}

bool matches(const TfLiteTensor& tensor, const Known& known) {{
  const float steps = {M}_SELF_TEST_STEPS;
  const float tolerance = {M}_SELF_TEST_FLOAT_TOLERANCE;
  if (tensor.bytes != known.size) return false;
  if (tensor.type == kTfLiteInt8) return is_near<int8_t>(tensor, known, steps, 0);
  if (tensor.type == kTfLiteUInt8) return is_near<uint8_t>(tensor, known, steps, 0);
  if (tensor.type == kTfLiteInt16) return is_near<int16_t>(tensor, known, steps, 0);
  if (tensor.type == kTfLiteFloat32) return is_near<float>(tensor, known, tolerance, tolerance);
  return memcmp(tensor.data.raw, known.bytes, known.size) == 0;
}}

}}  // namespace

{symbol}_self_test_result {symbol}_self_test(uint8_t* arena, size_t arena_bytes) {{
  {symbol}_resolver resolver;
  if (reinterpret_cast<uintptr_t>(arena) % {alignment} != 0 || arena_bytes < {M}_ARENA_BYTES ||
      {symbol}_add_operators(resolver) != kTfLiteOk) {{
    return {M}_SELF_TEST_SET_UP_FAILED;
  }}
  tflite::MicroAllocator* allocator = tflite::MicroAllocator::Create(arena, arena_bytes);
  tflite::MicroResourceVariables* variables =
      {M}_RESOURCE_VARIABLES > 0 ? tflite::MicroResourceVariables::Create(allocator, {M}_RESOURCE_VARIABLES) : nullptr;
  tflite::MicroInterpreter interpreter(tflite::GetModel({symbol}_model), resolver, allocator, variables);
  if (interpreter.AllocateTensors() != kTfLiteOk) return {M}_SELF_TEST_SET_UP_FAILED;

  for (size_t inference = 0; inference < sizeof inputs / sizeof inputs[0]; ++inference) {{
    for (size_t index = 0; inputs[inference][index].bytes != nullptr; ++index) {{
      const Known& known = inputs[inference][index];
      TfLiteTensor* tensor = interpreter.input(index);
      if (tensor == nullptr || tensor->bytes != known.size) return {M}_SELF_TEST_SET_UP_FAILED;
      memcpy(tensor->data.raw, known.bytes, known.size);
    }}
    if (interpreter.Invoke() != kTfLiteOk) return {M}_SELF_TEST_INVOKE_FAILED;
    for (size_t index = 0; outputs[inference][index].bytes != nullptr; ++index) {{
      const TfLiteTensor* tensor = interpreter.output(index);
      if (tensor == nullptr || !matches(*tensor, outputs[inference][index])) return {M}_SELF_TEST_WRONG_OUTPUT;
    }}
  }}
  return {M}_SELF_TEST_PASSED;
}}
)",
                     fmt::arg("M", subject.macro()), fmt::arg("symbol", subject.symbol),
                     fmt::arg("alignment", subject.arena_alignment),
                     fmt::arg("inputs", known_values("input", inferences, &KnownInference::inputs)),
                     fmt::arg("outputs", known_values("output", inferences, &KnownInference::outputs)));
}

}  // namespace telltale::firmware
