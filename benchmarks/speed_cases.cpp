// The parts of benchmarks/speed that the command line cannot do.
#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "engine/base/files.hpp"
#include "engine/compile/compile.hpp"
#include "engine/compile/compile_cache.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "tests/support/graph_builder.hpp"

namespace {

using namespace telltale;

/// Each layer has a million weights.
void write_model(int layers, const std::string& path) {
  test::GraphBuilder builder;
  TensorId value = builder.input({1, 4, 4, 1000});
  const TensorId image = value;
  for (int layer = 0; layer < layers; ++layer) {
    const TensorId weights = builder.noise({1000, 1, 1, 1000}, DataType::Int8, test::quantised(0.0005F));
    value = builder.op(OpKind::Conv2d, {value, weights}, builder.like(image, "layer" + std::to_string(layer)),
                       Convolution{});
  }
  write_file(path, Bytes(write_tflite(builder.finish({value}))).span());
}

/// The slowest of several limits, each new, after one compile without any.
void time_new_limits(const std::string& path) {
  const ModelPtr model = *load_model(path);
  CompileOptions options{.target = {.accelerator = "ethos-u55-128"}};
  CompileCache cache;
  if (const Compilation first = compile(model, options, {}, &cache); !first.compiled) throw Error(first.error);
  double slowest = 0;
  for (const int64_t kibibytes : {384, 1024, 300, 512, 2048}) {
    options.target.arena_cache_size = kibibytes * 1024;
    const auto start = std::chrono::steady_clock::now();
    if (const Compilation next = compile(model, options, {}, &cache); !next.compiled) throw Error(next.error);
    slowest =
        std::max(slowest, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  fmt::print("{:.0f}\n", slowest);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const Result<bool> done = attempt([&] {
    const bool writes = words.size() == 3 && words[0] == "write-model";
    const bool times = words.size() == 2 && words[0] == "new-limit";
    if (writes) write_model(std::stoi(words[1]), words[2]);
    if (times) time_new_limits(words[1]);
    return writes || times;
  });
  if (done && *done) return 0;
  fmt::print(stderr, "{}\n",
             done ? "Usage: speed-cases write-model MEGABYTES FILE | new-limit MODEL" : done.error.str());
  return 1;
}
