#include "views/pages/verify_page.hpp"

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "models/text/verdict.hpp"

namespace telltale::desktop {

using namespace html;

VerifyPage::VerifyPage(const Document& document, Selection& selection) : Page(document, selection) {
  setAccessibleName(tr("Verification"));
  connect(&document, &Document::state_changed, this, &VerifyPage::refresh);
  connect(&document, &Document::verified, this, [this] {
    const Result<Verification>& result = *document_.verification();
    if (result && result->first_difference) selection_.select_source(result->first_difference->uid);
  });
}

Html VerifyPage::compose(const ModelAnalysis& outcome) {
  if (outcome.compiled() == nullptr) return paragraph(muted(not_compiled_text(outcome)));
  if (outcome.headline.cpu_only)
    return paragraph(muted(tr("Nothing is compiled while the model is judged without the NPU.")));
  const Answer answer = verdict_of(document_).back();
  Html body = paragraph(toned(strong(answer.words), answer.severity));
  if (outcome.headline.stand_in) return callout(body + paragraph(answer.explanation), answer.severity);
  if (const std::optional<Result<Verification>>& result = document_.verification()) {
    body += paragraph(answer.explanation);
    if (*result) body += describe(**result, outcome);
  }
  Html page =
      callout(body, answer.severity) +
      paragraph(muted(
          tr("After every compile, Telltale runs the bytes that Export writes on its simulator, runs the source model "
             "on reference kernels, and compares the results. Nothing runs on hardware.")));
  if (!document_.exportable() || document_.verifying()) return page;
  return page + paragraph(link(tr("Verify on seeded inputs"), "verify") + muted(" · ") +
                          link(tr("Verify on your own inputs…"), "verify-files"));
}

Html VerifyPage::describe(const Verification& verification, const ModelAnalysis& outcome) const {
  Html body;
  if (verification.first_difference && verification.first_difference->uid != OpId::None)
    body += paragraph(tr("First difference:") + " " + link_to(outcome.layer(verification.first_difference->uid)));
  if (!verification.first_difference) {
    for (const Remark& remark : verification.remarks()) {
      body += paragraph(translated(remark.message));
      if (remark.uid != OpId::None) body += paragraph(link_to(outcome.layer(remark.uid)));
    }
    body += paragraph(translated(verification.coverage()));
  }
  for (const SkippedOperator& skipped : verification.skipped)
    body += paragraph(tr("No kernel, so not compared:") + " " + link_to(outcome.layer(skipped.uid)));
  const auto list = [&](int id, const QString& heading, const std::vector<ModelViolation>& violations) {
    if (violations.empty()) return;
    body += section(id, heading, [&] {
      Html lines;
      for (const ModelViolation& violation : violations) lines += paragraph(translated(violation.located()));
      return lines;
    });
  };
  list(0, tr("Rules broken"), verification.violations);
  list(1, tr("Features that no stream known to work has used"), verification.unproven);
  return body;
}

}  // namespace telltale::desktop
