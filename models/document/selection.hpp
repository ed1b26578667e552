#pragma once

#include <QObject>
#include <vector>

#include "models/document/document.hpp"

namespace telltale::desktop {

enum class Side : uint8_t { Source, Optimised };

/// An operator of either graph, one of a graph's inputs and outputs, or nothing.
struct Pick {
  Side side = Side::Source;
  int32_t subgraph = 0;
  /// These point into the document's outcome.
  const Graph* graph = nullptr;
  const Operator* op = nullptr;
  TensorId tensor = TensorId::None;
  /// The operator's main origin.
  OpId source = OpId::None;

  bool empty() const { return graph == nullptr; }
  /// Both are the same tensor, or stand for a source operator that they share.
  bool linked_to(const Pick& other) const;
  bool operator==(const Pick&) const = default;
};

/// The one position that every panel follows, with its history. Create it before any other listener of the document.
class Selection : public QObject {
  Q_OBJECT

 public:
  explicit Selection(const Document& document);

  const Pick& pick() const { return pick_; }
  /// The subgraph on show.
  int32_t subgraph() const { return subgraph_; }
  /// The source operators that the search found, in ascending order.
  const std::vector<OpId>& hits() const { return hits_; }
  /// The source operators that findings are about, in ascending order.
  const std::vector<OpId>& flagged() const { return flagged_; }
  /// One of the pick's commands, as an index into Outcome::commands; or -1.
  int command() const { return command_; }
  /// Whether the pick stands for this source operator.
  bool covers(OpId source_uid) const;

  void select(const Pick& pick, int command = -1);
  void select_source(OpId uid);
  void select_optimised(OpId uid);
  /// Also picks the operator that the command works for, on that side.
  void select_command(int index, Side side = Side::Source);
  /// The next of these source operators after the pick, round the end. False if there are none.
  bool step_through(const std::vector<OpId>& ascending, bool forwards);
  void show_subgraph(int32_t subgraph);
  void set_hits(std::vector<OpId> hits);
  void set_flagged(std::vector<OpId> flagged);

  bool can_go_back() const { return !earlier_.empty(); }
  bool can_go_forward() const { return !later_.empty(); }
  void go_back() { travel(earlier_, later_); }
  void go_forward() { travel(later_, earlier_); }

 Q_SIGNALS:
  void changed();
  void subgraph_changed();
  /// The hits, or the flagged operators.
  void hits_changed();

 private:
  Pick source_pick(OpId uid) const;
  Pick optimised_pick(OpId uid) const;
  void move_to(const Pick& pick, int command = -1);
  void travel(std::vector<Pick>& from, std::vector<Pick>& to);
  void carry_over();

  const Document& document_;
  Pick pick_;
  int32_t subgraph_ = 0;
  std::vector<Pick> earlier_;
  std::vector<Pick> later_;
  std::vector<OpId> hits_;
  std::vector<OpId> flagged_;
  int command_ = -1;
};

}  // namespace telltale::desktop
