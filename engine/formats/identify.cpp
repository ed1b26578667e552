#include "engine/formats/identify.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "engine/base/native_path.hpp"

namespace telltale {
namespace {

std::string_view as_text(ByteSpan file) { return {reinterpret_cast<const char*>(file.data()), file.size()}; }

bool holds(std::string_view haystack, std::string_view needle) { return haystack.find(needle) != std::string::npos; }

bool has_identifier(ByteSpan file, std::string_view identifier) {
  return file.size() >= 8 && as_text(file).substr(4, 4) == identifier;
}

Message describe_archive(std::string_view file) {
  if (holds(file, "config.json") || holds(file, "model.weights.h5")) {
    return text("engine", "This is a Keras zip archive. Convert it to TFLite, with full int8 quantisation.");
  }
  if (holds(file, "data.pkl")) {
    return text("engine", "This is a PyTorch file. Convert it to TFLite, with full int8 quantisation.");
  }
  return text("engine", "This is a zip archive, not a model. Extract the model from it.");
}

/// An ONNX file is a protobuf whose first field is a small version number, followed by a length-prefixed field.
bool looks_like_onnx(ByteSpan file) {
  return file.size() > 8 && file[0] == 0x08 && file[1] < 0x20 && (file[2] & 7) == 2;
}

}  // namespace

bool is_tflite(ByteSpan file) { return has_identifier(file, "TFL3"); }

bool is_executorch(ByteSpan file) { return has_identifier(file, "ET12"); }

bool has_model_identifier(ByteSpan file) {
  return is_tflite(file) || is_executorch(file) || has_identifier(file, "TOSA");
}

bool is_saved_model_folder(const std::string& path) {
  std::error_code missing;
  return std::filesystem::exists(native_path(path) / "saved_model.pb", missing);
}

Message describe_saved_model() {
  return text("engine", "This is a TensorFlow SavedModel. Convert it with tf.lite.TFLiteConverter.from_saved_model.");
}

Message describe_foreign_file(ByteSpan file) {
  if (file.empty()) return text("engine", "The file is empty.");
  std::string start(as_text(file).substr(0, 512));
  std::ranges::transform(start, start.begin(), [](unsigned char letter) { return std::tolower(letter); });

  if (has_identifier(file, "FT01"))
    return text("engine",
                "This holds only the weights of an ExecuTorch program. Open the .pte file that goes with it.");
  if (start.starts_with("version https://git-lfs")) {
    return text("engine", "This is a Git LFS pointer, not the model. Run \"git lfs pull\" to fetch it.");
  }
  if (holds(start, "<!doctype html") || holds(start, "<html")) {
    return text("engine", "This is an HTML page, not the model. Download the raw file.");
  }
  if (start.starts_with("\x89hdf")) {
    return text("engine", "This is a Keras HDF5 file. Convert it to TFLite, with full int8 quantisation.");
  }
  if (start.starts_with("pk\x03\x04")) return describe_archive(as_text(file));
  if (start.starts_with("\x1f\x8b"))
    return text("engine", "This is a gzip archive, not a model. Extract the model from it.");
  // Its first field is a version too, but always 1, which ONNX left behind before its first release.
  if (start.starts_with("\x08\x01\x12")) return describe_saved_model();
  if (looks_like_onnx(file)) {
    return text("engine", "This is an ONNX model. Convert it to TFLite, with full int8 quantisation.");
  }
  if (holds(start.substr(0, 16), "tfl3")) {
    return text("engine",
                "The file is damaged: its bytes have shifted, as after a transfer in text mode. Copy it again.");
  }
  return text("engine", "This is not a TFLite model: it lacks the identifier TFL3.");
}

}  // namespace telltale
