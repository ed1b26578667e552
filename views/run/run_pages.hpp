#pragma once

#include "models/document/runs.hpp"
#include "views/pages/page.hpp"

namespace telltale::desktop {

/// The classes or boxes that the model found, and what was assumed about the sample.
class AnswerPage : public Page {
  Q_OBJECT

 public:
  AnswerPage(const Document& document, Selection& selection, const Runs& runs);

 protected:
  Html compose(const ModelAnalysis& outcome) override;

 private:
  Html score_row(const samples::Guess& guess, const QColor& colour, bool as_share);

  const Runs& runs_;
};

/// The values, histogram and channels of one tensor of the inference.
class TensorPage : public Page {
  Q_OBJECT

 public:
  TensorPage(const Document& document, Selection& selection, const Runs& runs);

 protected:
  Html compose(const ModelAnalysis& outcome) override;

 private:
  Html histogram(const samples::Statistics& statistics);

  const Runs& runs_;
};

}  // namespace telltale::desktop
