#include "tests/fuzz/seeds.hpp"

#include <random>

#include <fmt/format.h>

#include "engine/container/raw_output.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "engine/npu/weights/fast_format.hpp"
#include "engine/samples/picture.hpp"
#include "tests/random/random_graph.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/executorch_writer.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

constexpr size_t largest_seed = 6000;

Bytes bytes_of(std::string_view words) { return std::vector<uint8_t>(words.begin(), words.end()); }

ModelPtr two_convolutions() {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 6, 6, 2}), 4, {3, 3});
  return through_file(builder.finish({builder.conv2d("second", first, 2, {1, 1})}));
}

}  // namespace

std::vector<Bytes> tflite_seeds() {
  std::vector<Bytes> seeds;
  for (unsigned seed = 0; seeds.size() < 300; ++seed) {
    const Bytes file = write_tflite(random_graph(seed, seed % 2 == 0 ? Family::U55 : Family::U85));
    if (file.size() <= largest_seed) seeds.push_back(file);
  }
  return seeds;
}

std::vector<Bytes> ini_seeds() {
  const std::string plain =
      "; A board\n[System_Config.Board]\ncore_clock=500e6\naxi0_port=Sram\naxi1_port=OffChipFlash\n"
      "Sram_clock_scale=1.0\nSram_burst_length=32\nSram_ports_used=1\nSram_read_latency=32\nSram_write_latency=32\n"
      "OffChipFlash_clock_scale: 0.125 # slow\nOffChipFlash_max_reads=2\nDram_max_writes=8\n"
      "[Memory_Mode.Shared]\nconst_mem_area=Axi1\narena_mem_area=Axi0\ncache_mem_area=Axi0\n"
      "[Memory_Mode.Small]\r\ninherit=Memory_Mode.Shared\r\narena_cache_size=393216\r\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : plain) wide += {letter, '\0'};
  return {bytes_of(plain), bytes_of("\xEF\xBB\xBF" + plain), bytes_of(wide)};
}

std::vector<Bytes> numpy_seeds() {
  std::vector<Bytes> seeds;
  for (const DataType type : {DataType::Int8, DataType::Float32, DataType::Int64, DataType::Bool}) {
    for (const Shape& shape : {Shape{}, Shape{3}, Shape{1, 2, 3}})
      seeds.emplace_back(write_npy(Array::of(type, shape)));
  }
  for (const auto payload : {OutputOptions::Payload::Cop1, OutputOptions::Payload::Cop2WithSeparateIo}) {
    const Compilation compilation = must_compile(two_convolutions(), {.output = {.payload = payload}});
    seeds.push_back(write_raw_output(**load_model(compilation.compiled->file, "compiled")));
  }
  return seeds;
}

std::vector<Bytes> c_array_seeds() {
  const Bytes file = two_convolutions()->file;
  return {bytes_of(fmt::format("#include <stdint.h>\n/* A model */\nalignas(16) const uint8_t model[] = {{{:#04x}}};\n",
                               fmt::join(file, ", "))),
          bytes_of(fmt::format("int sizes[2] = {{1, 2}}; // \"{{\nchar quote = '\"';\nchar name[] = "
                               "\"a\\\"b\";\nunsigned char m[] = {{{},}};",
                               fmt::join(file, ",\r\n"))),
          bytes_of(fmt::format("char m[] = \"\\{:03o}\";", fmt::join(file, "\" \"\\"))),
          bytes_of("uint32_t m[] = {0x1CUL, 0x334C4654u, 7};\nint16_t n[] = {28, 0, 0x5445, 0x3231, -1};")};
}

const Compilation& debugged_compilation() {
  static const Compilation compilation = must_compile(two_convolutions(), {});
  return compilation;
}

std::vector<Bytes> debug_database_seeds() {
  const Compilation& compilation = debugged_compilation();
  return {bytes_of(write_debug_database(debug_tables(*compilation.analysis, *compilation.compiled, "a", "a_vela")))};
}

std::vector<Bytes> stream_seeds() {
  std::vector<Bytes> seeds;
  for (unsigned seed = 0; seeds.size() < 200; ++seed) {
    const Accelerator& accelerator = accelerators()[seed % accelerators().size()];
    const ModelPtr model = through_file(random_graph(seed, accelerator.family()));
    if (model->file.size() > largest_seed) continue;
    const Compilation compilation = must_compile(model, options_for(std::string(accelerator.name)));
    if (!compilation.analysis->partitions.empty() && compilation.compiled->file.size() <= largest_seed)
      seeds.push_back(compilation.compiled->file);
  }
  return seeds;
}

std::vector<Bytes> executorch_seeds() {
  const Bytes raw = write_raw_output(**load_model(debugged_compilation().compiled->file, "compiled"));
  return {write_executorch(raw), write_executorch(raw, {.float_ends = true, .in_segment = true}),
          write_executorch(raw, {.old_blocks = true}), write_executorch(raw, {.twice = true, .backend = "Other"})};
}

std::vector<Bytes> sample_seeds() {
  using namespace std::string_view_literals;
  return {
      samples::write_png(samples::Picture::filled(3, 5, 100)),
      bytes_of(
          "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0data\x08\0\0\0\1\2\3\4\5\6\7\7"sv)};
}

std::vector<Bytes> weight_seeds() {
  std::vector<Bytes> seeds;
  std::mt19937 random(1);
  for (const int spread : {1, 3, 20, 127}) {
    for (const unsigned zeros_in_ten : {0, 5, 9}) {
      std::vector<int16_t> weights(320);
      for (int16_t& weight : weights) {
        if (random() % 10 >= zeros_in_ten)
          weight = static_cast<int16_t>(static_cast<int>(random() % (2 * spread + 1)) - spread);
      }
      seeds.emplace_back(npu::encode_weights(weights));
      seeds.emplace_back(npu::encode_fast_weights(weights));
    }
  }
  return seeds;
}

}  // namespace telltale::test
