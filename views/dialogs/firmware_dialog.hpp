#pragma once

#include <QDialog>

#include "engine/export/firmware/firmware.hpp"
#include "models/document/document.hpp"
#include "models/document/sample_files.hpp"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTextBrowser;
class QTreeWidget;

namespace telltale::desktop {

/// Shows the folder that a firmware export writes, file by file, before anything is written. It keeps to the outcome
/// that it was opened on.
class FirmwareDialog : public QDialog {
  Q_OBJECT

 public:
  /// `sample` may have no paths. If it has, the self-test can use it.
  FirmwareDialog(const Document& document, SampleFiles sample, QWidget* parent);

  bool busy() const { return worker_.busy(); }

 Q_SIGNALS:
  void export_requested(const Firmware& firmware);

 private:
  QLayout* make_options();
  QLayout* make_buttons();
  FirmwareOptions wanted() const;
  void remake();
  void show_firmware();
  void show_file();

  AnalysisPtr outcome_;
  BoardLimits limits_;
  SampleFiles sample_;
  /// What the preview was, or is being, made with.
  QString command_;
  Result<Firmware> firmware_;
  /// Only the worker's thread uses what it points to.
  std::shared_ptr<std::optional<std::vector<Finding>>> findings_ =
      std::make_shared<std::optional<std::vector<Finding>>>();

  QLineEdit* symbol_;
  QLineEdit* section_;
  QCheckBox* self_test_;
  QCheckBox* own_input_;
  QCheckBox* reports_;
  QCheckBox* runtime_info_;
  QTreeWidget* files_;
  QPlainTextEdit* contents_;
  QTextBrowser* summary_;
  QPushButton* export_ = nullptr;
  Worker worker_;
};

}  // namespace telltale::desktop
