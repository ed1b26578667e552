#include <QDir>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "app/desktop/application.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"

namespace telltale::desktop {
namespace {

QStringList placeholders_in(const QString& words) {
  static const QRegularExpression placeholder(R"(%\d|%n|\{\w+\}|\*\.\w+)");
  QStringList found;
  for (const QRegularExpressionMatch& match : placeholder.globalMatch(words)) found << match.captured();
  found.sort();
  return found;
}

TEST(Translations, FiguresGetTheLocalDecimalPointButNamesAndVersionsDoNot) {
  const std::string words = R"(1.5 ms, 20.25 KiB, 3.5%, 2.0-mal, "a 1.5 ms", TOSA 1.0, v1.2.3 s, conv.1.5 ms)";
  const QLocale usual;
  QLocale::setDefault(QLocale(QLocale::German));
  const QString shown = translated(text("Ui", "{cause}")(words));
  QLocale::setDefault(usual);
  EXPECT_EQ(shown.toStdString(), R"(1,5 ms, 20,25 KiB, 3,5%, 2,0-mal, "a 1.5 ms", TOSA 1.0, v1.2.3 s, conv.1.5 ms)");
}

TEST(Translations, KeepThePlaceholdersOfTheirSources) {
  const QFileInfoList catalogues = QDir(to_qt(test::source_path("translations"))).entryInfoList({"*.ts"});
  ASSERT_EQ(catalogues.size(), available_languages().size());
  for (const QFileInfo& catalogue : catalogues) {
    QXmlStreamReader reader(contents_of(catalogue.filePath()));
    QString source;
    int translated = 0;
    for (QString element; !reader.atEnd();) {
      if (reader.readNext() == QXmlStreamReader::StartElement) element = reader.name().toString();
      if (!reader.isStartElement()) continue;
      const bool plural = source.contains("%n");
      if (element == "source") source = reader.readElementText();
      if (element != (plural ? "numerusform" : "translation")) continue;
      const QString translation = reader.readElementText();
      if (translation.isEmpty()) continue;
      EXPECT_EQ(placeholders_in(translation), placeholders_in(source)) << translation.toStdString();
      ++translated;
    }
    EXPECT_FALSE(reader.hasError()) << catalogue.fileName().toStdString();
    EXPECT_GT(translated, catalogue.baseName().endsWith("_en") ? 0 : 1000) << catalogue.fileName().toStdString();
  }
}

class Languages : public Window {
 protected:
  ~Languages() override {
    keeper_.reset();
    use_language({});
  }

  void choose_language(const QString& title) {
    const QPointer<MainWindow> old = window_;
    trigger(title);
    wait_until([&] { return old.isNull(); });
    window_ = &keeper_->window();
    activate();
    settle();
  }
};

TEST_F(Languages, TheMenuChangesTheWindowAndTheEnginesWordsAndKeepsTheWork) {
  open(example("detector_int8"));
  click_node(Side::Source, "CONV_2D");
  press(Qt::CTRL | Qt::Key_P);
  window_->resize(1280, 720);
  settle();
  const CompileOptions options = window_->document().options();
  for (const auto& [title, file_menu] : {std::pair("Deutsch", "Datei"), {"简体中文", "文件"}}) {
    choose_language(title);
    EXPECT_THAT(window_->menuBar()->actions().at(0)->text(), Says(file_menu));
    EXPECT_EQ(outcome().options, options);
    EXPECT_EQ(window_->size(), QSize(1280, 720));
    click_node(Side::Source, "RESIZE_BILINEAR");
    const Message& reason = outcome().layer(pick().source).reasons.front().message;
    EXPECT_NE(translated(reason), to_qt(reason.str()));
    EXPECT_THAT(inspector_text(), Says(translated(reason)));
  }
  start();
  EXPECT_THAT(window_->menuBar()->actions().at(0)->text(), Says("文件"));
}

}  // namespace
}  // namespace telltale::desktop
