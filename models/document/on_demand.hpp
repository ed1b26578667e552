#pragma once

#include "models/document/document.hpp"

namespace telltale::desktop {

/// Something that is worked out from each compiled outcome, off the interface thread and only while someone looks.
template <typename Value>
class OnDemand : public QObject {
 public:
  using Make = std::function<Value(const ModelAnalysis& outcome, const Job& job)>;

  /// `changed` is called whenever the value comes or goes.
  OnDemand(const Document& document, Make make, std::function<void()> changed)
      : document_(document), make_(std::move(make)), changed_(std::move(changed)) {
    connect(&document, &Document::outcome_changed, this, [this] {
      worker_.cancel();
      result_.reset();
      ask();
      changed_();
    });
  }

  void set_wanted(bool wanted) {
    wanted_ = wanted;
    wanted ? ask() : worker_.cancel();
  }
  /// Null until it is there. It belongs to the document's outcome.
  const Value* value() const { return result_ && *result_ ? &**result_ : nullptr; }
  Message error() const { return result_ ? result_->error : Message(); }
  bool busy() const { return worker_.busy(); }

 private:
  void ask() {
    const AnalysisPtr& outcome = document_.outcome();
    if (!wanted_ || result_ || worker_.busy() || !outcome || !outcome->options) return;
    worker_.start<Value>([outcome, make = make_](const Job& job) { return make(*outcome, job); },
                         [this](Result<Value> result) {
                           result_ = std::move(result);
                           changed_();
                         });
  }

  const Document& document_;
  Make make_;
  std::function<void()> changed_;
  bool wanted_ = false;
  std::optional<Result<Value>> result_;
  Worker worker_;
};

}  // namespace telltale::desktop
