#pragma once

#include "engine/analysis/comparison.hpp"
#include "models/document/document.hpp"
#include "models/tables/table_model.hpp"

namespace telltale::desktop {

/// The open model on every accelerator, or on every board. Rows fill as they finish.
class Comparison : public QObject {
  Q_OBJECT

 public:
  explicit Comparison(const Document& document);

  /// It only works while someone is looking.
  void set_wanted(bool wanted);
  void list_boards(bool boards);
  bool busy() const { return worker_.busy(); }
  /// If there is a time limit, the smallest accelerator that meets it and the SRAM limit is marked.
  Table table() const;
  /// The settings behind a row of the table.
  const CompileOptions& options_of(int row) const { return rows_.at(row).options; }

 Q_SIGNALS:
  void changed();

 private:
  void plan();
  void compile_next();

  const Document& document_;
  ModelPtr model_;
  std::vector<ComparisonRow> rows_;
  bool wanted_ = false;
  bool by_board_ = false;
  Worker worker_;
};

}  // namespace telltale::desktop
