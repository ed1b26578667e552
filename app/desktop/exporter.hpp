#pragma once

#include <QObject>

#include "models/document.hpp"
#include "views/file_dialogs.hpp"
#include "views/graph/painting.hpp"

namespace telltale::desktop {

/// Asks where to write something, and writes what was on show when it asked.
class Exporter : public QObject {
  Q_OBJECT

 public:
  Exporter(const Document& document, QWidget* window) : document_(document), window_(window) {}

  void export_model();
  void export_report();
  void export_image(const DiagramPtr& diagram, Colouring colouring);
  void export_tensor(const Tensor& tensor);
  void copy_command();

  /// The folder of the last export, or else of the model.
  QString folder() const;

 Q_SIGNALS:
  void succeeded(const QString& news);
  void failed(const QString& cause);

 private:
  /// `contents` is given the suffix that the user chose, in lower case.
  void save(const QString& title, const QStringList& filters, const QString& ending,
            const std::function<Bytes(const QString& suffix)>& contents);

  const Document& document_;
  QWidget* window_;
  QString last_folder_;
};

}  // namespace telltale::desktop
