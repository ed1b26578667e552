#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/compile/load.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/reference/sparse.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"
#include "tflite_generated.h"

namespace telltale::test {
namespace {

using testing::HasSubstr;

std::string text_of(const Bytes& bytes) { return {bytes.begin(), bytes.end()}; }

/// All that a runtime would see, without the tensors' numbers, which a writer may change.
std::vector<std::string> essence_of(const Model& model) {
  std::vector<std::string> facts{model.description};
  const auto add_tensor = [&](const Graph& graph, TensorId id) {
    if (id == TensorId::None) return facts.push_back("omitted");
    const Tensor& tensor = graph[id];
    facts.push_back(
        tensor.name + to_string(tensor.shape) + to_string(tensor.signature) + std::string(name_of(tensor.type)) +
        (tensor.variable ? "v" : "") + std::to_string(std::hash<std::string>()(text_of(tensor.data))) +
        testing::PrintToString(tensor.quantisation.scales) + testing::PrintToString(tensor.quantisation.zero_points));
  };
  for (const Graph& graph : model.graphs) {
    for (const TensorId id : graph.inputs) add_tensor(graph, id);
    for (const TensorId id : graph.outputs) add_tensor(graph, id);
    for (const OperatorPtr& op : graph.operators) {
      facts.push_back(op->source->type + op->source->custom_code + std::to_string(op->source->version) +
                      text_of(op->source->custom_options));
      for (const Option& option : op->source->options) facts.push_back(option.name + option.value);
      for (const auto* list : {&op->inputs, &op->outputs, &op->intermediates}) {
        for (const TensorId id : *list) add_tensor(graph, id);
      }
    }
  }
  for (const Signature& signature : model.signatures) {
    facts.push_back(signature.key);
    for (const auto* ports : {&signature.inputs, &signature.outputs}) {
      for (const Signature::Port& port : *ports)
        facts.push_back(port.name + model.graphs[signature.subgraph][port.tensor].name);
    }
  }
  for (const Metadata& entry : model.metadata) {
    if (entry.name != "OfflineMemoryAllocation") facts.push_back(entry.name + text_of(entry.data));
  }
  return facts;
}

void expect_round_trip(const std::string& path) {
  const Model model = read_tflite(read_file(path));
  const Model again = read_tflite(write_tflite(model));
  EXPECT_TRUE(essence_of(model) == essence_of(again)) << path;
  for (const TensorPtr& tensor : again.graphs.front().tensors) {
    if (tensor->constant()) {
      EXPECT_EQ((tensor->data.data() - again.file.data()) % 16, 0) << path;
    }
  }
}

TEST(Tflite, TheExamplesSurviveARoundTripWithAlignedBuffers) {
  for (const char* name : {"classifier_int8", "detector_int8", "keywords_float32"})
    expect_round_trip(example_path(name));
}

TEST(Tflite, EveryCorpusModelSurvivesARoundTrip) {
  for (const char* set : {"models", "ops", "stress"}) {
    for (const CorpusCase& sample : corpus_cases(set)) expect_round_trip(sample.model_path());
  }
}

/// One operator whose code and options are newer than our schema. The options hold a number, a vector and a string.
Bytes file_with_unknown_options() {
  flatbuffers::FlatBufferBuilder builder;
  const auto numbers = builder.CreateVector(std::vector<int64_t>{7, -8, int64_t{1} << 40});
  const auto words = builder.CreateString("kept whole");
  const flatbuffers::uoffset_t start = builder.StartTable();
  builder.AddElement<int32_t>(4, 42, 0);
  builder.AddOffset(6, numbers);
  builder.AddOffset(8, words);
  const flatbuffers::Offset<void> options = builder.EndTable(start);

  const std::vector<int32_t> shape{4};
  const std::vector<int32_t> first{0};
  const std::vector<int32_t> second{1};
  const std::vector tensors{fb::CreateTensorDirect(builder, &shape), fb::CreateTensorDirect(builder, &shape)};
  const std::vector operators{
      fb::CreateOperatorDirect(builder, 0, &first, &second, static_cast<fb::Options>(200), options)};
  const std::vector subgraphs{fb::CreateSubgraphDirect(builder, &tensors, &first, &second, &operators)};
  const std::vector codes{fb::CreateCode(builder, 127, 0, 3, static_cast<fb::Builtin>(250))};
  fb::FinishModelBuffer(builder, fb::CreateModelDirect(builder, 3, &codes, &subgraphs));
  return std::vector<uint8_t>(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
}

TEST(Tflite, OptionsThatTheSchemaLacksAreWrittenBackWhole) {
  const Model again = read_tflite(write_tflite(read_tflite(file_with_unknown_options())));
  EXPECT_EQ(again.graphs[0].operators[0]->type(), "UNKNOWN_250");
  EXPECT_EQ(again.graphs[0].operators[0]->source->version, 3);
  const fb::Operator& record = *fb::GetModel(again.file.data())->subgraphs()->Get(0)->operators()->Get(0);
  EXPECT_EQ(static_cast<int>(record.options_type()), 200);
  const auto& table = *static_cast<const flatbuffers::Table*>(record.options());
  EXPECT_EQ(table.GetField<int32_t>(4, 0), 42);
  const auto& numbers = *table.GetPointer<const flatbuffers::Vector<int64_t>*>(6);
  EXPECT_THAT(std::vector<int64_t>(numbers.begin(), numbers.end()), testing::ElementsAre(7, -8, int64_t{1} << 40));
  EXPECT_EQ(table.GetPointer<const flatbuffers::String*>(8)->str(), "kept whole");
}

TEST(Tflite, AnAppendedArchiveMovesWithItsOffsets) {
  REQUIRE_CORPUS();
  const Model model = read_tflite(read_file(corpus_path("bad/zip-appended.tflite")));
  const std::vector<uint8_t> file = write_tflite(model);
  const uint8_t* end_record = file.data() + file.size() - 22;
  ASSERT_EQ(load<uint32_t>(end_record), 0x06054b50U);
  const uint8_t* entry = file.data() + load<uint32_t>(end_record + 16);
  ASSERT_EQ(load<uint32_t>(entry), 0x02014b50U);
  EXPECT_EQ(load<uint32_t>(file.data() + load<uint32_t>(entry + 42)), 0x04034b50U);
}

/// The first output of an example, after a change to it has been written and read.
Tensor output_after(const std::function<void(Tensor&)>& change) {
  Model model = read_tflite(read_file(example_path("classifier_int8")));
  Graph& graph = model.graphs[0];
  Tensor changed = graph[graph.outputs[0]];
  change(changed);
  graph.tensors[index_of(graph.outputs[0])] = std::make_shared<const Tensor>(changed);
  const Graph written = read_tflite(write_tflite(model)).graphs[0];
  return written[written.outputs[0]];
}

TEST(Tflite, AChangedTensorIsWrittenAsItIsNow) {
  EXPECT_EQ(output_after([](Tensor& tensor) { tensor.type = DataType::UInt8; }).type, DataType::UInt8);
  EXPECT_EQ(output_after([](Tensor& tensor) { tensor.name = "renamed"; }).name, "renamed");
  EXPECT_EQ(output_after([](Tensor& tensor) { tensor.quantisation.zero_points = {17}; }).zero_point(), 17);
  EXPECT_EQ(output_after([](Tensor& tensor) { tensor.quantisation.scales = {0.75F}; }).scale(), 0.75F);
  EXPECT_FALSE(output_after([](Tensor& tensor) { tensor.quantisation = {}; }).quantisation.present());
  EXPECT_TRUE(output_after([](Tensor& tensor) { tensor.variable = true; }).variable);
  EXPECT_EQ(output_after([](Tensor& tensor) { tensor.signature = Shape(tensor.rank(), -1); }).signature.at(1), -1);
}

TEST(Tflite, ASparseConstantIsReadAndWrittenAsItIsStored) {
  fb::ModelT file;
  file.version = 3;
  file.buffers.push_back(std::make_unique<fb::BufferT>());
  file.buffers.emplace_back(std::make_unique<fb::BufferT>())->data = {7, 9};
  fb::SubgraphT& graph = *file.subgraphs.emplace_back(std::make_unique<fb::SubgraphT>());
  graph.outputs = {0};
  fb::TensorT& weights = *graph.tensors.emplace_back(std::make_unique<fb::TensorT>());
  weights.shape = {2, 3};
  weights.type = fb::Type::INT8;
  weights.buffer = 1;
  weights.sparsity = std::make_unique<fb::SparsityT>();
  weights.sparsity->order = {0, 1};
  weights.sparsity->axes.emplace_back(std::make_unique<fb::SparseAxisT>())->dense_size = 2;
  fb::SparseAxisT& columns = *weights.sparsity->axes.emplace_back(std::make_unique<fb::SparseAxisT>());
  columns.format = 1;
  columns.segments.Set(fb::Indices32T{.values = {0, 1, 2}});
  columns.indices.Set(fb::Indices16T{.values = {2, 1}});
  flatbuffers::FlatBufferBuilder builder;
  fb::FinishModelBuffer(builder, fb::Model::Pack(builder, &file));
  const std::vector<uint8_t> bytes(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());

  const Model written = read_tflite(write_tflite(read_tflite(bytes)));
  const Tensor& sparse = *written.graphs[0].tensors[0];
  EXPECT_EQ(sparse.data.size(), 2U);
  EXPECT_THAT(reference::densified(sparse).bytes, testing::ElementsAre(0, 0, 7, 0, 9, 0));
}

TEST(Tflite, TheMemoryPlanHasAnEntryForEachWrittenTensor) {
  const Model model = read_tflite(read_file(example_path("classifier_int8")));
  ArenaOffsets offsets{std::vector<int32_t>(model.graphs[0].tensors.size(), -1)};
  offsets[0][index_of(model.graphs[0].outputs[0])] = 4096;
  const Model again = read_tflite(write_tflite(model, &offsets));
  EXPECT_EQ(read_memory_plan(again).value()[0][index_of(again.graphs[0].outputs[0])], 4096);
  EXPECT_FALSE(read_memory_plan(model).has_value());
}

TEST(Tflite, ATruncatedFileIsRefusedAtEveryLength) {
  const Bytes file = read_file(example_path("keywords_float32"));
  for (size_t size = 0; size + 64 < file.size(); size += 1 + size / 16) {
    EXPECT_FALSE(load_model(std::vector<uint8_t>(file.begin(), file.begin() + size), "cut")) << size;
  }
}

TEST(Tflite, OtherFormatsAreRecognised) {
  const auto refusal = [](std::string_view start) {
    return load_model(std::vector<uint8_t>(start.begin(), start.end()), "m").error.str();
  };
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal("<!DOCTYPE html><html>"), HasSubstr("HTML page"));
  EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1"), HasSubstr("git lfs pull"));
  EXPECT_THAT(refusal("\x89HDF\r\n\x1a\n"), HasSubstr("Keras"));
  EXPECT_THAT(refusal("\x08\x07\x12\x07pytorch"), HasSubstr("ONNX"));
  EXPECT_THAT(refusal("PK\x03\x04 archive/data.pkl"), HasSubstr("PyTorch"));
}

TEST(Tflite, DamagedModelsAreRefusedWithTheirCause) {
  REQUIRE_CORPUS();
  const std::vector<std::pair<std::string, std::string>> causes{
      {"buffer-index-out-of-range", "\"conv2/weights\" uses buffer 99, and there are 9"},
      {"buffer-too-short", "needs 576 bytes and its buffer has 100"},
      {"cycle", "cycle through \"conv2\" and \"sum\""},
      {"input-resized-by-hand", "1x32x32x8 output cannot be made from a 1x24x24x3 input"},
      {"no-subgraph", "no subgraph"},
      {"opcode-index-out-of-range", "entry 7, and there are 2"},
      {"operator-removed", "Nothing produces tensor \"conv2\""},
      {"tensor-index-out-of-range", "tensor 99, and there are 8"},
      {"text-mode-transfer", "damaged"},
      {"too-few-channel-scales", "5 scales for 8 channels"},
      {"truncated-tail", "truncated"},
      {"zero-scale", "\"conv2\" has scale 0"}};
  for (const auto& [name, cause] : causes)
    EXPECT_THAT(load_model(corpus_path("bad/" + name + ".tflite")).error.str(), HasSubstr(cause));
}

}  // namespace
}  // namespace telltale::test
