#include "engine/compile/compile_cache.hpp"

#include <gmock/gmock.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

ModelPtr network(unsigned seed) {
  GraphBuilder builder(seed);
  TensorId value = builder.input({1, 40, 24, 8});
  for (const int32_t depth : {32, 48, 16, 64})
    value = builder.conv2d("layer" + std::to_string(depth), value, depth, {3, 3});
  return through_file(builder.finish({value}));
}

std::vector<uint8_t> file_of(const ModelPtr& model, const CompileOptions& options, CompileCache* cache,
                             unsigned threads = 1) {
  const Bytes file = compile(model, options, {.threads = threads}, cache).compiled.value().file;
  return {file.begin(), file.end()};
}

TEST(CompileCache, NeverChangesTheBytesNorDoThreads) {
  CompileCache cache;
  const std::array models{network(1), network(2)};
  for (const Accelerator& accelerator : accelerators()) {
    for (const int64_t limit : {90'000, 70'000, 200'000}) {
      for (const ModelPtr& model : models) {
        CompileOptions options = options_for(std::string(accelerator.name),
                                             limit == 200'000 && model == models[0] ? Goal::Size : Goal::Performance);
        options.target.arena_cache_size = limit;
        EXPECT_EQ(file_of(model, options, &cache, limit == 70'000 ? 2 : 8), file_of(model, options, nullptr))
            << accelerator.name << ' ' << limit;
      }
    }
  }
}

TEST(CompileCache, ANewLimitIsReportedAndEncodesNothing) {
  CompileCache cache;
  const ModelPtr model = network(1);
  CompileOptions options = options_for("ethos-u55-128");
  file_of(model, options, &cache);
  const int64_t encoded = cache.weights().misses();
  ASSERT_GT(encoded, 0);
  options.target.arena_cache_size = 1024;
  EXPECT_FALSE(compile(model, options, {}, &cache).compiled->summary.fits());
  EXPECT_EQ(cache.weights().misses(), encoded);
  options.pinned_to_cpu = {OpId{4}};
  EXPECT_THAT(compile(model, options, {}, &cache).compiled->summary.cpu_ops, testing::SizeIs(1));
}

TEST(CompileCache, AcceleratorsThatOrderWeightsAlikeShareThem) {
  const auto misses_for = [model = network(1)](std::initializer_list<const char*> names) {
    CompileCache cache;
    for (const char* name : names) file_of(model, options_for(name), &cache);
    return cache.weights().misses();
  };
  EXPECT_LT(misses_for({"ethos-u55-128", "ethos-u55-256"}),
            misses_for({"ethos-u55-128"}) + misses_for({"ethos-u55-256"}));
}

}  // namespace
}  // namespace telltale::test
