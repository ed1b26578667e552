#pragma once

namespace telltale::test {

/// As much of TFLite Micro's interface as the exported sources use. An inference adds the input that it was given to
/// `seen.bin` and takes the next output from `answer.bin`, and the resolver prints what it is asked to register.
constexpr const char* runtime_double = R"(
#pragma once
#include <stdint.h>
#include <stdio.h>
enum TfLiteStatus { kTfLiteOk, kTfLiteError };
enum TfLiteType { kTfLiteFloat32, kTfLiteUInt8, kTfLiteInt8, kTfLiteInt16 };
struct TfLiteTensor { TfLiteType type; struct { char* raw; } data; size_t bytes; };
struct TFLMRegistration {};
namespace tflite {
template <unsigned capacity> struct MicroMutableOpResolver {
  TfLiteStatus add(const char* name) { printf("%s/%u ", name, capacity); return kTfLiteOk; }
  TfLiteStatus AddEthosU() { return add("EthosU"); }
  TfLiteStatus AddMean() { return add("Mean"); }
  TfLiteStatus AddSoftmax() { return add("Softmax"); }
  TfLiteStatus AddCustom(const char* name, const TFLMRegistration*) { return add(name); }
};
struct MicroAllocator { static MicroAllocator* Create(uint8_t*, size_t) { return nullptr; } };
struct MicroResourceVariables { static MicroResourceVariables* Create(MicroAllocator*, int) { return nullptr; } };
inline const void* GetModel(const void* bytes) { return bytes; }
struct MicroInterpreter {
  template <class Resolver> MicroInterpreter(const void*, const Resolver&, MicroAllocator*, MicroResourceVariables*) {}
  TfLiteStatus AllocateTensors() { return kTfLiteOk; }
  TfLiteTensor* input(size_t) { return &in; }
  TfLiteTensor* output(size_t) { return &out; }
  TfLiteStatus Invoke() {
    FILE* seen = fopen("seen.bin", inferences == 0 ? "wb" : "ab");
    fwrite(in_bytes, 1, in.bytes, seen);
    fclose(seen);
    FILE* answer = fopen("answer.bin", "rb");
    if (answer != nullptr) fseek(answer, inferences++ * out.bytes, SEEK_SET);
    return answer != nullptr && fread(out_bytes, 1, out.bytes, answer) == out.bytes ? kTfLiteOk : kTfLiteError;
  }
  size_t inferences = 0;
  char in_bytes[NET_INPUT_0_BYTES], out_bytes[NET_OUTPUT_0_BYTES];
  TfLiteTensor in{NET_INPUT_0_TYPE, {in_bytes}, sizeof in_bytes}, out{NET_OUTPUT_0_TYPE, {out_bytes}, sizeof out_bytes};
};
}
)";

}  // namespace telltale::test
