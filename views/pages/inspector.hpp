#pragma once

#include "views/pages/page.hpp"

namespace telltale::desktop {

/// All that is known about the selection, or about the model if nothing is selected.
/// Its links report "pin" with a source UID, "try" with a notice's index, "pass" with a pass's index and
/// "save-tensor" with a tensor's.
class Inspector : public Page {
  Q_OBJECT

 public:
  Inspector(const Document& document, Selection& selection, const Advisor& advisor);

 protected:
  Html compose(const ModelAnalysis& outcome) override;

 private:
  Html describe_model(const ModelAnalysis& outcome);
  Html describe_operator(const ModelAnalysis& outcome, const Pick& pick);
  Html describe_placement(const ModelAnalysis& outcome, const SourceLayer& layer) const;
  Html describe_notices(OpId source) const;
  Html describe_tensors(OpView op);

  const Advisor& advisor_;
};

}  // namespace telltale::desktop
