#include <cmath>
#include <numbers>

#include <gmock/gmock.h>
#include <png.h>
#include <turbojpeg.h>

#include "engine/base/files.hpp"
#include "engine/compile/load.hpp"
#include "engine/formats/npy.hpp"
#include "engine/reference/values.hpp"
#include "engine/samples/answer.hpp"
#include "engine/samples/hints.hpp"
#include "engine/samples/tensor_values.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using namespace samples;
using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using File = std::vector<uint8_t>;

Model model_of(Shape input, DataType type = DataType::Float32, Quantisation quantisation = {}, Shape output = {1}) {
  GraphBuilder builder;
  builder.input(std::move(input), type, std::move(quantisation));
  return builder.finish({builder.tensor({"out", DataType::Float32, std::move(output)})});
}

Sample sample_of(const Model& model, const File& file, const Preparation& preparation = {}) {
  const ScratchFolder folder;
  write_file(folder / "sample", file);
  return read_sample(model, 0, folder / "sample", preparation);
}

std::string refusal_of(const Model& model, const File& file) {
  return attempt([&] { return sample_of(model, file); }).error.str();
}

/// Red in its top left quarter, and otherwise black.
Picture cornered(int height, int width) {
  Picture picture = Picture::filled(height, width);
  for (int row = 0; row < height / 2; ++row) {
    for (int column = 0; column < width / 2; ++column) *picture.at(row, column) = 255;
  }
  return picture;
}

File jpeg_of(const Picture& picture, uint8_t orientation) {
  const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
  File file(tjBufSize(picture.width, picture.height, TJSAMP_444));
  uint8_t* start = file.data();
  unsigned long size = file.size();
  tjCompress2(encoder.get(), picture.pixels.data(), picture.width, 0, picture.height, TJPF_RGB, &start, &size,
              TJSAMP_444, 100, TJFLAG_NOREALLOC);
  file.resize(size);
  // An APP1 segment with one entry, the orientation.
  file.insert(file.begin() + 2, {0xFF, 0xE1, 0, 34,   'E', 'x', 'i', 'f', 0, 0, 'M', 'M',         0, 42, 0, 0, 0, 8,
                                 0,    1,    1, 0x12, 0,   3,   0,   0,   0, 1, 0,   orientation, 0, 0,  0, 0, 0, 0});
  return file;
}

TEST(Pictures, AreTurnedAsTheirExifDataSays) {
  // For each orientation, the corner that the stored top left one is shown in.
  constexpr std::array<std::pair<bool, bool>, 8> lower_and_right{{{false, false},
                                                                  {false, true},
                                                                  {true, true},
                                                                  {true, false},
                                                                  {false, false},
                                                                  {false, true},
                                                                  {true, true},
                                                                  {true, false}}};
  for (uint8_t orientation = 1; orientation <= 8; ++orientation) {
    const Picture picture = read_picture(jpeg_of(cornered(16, 32), orientation));
    EXPECT_EQ(picture.height, orientation < 5 ? 16 : 32);
    const auto [lower, right] = lower_and_right[orientation - 1];
    EXPECT_GT(*picture.at(lower ? picture.height - 1 : 0, right ? picture.width - 1 : 0), 250) << int{orientation};
  }
}

TEST(Pictures, TransparentGreyIsOnWhiteAndDamageIsNamed) {
  png_image image{.version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_GA};
  const File pixels{40, 255, 40, 0};
  File file(1000);
  png_alloc_size_t size = file.size();
  ASSERT_NE(png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr), 0);
  EXPECT_THAT(read_picture(file).pixels, ElementsAre(40, 40, 40, 255, 255, 255));
  for (File cut : {write_png(cornered(32, 32)), jpeg_of(cornered(32, 32), 1)}) {
    cut.resize(cut.size() / 2);
    EXPECT_THAT(refusal_of(model_of({1, 4, 4, 3}), cut), HasSubstr("cannot be decoded"));
  }
  EXPECT_THAT(refusal_of(model_of({1, 4, 4, 3}), {'G', 'I', 'F'}), HasSubstr("not a PNG, JPEG, WAV or .npy"));
  EXPECT_THAT(refusal_of(model_of({1, 640}), write_png(cornered(4, 4))), HasSubstr("not one picture"));
}

TEST(Pictures, AreNormalisedAsTheInputsScaleSuggestsOrAsAsked) {
  const File file = write_png(cornered(2, 2));
  const auto first_pixel = [&](const Model& model, const Preparation& preparation = {}) {
    const Graph& graph = model.graphs[0];
    std::vector<float> values = real_values(sample_of(model, file, preparation).array, graph[graph.inputs[0]]);
    values.resize(3);
    return values;
  };
  const auto near = [](float value) { return FloatNear(value, 0.02F); };
  const auto int8 = [](float scale, int zero) {
    return model_of({1, 2, 2, 3}, DataType::Int8, quantised(scale, zero));
  };
  EXPECT_THAT(first_pixel(int8(1 / 255.0F, -128)), ElementsAre(near(1), near(0), near(0)));
  EXPECT_THAT(first_pixel(int8(1 / 128.0F, 0)), ElementsAre(near(1), near(-1), near(-1)));
  EXPECT_THAT(first_pixel(int8(0.01866F, -14)), ElementsAre(near(2.249F), near(-2.036F), near(-1.804F)));
  EXPECT_THAT(first_pixel(int8(1, -128)), ElementsAre(255, 0, 0));
  EXPECT_THAT(first_pixel(int8(1, 0)), ElementsAre(127, -128, -128));
  EXPECT_THAT(first_pixel(model_of({1, 2, 2, 3}), {Normalisation::Raw}), ElementsAre(255, 0, 0));
  EXPECT_THAT(first_pixel(model_of({1, 2, 2, 1})), ElementsAre(near(0.299F), 0, 0));
  EXPECT_EQ(sample_of(model_of({1, 3, 2, 2}), write_png(cornered(2, 2))).array.as<float>()[0], 1);
  EXPECT_THAT(sample_of(int8(1 / 255.0F, -128), file, {Normalisation::MinusOneToOne}).notes.at(0).str(),
              HasSubstr("91% of the values lie outside"));
}

TEST(Pictures, ACropSeesLessAndALetterboxMore) {
  const File wide = write_png(Picture::filled(10, 20, 255));
  const Sample cropped = sample_of(model_of({1, 4, 4, 1}), wide, {.fit = Fit::Crop});
  EXPECT_TRUE(cropped.seen.left == 0.25 && cropped.seen.right == 0.75 && cropped.seen.top == 0);
  EXPECT_THAT(reference::floats_in(cropped.array), Each(1));
  const Sample boxed = sample_of(model_of({1, 4, 4, 1}), wide, {Normalisation::Raw, Fit::Letterbox});
  EXPECT_TRUE(boxed.seen.top == -0.5 && boxed.seen.bottom == 1.5 && boxed.seen.right == 1);
  EXPECT_TRUE(boxed.array.as<float>()[0] == 114 && boxed.array.as<float>()[4] == 255);
}

/// A tone of 440 Hz in the left channel, for a second.
File stereo_wav(uint32_t rate, uint16_t bits) {
  const std::string_view header = "RIFF\xFF\xFF\xFF\xFFWAVEfmt ";
  File file(header.begin(), header.end());
  const uint32_t frame = bits / 4;
  for (const uint32_t word :
       {16U, 0x20001U, rate, rate * frame, frame | uint32_t{bits} << 16, 0x61746164U, rate * frame})
    append(file, word);
  for (uint32_t moment = 0; moment < rate; ++moment) {
    const auto left = static_cast<int32_t>(0x1p30 * std::sin(2 * std::numbers::pi * 440 * moment / rate));
    for (const int32_t value : {left, 0}) {
      for (int shift = 32 - bits; shift < 32; shift += 8) file.push_back(static_cast<uint8_t>(value >> shift));
    }
  }
  return file;
}

TEST(Sound, IsMixedAndResampledOrRefusedForAModelOfFeatures) {
  for (const File& file : {stereo_wav(16000, 16), stereo_wav(44100, 24)}) {
    const Sample sample = sample_of(model_of({1, 8000}), file);
    for (const int moment : {1000, 4567, 7999})
      EXPECT_NEAR(sample.array.as<float>()[moment], std::sin(2 * std::numbers::pi * 440 * moment / 16000) / 4, 1e-3);
    EXPECT_THAT(sample.notes.back().str(), HasSubstr("first 500 ms"));
  }
  File file = stereo_wav(8000, 16);
  EXPECT_THAT(refusal_of(model_of({1, 49, 10, 1}), file), HasSubstr("features"));
  EXPECT_THAT(refusal_of(model_of({1, 1960}), file), HasSubstr("features"));
  EXPECT_EQ(sample_of(model_of({1, 1960}), file, {.sample_rate = 8000}).array.elements(), 1960);
  file.resize(30);
  EXPECT_THAT(refusal_of(model_of({1, 8000}), file), HasSubstr("damaged"));
}

TEST(Arrays, AreQuantisedAndNeverReadScrambled) {
  const Model model = model_of({1, 1, 2, 3}, DataType::Int8, quantised(0.5F, 1));
  const auto codes_for = [&](Shape shape) {
    return reference::integers_in(
        sample_of(model, write_npy(reference::array_of(std::move(shape), {0, 1, 2, 3, 4, 5}))).array);
  };
  EXPECT_THAT(codes_for({2, 3}), ElementsAre(1, 3, 5, 7, 9, 11));
  EXPECT_THAT(codes_for({6}), ElementsAre(1, 3, 5, 7, 9, 11));
  EXPECT_THAT(codes_for({1, 3, 1, 2}), ElementsAre(1, 5, 9, 3, 7, 11));
  const Model cube = model_of({1, 4, 5, 3});
  EXPECT_THAT(sample_of(cube, write_npy(Array::of(DataType::Float32, {1, 3, 4, 5}))).notes.at(0).str(),
              HasSubstr("channels were moved"));
  EXPECT_THAT(refusal_of(cube, write_npy(Array::of(DataType::Float32, {1, 5, 4, 3}))),
              HasSubstr("Transpose the array"));
  EXPECT_THAT(refusal_of(model, write_npy(Array::of(DataType::UInt8, {2, 3}))), HasSubstr("uint8"));
}

TEST(Folders, GiveTheirSamplesInOrderAndNameABadOne) {
  const ScratchFolder folder;
  const Model model = model_of({1, 2, 2, 1});
  EXPECT_THROW(read_sequence(model, 0, folder.path()), Error);
  write_file(folder / "dog/b.PNG", write_png(Picture::filled(3, 3, 255)));
  write_file(folder / "a.npy", write_npy(Array::of(DataType::Float32, {2, 2})));
  write_file(folder / "notes.txt", "no sample");
  write_file(folder / "._a.png", "a resource fork");
  const Sequence sequence = read_sequence(model, 0, folder.path());
  EXPECT_THAT(sequence.paths, ElementsAre(folder / "a.npy", folder / "dog/b.PNG"));
  EXPECT_EQ(sequence.arrays.at(1).as<float>()[0], 1);
  write_file(folder / "c.jpg", "no picture");
  EXPECT_THAT(attempt([&] { return read_sequence(model, 0, folder.path()); }).error.str(), HasSubstr("c.jpg"));
}

TEST(Answers, DecodedYoloOutputGivesEachObjectOnceInThePicturesFrame) {
  constexpr int cells = 64 + 16 + 4;
  Array output = Array::of(DataType::Float32, {1, 6, cells});
  const auto put = [&](int cell, std::array<float, 6> fields) {
    for (int field = 0; field < 6; ++field) output.as<float>()[field * cells + cell] = fields[field];
  };
  put(3, {32, 32, 32, 16, 0.1F, 0.9F});
  put(4, {33, 32, 32, 16, 0.1F, 0.8F});
  put(9, {8, 32, 8, 8, 0.2F, 0.1F});
  const std::vector<Answer> answers = answers_of(model_of({1, 64, 64, 3}, DataType::Float32, {}, output.shape),
                                                 {&output, 1}, {.labels = {"cat", "dog"}, .seen = {-0.5, 0, 1.5, 1}});
  ASSERT_EQ(answers.at(0).boxes.size(), 1U);
  const auto& [guess, box] = answers[0].boxes[0];
  EXPECT_EQ(guess.label, "dog");
  EXPECT_THAT((std::array{box.top, box.left, box.bottom, box.right}), ElementsAre(0.25, 0.25, 0.75, 0.75));
}

TEST(Answers, AreOfTheKindThatTheOutputSuggests) {
  const auto answer = [](Shape input, const Shape& shape) {
    Array output = Array::of(DataType::Float32, shape);
    output.as<float>()[1] = 3;
    return answers_of(model_of(std::move(input), DataType::Float32, {}, shape), {&output, 1}).at(0);
  };
  EXPECT_EQ(answer({1, 8, 8, 3}, {1, 10}).classes.at(0).name().str(), "class 1");
  EXPECT_THAT(answer({1, 8, 8, 3}, {1, 4, 4, 5}).classes.at(1).score, DoubleNear(1 / 16.0, 1e-9));
  EXPECT_EQ(answer({1, 8, 8, 3}, {1, 16, 16, 3}).picture.pixels.at(1), 255);
  EXPECT_EQ(answer({1, 640}, {1, 640}).kind, Answer::Kind::Plot);
}

TEST(Hints, AModelsOwnLabelsAndNormalisationAreRead) {
  REQUIRE_CORPUS();
  Model model = **load_model(corpus_case("models", "mobilenet-v1-uint8").model_path());
  EXPECT_THAT(input_hints(model, 0).means, ElementsAre(127.5F));
  EXPECT_EQ(packed_labels(model).size(), 1001U);
  EXPECT_EQ(packed_labels(model).at(2), "goldfish, Carassius auratus");
  for (Metadata& entry : model.metadata) entry.data = entry.data.part(entry.data.span().first(entry.data.size() / 2));
  EXPECT_TRUE(input_hints(model, 0).means.empty());
}

TEST(TensorValues, AReLUsZerosAreNotSaturation) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 1, 4, 1}, DataType::Int8, quantised(1));
  const TensorId relu = builder.op(OpKind::Relu, {input}, builder.like(input, "relu", {}, quantised(0.25F, -128)));
  const Model model = builder.finish({builder.op(OpKind::Relu6, {relu}, builder.like(relu, "out"))});
  const std::vector inputs{reference::wrapped(DataType::Int8, {1, 1, 4, 1}, {-5, 0, 8, 100})};
  const Array value = tensor_value(model, inputs, 0, relu);
  const Statistics statistics = statistics_of(value, model.graphs[0][relu]);
  EXPECT_TRUE(statistics.lowest == 0 && statistics.highest == 63.75 && statistics.saturated == 0.25);
  EXPECT_TRUE(statistics.histogram.front() == 2 && statistics.histogram.back() == 1);
  EXPECT_EQ(channel_pictures(value, model.graphs[0][relu], 8).at(0).pixels.back(), 255);
}

}  // namespace
}  // namespace telltale::test
