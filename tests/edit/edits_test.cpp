#include "engine/base/files.hpp"
#include "engine/export/firmware/firmware.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/formats/zip.hpp"
#include "engine/ir/stand_in.hpp"
#include "tests/edit/edited.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using namespace edit;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Model residual_block() {
  GraphBuilder builder;
  const TensorId stem = builder.conv2d("stem", builder.input({1, 8, 8, 4}), 8, {3, 3});
  const TensorId branch = builder.conv2d("branch", stem, 8, {3, 3});
  const TensorId sum = builder.op(OpKind::Add, {stem, branch}, builder.like(stem, "sum"));
  return builder.finish({builder.conv2d("head", sum, 4, {1, 1})});
}

TEST(Edits, TheirWordsMakeTheSameList) {
  const std::vector<Edit> edits{InputShape{{{1, 4, 4, 3}, {2}}},
                                Cut{{"3"}, {"a", "b"}},
                                Cut{{}, {"7"}},
                                CutDecoding{},
                                OneSignature{"serving"},
                                IntegerEnds{},
                                ChannelsLast{},
                                ReluInstead{"PRELU"},
                                OtherChannels{3, 16},
                                Int8Instead{}};
  const std::vector<std::string> words = edit_words(edits);
  std::vector<GivenOption> options;
  for (const std::string& word : words)
    word.starts_with("--") ? options.push_back({word.substr(2)}) : void(options.back().value = word);
  EXPECT_EQ(read_edits(options), edits);
  const std::vector<GivenOption> unordered{{"input-shape", "1x2"}, {"outputs", "5"}, {"inputs", "2"}};
  EXPECT_EQ(read_edits(unordered), (std::vector<Edit>{Cut{{"2"}, {"5"}}, InputShape{{{1, 2}}}}));
  for (const char* shape : {"", "1x0", "1x", "4x-1", "1x99999999999", "axb"})
    EXPECT_THROW(read_edits(std::vector<GivenOption>{{"input-shape", shape}}), Error) << shape;
}

TEST(Cut, KeepsOriginsMetadataLabelsAndSignatures) {
  Model model = residual_block();
  model.metadata = {{"note", std::vector<uint8_t>{1, 2}}};
  model.signatures = {{"main", 0, {{"image", model.graphs[0].inputs[0]}}, {{"scores", model.graphs[0].outputs[0]}}}};
  std::vector<uint8_t> file = write_tflite(model);
  append_zip(file, {ZipMember::stored("labels.txt", std::vector<uint8_t>{'a'})});
  const EditResult cut = edited(*load_model(file, "m"), {Cut{{"stem"}, {}}, Cut{{}, {"sum"}}});
  const Model& result = *cut->model;
  EXPECT_THAT(types_of(result), ElementsAre("CONV_2D", "ADD"));
  EXPECT_THAT(cut->origins, ElementsAre(OpId{2}, OpId{3}));
  EXPECT_EQ(result.metadata.at(0).name, "note");
  EXPECT_EQ(read_zip(result.file).value().at(0).name, "labels.txt");
  EXPECT_EQ(result.signatures.at(0).inputs.at(0).tensor, result.graphs[0].inputs.at(0));
  EXPECT_EQ(result.signatures.at(0).outputs.at(0).tensor, result.graphs[0].outputs.at(0));
}

TEST(Cut, NamesWhatStandsInItsWay) {
  const ModelPtr model = through_file(residual_block());
  const auto refusal = [&](const Cut& cut) { return edited(model, {cut}).refusal; };
  EXPECT_THAT(refusal({{"branch"}, {}}).message.str(),
              AllOf(HasSubstr("#0 CONV_2D"), HasSubstr("still needs the input")));
  EXPECT_EQ(refusal({{"branch"}, {}}).op, OpId{1});
  EXPECT_THAT(refusal({{}, {"nowhere"}}).message.str(), HasSubstr("no tensor \"nowhere\""));
  EXPECT_THAT(refusal({{}, {"1"}}).message.str(), HasSubstr("is a constant"));
  EXPECT_THAT(refusal({{"sum"}, {"stem"}}).message.str(), HasSubstr("No output depends"));
  EXPECT_THAT(refusal({{"sum"}, {"sum"}}).message.str(), HasSubstr("No operator would be left"));
  const ModelPtr compiled = *load_model(must_compile(model, {}).compiled->file, "m");
  EXPECT_THAT(edited(compiled, {CutDecoding{}}).refusal.message.str(), HasSubstr("Open its source"));
}

TEST(Cut, KeepsTheStateThatItsOutputsRead) {
  REQUIRE_CORPUS();
  const CorpusCase sample = corpus_case("models", "wakeword-streaming");
  const ModelPtr model = *load_model(sample.model_path());
  const std::string output = reference_to(model->graphs[0], model->graphs[0].outputs[0]);
  const ModelPtr cut = edited(model, {Cut{{}, {output}}})->model;
  reference::Interpreter interpreter(*cut);
  const std::vector<Array> inputs = read_arrays(sample.folder, "steps_in");
  const std::vector<Array> outputs = read_arrays(sample.folder, "steps_out");
  EXPECT_EQ(cut->operator_count(), model->operator_count());
  for (int step = 0; step < inputs[0].shape[0]; ++step)
    EXPECT_EQ(difference(interpreter.run(arrays_at_step(inputs, step)), arrays_at_step(outputs, step), 0), "");
}

TEST(CutDecoding, GoesPastAFixedProjectionButLeavesAClassifierAlone) {
  const auto detector = [](const std::vector<int64_t>& weights) {
    GraphBuilder builder;
    const TensorId head = builder.conv2d("head", builder.input({1, 4, 4, 8}), 4, {1, 1});
    const TensorId shares =
        builder.op(OpKind::Softmax, {head}, builder.like(head, "shares", {}, quantised(0x1p-8F, -128)));
    const TensorId ramp = builder.constant({1, 1, 1, 4}, DataType::Int8, weights, quantised(0.1F));
    const TensorId distance =
        builder.op(OpKind::Conv2d, {shares, ramp}, builder.like(head, "distance", Shape{1, 4, 4, 1}), Convolution{});
    return through_file(builder.finish({builder.op(OpKind::Add, {distance, distance}, builder.like(distance, "box"))}));
  };
  EXPECT_EQ(output_of(*edited(detector({0, 42, 85, 127}), {CutDecoding{}})->model).name, "head");
  EXPECT_EQ(output_of(*edited(detector({9, -3, 85, 127}), {CutDecoding{}})->model).name, "distance");
  EXPECT_FALSE(edited(*load_model(example_path("classifier_int8")), {CutDecoding{}}));
}

/// float NCHW, QUANTIZE, TRANSPOSE, a convolution, and the same backwards.
ModelPtr torch_export() {
  GraphBuilder builder;
  const TensorId real = builder.input({1, 3, 4, 5}, DataType::Float32, {});
  const TensorId codes =
      builder.op(OpKind::Quantize, {real}, {"codes", DataType::Int8, {1, 3, 4, 5}, {}, quantised(0.0001F, -7)});
  const TensorId last = builder.op(OpKind::Transpose, {codes, builder.indices({0, 2, 3, 1})},
                                   builder.like(codes, "last", Shape{1, 4, 5, 3}));
  const TensorId conv = builder.conv2d("conv", last, 2, {3, 3});
  const TensorId first = builder.op(OpKind::Transpose, {conv, builder.indices({0, 3, 1, 2})},
                                    builder.like(conv, "first", Shape{1, 2, 4, 5}));
  return through_file(
      builder.finish({builder.op(OpKind::Dequantize, {first}, {"out", DataType::Float32, {1, 2, 4, 5}})}));
}

TEST(Ends, IntegerEndsGiveTheirScalesAndAFloatModelNamesItsOperator) {
  const EditResult result = edited(torch_export(), {IntegerEnds{}});
  EXPECT_THAT(types_of(*result->model), ElementsAre("TRANSPOSE", "CONV_2D", "TRANSPOSE"));
  EXPECT_THAT(result->notes.at(0).str(), AllOf(HasSubstr("Input 0 is now int8"), HasSubstr("zero point -7")));
  EXPECT_EQ(output_of(*result->model).name, "out");
  EXPECT_THAT(edited(result->model, {IntegerEnds{}})->notes.at(0).str(), HasSubstr("integers already"));
  EXPECT_THAT(edited(*load_model(example_path("keywords_float32")), {IntegerEnds{}}).refusal.message.str(),
              AllOf(HasSubstr("#0 "), HasSubstr("Quantise the model first")));
}

TEST(Ends, ChannelsLastGivesTheSameValuesInTheOtherOrder) {
  const ModelPtr source = torch_export();
  const ModelPtr last = edited(source, {ChannelsLast{}})->model;
  EXPECT_THAT(types_of(*last), ElementsAre("QUANTIZE", "CONV_2D", "DEQUANTIZE"));
  const auto moved = [](const Array& planes) {
    const int32_t depth = planes.shape[1];
    Array pixels = Array::of(planes.type, {1, 4, 5, depth});
    for (int index = 0; index < planes.elements(); ++index)
      pixels.as<float>()[index % 20 * depth + index / 20] = planes.as<float>()[index];
    return pixels;
  };
  const std::vector<Array> inputs = patterned_inputs(*source);
  EXPECT_EQ(results_of(*last, {moved(inputs[0])})[0], moved(results_of(*source, inputs)[0]));
  EXPECT_FALSE(edited(last, {ChannelsLast{}}));
}

TEST(OneSignature, KeepsItsSubgraphAsTheFirst) {
  Model model = residual_block();
  GraphBuilder builder;
  const Model second = builder.finish({builder.conv2d("other", builder.input({1, 2, 2, 4}), 4, {1, 1})});
  model.graphs.push_back(second.graphs[0]);
  model.signatures = {{"first", 0}, {"second", 1}};
  const ModelPtr both = through_file(model);
  const EditResult one = edited(both, {OneSignature{"second"}});
  EXPECT_THAT(one->origins, ElementsAre(OpId{5}));
  EXPECT_EQ(one->model->signatures.at(0).subgraph, 0);
  EXPECT_EQ(results_of(*one->model, patterned_inputs(second)), results_of(second, patterned_inputs(second)));
  EXPECT_THAT(edited(both, {OneSignature{"third"}}).refusal.message.str(), HasSubstr("first, second"));
}

TEST(StandIns, ReluIsFusedAndSiluIsFound) {
  GraphBuilder builder;
  const TensorId conv = builder.conv2d("conv", builder.input({1, 8, 8, 4}), 8, {3, 3});
  const TensorId gate = builder.op(OpKind::Logistic, {conv}, builder.like(conv, "gate", {}, quantised(0x1p-8F, -128)));
  const TensorId silu = builder.op(OpKind::Mul, {gate, conv}, builder.like(conv, "silu"));
  const TensorId slopes = builder.noise({8}, DataType::Int8, quantised(0.01F));
  const ModelPtr model =
      through_file(builder.finish({builder.op(OpKind::Prelu, {silu, slopes}, builder.like(conv, "out"))}));
  EXPECT_THAT(types_of(*edited(model, {ReluInstead{"prelu"}})->model),
              ElementsAre("CONV_2D", "LOGISTIC", "MUL", "RELU"));
  const ModelPtr fused = edited(model, {ReluInstead{"SILU"}})->model;
  EXPECT_THAT(types_of(*fused), ElementsAre("CONV_2D", "PRELU"));
  EXPECT_EQ(fused->graphs[0].operators[0]->activation, Activation::Relu);
  EXPECT_FALSE(edited(model, {ReluInstead{"GELU"}}));
}

TEST(StandIns, OtherChannelsSpreadOverAResidualButNotToAnOutput) {
  const ModelPtr model = through_file(residual_block());
  const ModelPtr wide = edited(model, {OtherChannels{1, 16}})->model;
  const Graph& graph = wide->graphs[0];
  EXPECT_THAT(graph[graph.operators[0]->outputs[0]].shape, ElementsAre(1, 8, 8, 16));
  EXPECT_THAT(graph[graph.operators[1]->input(Operand::Weights)].shape, ElementsAre(16, 3, 3, 16));
  EXPECT_THAT(output_of(*wide).shape, ElementsAre(1, 8, 8, 4));
  EXPECT_EQ(fault_of(must_compile(wide, {})), "");
  EXPECT_THAT(edited(model, {OtherChannels{3, 2}}).refusal.message.str(), HasSubstr("an output of the model"));
  EXPECT_FALSE(edited(model, {OtherChannels{2, 16}}) || edited(model, {OtherChannels{9, 16}}) ||
               edited(model, {OtherChannels{0, 0}}));
}

TEST(StandIns, Int8HalvesTheFeatureMapsOfAnInt16Model) {
  REQUIRE_CORPUS();
  const ModelPtr wide = *load_model(corpus_case("models", "ds-cnn-16x8").model_path());
  const Summary before = must_compile(wide, {.goal = Goal::Size}).compiled->summary;
  const Summary after = must_compile(edited(wide, {Int8Instead{}})->model, {.goal = Goal::Size}).compiled->summary;
  EXPECT_LT(after.sram_bytes * 3, before.sram_bytes * 2);
  EXPECT_EQ(after.cpu_ops, before.cpu_ops);
}

TEST(StandIns, NameAnOperatorWhoseActivationIsUnknown) {
  const std::string path = source_path("tests/fuzz/findings/edits/unknown-activation");
  EXPECT_THAT(edited(*load_model(path), {Int8Instead{}}).refusal.message.str(),
              AllOf(HasSubstr("L2_NORMALIZATION"), HasSubstr("has an unknown fused activation")));
}

TEST(StandIns, CannotBeSavedOrExportedEvenAfterFurtherEdits) {
  const ScratchFolder folder;
  const ModelPtr model = edited(through_file(residual_block()), {OtherChannels{1, 16}, Cut{{}, {"sum"}}})->model;
  EXPECT_THROW(save_model(*model, folder / "m.tflite", ""), Error);
  const AnalysisPtr analysis = must_analyse(model);
  EXPECT_FALSE(export_named("model").available_for(*analysis));
  for (const char* id : {"model", "raw"}) EXPECT_THROW(export_named(id).files({*analysis}), Error);
  EXPECT_THAT(make_firmware({*analysis}).error.str(), HasSubstr("stand-in"));
  EXPECT_EQ(export_named("report-text").files({*analysis}).size(), 1U);
}

TEST(Saving, NeverReplacesTheSourceUnasked) {
  const ScratchFolder folder;
  const ModelPtr model = through_file(residual_block());
  write_file(folder / "m.tflite", model->file.span());
  const ModelPtr cut = edited(model, {Cut{{}, {"stem"}}})->model;
  EXPECT_THROW(save_model(*cut, folder / "./m.tflite", folder / "m.tflite"), Error);
  EXPECT_EQ(read_file(folder / "m.tflite").size(), model->file.size());
  save_model(*cut, folder / "m.tflite", folder / "m.tflite", true);
  EXPECT_EQ(read_file(folder / "m.tflite").size(), cut->file.size());
}

}  // namespace
}  // namespace telltale::test
