#pragma once

#include "models/document.hpp"
#include "models/table_model.hpp"

namespace telltale::desktop {

/// The open model on every accelerator that there is a back end for. Rows fill as they finish.
class Comparison : public QObject {
  Q_OBJECT

 public:
  explicit Comparison(const Document& document);

  /// It only works while someone is looking.
  void set_wanted(bool wanted);
  Table table() const;
  /// The settings behind a row of the table.
  const CompileOptions& options_of(int row) const { return rows_.at(row).options; }

 Q_SIGNALS:
  void changed();

 private:
  struct Row {
    CompileOptions options;
    double clock_hz = 0;
    /// Absent until it has been compiled.
    std::optional<Result<Summary>> summary;
  };

  void plan();
  void compile_next();

  const Document& document_;
  ModelPtr model_;
  std::vector<Row> rows_;
  bool wanted_ = false;
  Worker worker_;
};

}  // namespace telltale::desktop
