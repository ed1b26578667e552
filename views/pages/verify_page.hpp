#pragma once

#include "views/pages/page.hpp"

namespace telltale::desktop {

/// The result of verification. Its links report "verify" and "verify-files".
class VerifyPage : public Page {
  Q_OBJECT

 public:
  VerifyPage(const Document& document, Selection& selection);

 protected:
  Html compose(const ModelAnalysis& outcome) override;

 private:
  Html describe(const Verification& verification, const ModelAnalysis& outcome) const;
};

}  // namespace telltale::desktop
