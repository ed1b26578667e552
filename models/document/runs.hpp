#pragma once

#include "engine/samples/inference.hpp"
#include "engine/samples/tensor_values.hpp"
#include "models/document/sample_files.hpp"
#include "models/document/selection.hpp"

namespace telltale::desktop {

/// One tensor of the inference.
struct TensorValues {
  Tensor tensor;
  Shape shape;
  std::vector<float> values;
  samples::Statistics statistics;
  std::vector<samples::Picture> channels;
};

/// Runs the open model on the user's files, one sample at a time, and again after every compile.
class Runs : public QObject {
  Q_OBJECT

 public:
  Runs(const Document& document, const Selection& selection);

  /// Files and folders. A model with several inputs takes one for each, in the order of their names.
  void use(std::vector<std::string> paths);
  void use_labels(const std::string& path);
  void prepare(const samples::Preparation& preparation);
  void choose(size_t sample);

  /// That of a quantisation among the edits, if there is one, since the model was calibrated for it.
  samples::Preparation preparation() const;
  bool preparation_is_fixed() const;
  /// For each sample, a file for each input.
  const std::vector<std::vector<std::string>>& samples() const { return samples_; }
  size_t chosen() const { return chosen_; }
  /// It has no paths unless the chosen sample has run.
  SampleFiles chosen_files() const;
  /// As they were given. It has no paths unless there is one for each input.
  SampleFiles given_files() const;

  /// Absent while there is nothing to run, and while it runs.
  const std::optional<Result<samples::Inference>>& inference() const { return inference_; }
  /// What the selected operator writes, or else the model's first output.
  const std::optional<Result<TensorValues>>& tensor() const { return tensor_; }
  /// Tensors are only worked out while someone is looking.
  void set_wanted(bool wanted);
  bool busy() const { return lister_.busy() || runner_.busy() || inspector_.busy(); }

 Q_SIGNALS:
  void samples_changed();
  void inference_changed();
  void tensor_changed();
  void failed(const QString& cause);

 private:
  const edit::Quantise* quantisation() const;
  void run();
  void inspect();

  const Document& document_;
  const Selection& selection_;
  std::string model_path_;
  std::vector<std::string> given_;
  std::vector<std::vector<std::string>> samples_;
  size_t chosen_ = 0;
  samples::Preparation preparation_;
  std::string labels_path_;
  bool wanted_ = false;
  std::optional<Result<samples::Inference>> inference_;
  std::optional<Result<TensorValues>> tensor_;
  Worker lister_;
  Worker runner_;
  Worker inspector_;
};

}  // namespace telltale::desktop
