#include <QApplication>
#include <QDir>
#include <QHelpEvent>
#include <QJsonDocument>
#include <QLabel>
#include <QProcess>
#include <QToolTip>
#include <QXmlStreamReader>

#include "engine/base/files.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/tools.hpp"

namespace telltale::desktop {
namespace {

/// Every tensor of the model has the name, and one operator is on the CPU, so that findings quote it too.
class HostileNames : public Window {
 protected:
  HostileNames() {
    test::GraphBuilder builder;
    const TensorId convolved = builder.conv2d(test::hostile_name, builder.input({1, 9, 9, 4}), 8, {3, 3});
    const TensorId resized = builder.op(OpKind::ResizeBilinear, {convolved, builder.indices({27, 27})},
                                        builder.like(convolved, test::hostile_name, Shape{1, 27, 27, 8}), Resize{});
    Model model = builder.finish({builder.conv2d(test::hostile_name, resized, 8, {3, 3})});
    for (TensorPtr& tensor : model.graphs[0].tensors) {
      Tensor renamed = *tensor;
      renamed.name = test::hostile_name;
      tensor = std::make_shared<const Tensor>(std::move(renamed));
    }
    write_file(scratch("model.tflite").toStdString(), write_tflite(model));
    open(scratch("model.tflite"));
  }

  /// What the tooltip at that point reads, once its markup has been interpreted.
  static QString tooltip_at(QWidget& widget, QPointF point) {
    QHelpEvent help(QEvent::ToolTip, point.toPoint(), widget.mapToGlobal(point.toPoint()));
    QCoreApplication::sendEvent(&widget, &help);
    QTextDocument shown;
    shown.setHtml(QToolTip::text());
    return shown.toPlainText();
  }

  QByteArray exported(const QString& command, const char* file) {
    run_command(command);
    answer_with_file(scratch(file));
    return contents_of(scratch(file));
  }

  const QString name_ = one_line(test::hostile_name);
};

/// The text of every element, or nothing if it is not well-formed.
QString text_of_xml(const QByteArray& file, QStringList& elements) {
  QString words;
  QXmlStreamReader reader(file);
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement) elements << reader.name().toString();
    if (reader.isCharacters()) words += reader.text();
  }
  return reader.hasError() ? QString() : words;
}

TEST_F(HostileNames, StayTextInEveryPanelAndTooltip) {
  press(Qt::CTRL | Qt::Key_Return);
  EXPECT_THAT(inspector_text(), Says(name_));
  for (const QLabel* label : window_->findChildren<QLabel*>())
    EXPECT_TRUE(label->textFormat() == Qt::PlainText || !label->text().contains("<script>"));
  press(Qt::CTRL | Qt::Key_U);
  settle();
  click_node(Side::Source, "CONV_2D");
  EXPECT_THAT(inspector_text(), Says('\n' + name_ + '\n'));
  EXPECT_EQ(node(Side::Source, "CONV_2D").lines.at(0).words, name_);
  Canvas& graph = canvas(Side::Source);
  EXPECT_THAT(tooltip_at(graph, graph.to_widget(node(Side::Source, "CONV_2D").box.center())), Says(name_));
  press(Qt::ALT | Qt::Key_1);
  settle();
  QWidget& chart = *named<QAbstractScrollArea>("Layer chart").viewport();
  EXPECT_THAT(tooltip_at(chart, QRectF(chart.rect()).center()), Says(name_));

  for (const auto& [key, table] : {std::pair(Qt::Key_1, "Layers"), {Qt::Key_4, "Constraints"}}) {
    press(Qt::ALT | key);
    auto& view = named<TableView>(table);
    const int column = column_named(view.table_model(), "Name");
    EXPECT_THAT(tooltip_at(*view.viewport(), view.visualRect(view.model()->index(0, column)).center()), Says(name_))
        << table;
    const CsvTable copied = read_csv(view.table_model().to_csv().toStdString());
    ASSERT_EQ(copied.rows.size(), view.model()->rowCount()) << table;
    const QString cell = to_qt(copied.words(copied.rows.at(0), copied.columns.at(column)));
    EXPECT_TRUE(cell.endsWith(name_) && !cell.startsWith('=')) << cell.toStdString();
  }
  press(Qt::ALT | Qt::Key_2);
  QWidget& map = named<QWidget>("Memory map");
  QString seen;
  for (int y = 0; y < map.height(); y += 10) seen += tooltip_at(map, QPointF(map.width() / 2.0, y));
  EXPECT_THAT(seen, Says(name_));
  type(named<QWidget>("Search"), "<script>");
  EXPECT_EQ(window_->selection().hits().size(), 3);
  QToolTip::hideText();
}

TEST_F(HostileNames, StayTextInEveryExport) {
  QStringList elements;
  EXPECT_THAT(text_of_xml(exported("export graph", "graph.svg"), elements), Says("=1+1 \"q\""));
  EXPECT_THAT(text_of_xml(exported("export debug database", "debug.xml"), elements),
              Says("<script>alert(1)</script> ]]> */"));
  EXPECT_FALSE(elements.contains("script"));

  QTextDocument page;
  page.setHtml(exported("export constraint", "report.html"));
  EXPECT_THAT(page.toPlainText(), Says("]]> */ ?\?/ #error"));
  EXPECT_TRUE(contents_of(scratch("report.html")).contains("&#60;script&#62;alert(1)"));
  EXPECT_FALSE(contents_of(scratch("report.html")).contains("<script>alert"));
  EXPECT_FALSE(exported("export constraint", "report.md").contains(" <script>alert"));
  EXPECT_TRUE(QJsonDocument::fromJson(exported("export constraint", "report.json")).toJson().contains("模型"));
  for (const auto& [command, file] : {std::pair("export constraint", "report.csv"), {"export layers", "layers.csv"}}) {
    const CsvTable table = read_csv(exported(command, file).toStdString());
    ASSERT_EQ(table.rows.size(), 3) << file;
    for (const std::string& column : table.columns)
      EXPECT_FALSE(table.words(table.rows[0], column).starts_with('=')) << file;
  }
  EXPECT_TRUE(exported("export runtime", "info.pb").contains(test::hostile_name));

  QDir().mkdir(scratch("folder"));
  exported("export explorer", "folder");
  for (const char* file : {"folder/model_placement.json", "folder/model_cycles.json"})
    EXPECT_TRUE(QJsonDocument::fromJson(contents_of(scratch(file))).isObject()) << file;
  press(Qt::CTRL | Qt::Key_E);
  settle();
  click_button("Export");
  answer_with_file(scratch("folder"));
  REQUIRE_TOOL("cc");
  EXPECT_EQ(QProcess::execute("cc", {"-fsyntax-only", "-Wall", "-Werror", scratch("folder/model_model.c")}), 0);
}

}  // namespace
}  // namespace telltale::desktop
