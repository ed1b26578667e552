#pragma once

#include <QFileInfo>
#include <QObject>

#include "engine/export/exports.hpp"
#include "models/document/document.hpp"
#include "models/document/sample_files.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/graph/painting.hpp"

namespace telltale::desktop {

/// Asks where to write something, and writes what was on show when it asked.
class Exporter : public QObject {
  Q_OBJECT

 public:
  Exporter(const Document& document, QWidget* window) : document_(document), window_(window) {}

  /// Offers the formats of one subject of the engine's table of exports.
  void export_one_of(const std::vector<const Export*>& formats);
  void export_firmware(const SampleFiles& sample);
  void save_edited_model();
  void export_image(const DiagramPtr& diagram, Colouring colouring);
  void export_tensor(const Tensor& tensor);
  void copy_command();

  /// Something is being made or written.
  bool busy() const;
  /// The folder of the last export, or else of the model.
  QString folder() const;

 Q_SIGNALS:
  void succeeded(const QString& news);
  void failed(const QString& cause);

 private:
  using Files = std::function<std::vector<OutputFile>(const Job& job)>;

  void ask_for_path(const QString& title, const QStringList& filters, const QString& ending,
                    const std::function<void(const QFileInfo&)>& chosen);
  void save_in_folder(const QString& title, const Files& files, const std::vector<std::string>& outdated = {});
  /// Makes and writes the files on a thread of their own, unless one of them is open.
  void write(const QString& folder, const Files& files, const std::vector<std::string>& outdated = {});
  std::string stem() const;

  const Document& document_;
  QWidget* window_;
  QString last_folder_;
};

}  // namespace telltale::desktop
