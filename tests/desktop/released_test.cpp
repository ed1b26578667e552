#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/desktop/arguments.hpp"
#include "models/settings/preferences.hpp"
#include "tests/desktop/driver.hpp"

namespace telltale::desktop {
namespace {

QString released(const std::string& name) {
  return QString::fromStdString(test::source_path("tests/data/released/758802c/" + name));
}

TEST(Released, OptionsOfTheWindowAreAllThere) {
  const QString help = parse_arguments({"telltale", "--help"})->reply;
  const QStringList options = QString(contents_of(released("interface.txt"))).split('\n').filter("option telltale ");
  EXPECT_EQ(options.size(), 14);
  for (const QString& line : options) EXPECT_THAT(help, Says(line.section(' ', -1) + ' '));
}

TEST(Released, PreferencesMigrateWhole) {
  const test::ScratchFolder folder;
  const QString saved = QString::fromStdString(folder / "preferences.json");
  ASSERT_TRUE(Preferences::load(released("preferences.json")).save(saved));
  const QJsonObject before = QJsonDocument::fromJson(contents_of(released("preferences.json"))).object();
  const QJsonObject after = QJsonDocument::fromJson(contents_of(saved)).object();
  EXPECT_GT(before.size(), 10);
  // Docked panels are gone, and nodes that the user left as they were now have one line.
  const QStringList migrated{"format_version", "graph", "panel_layout"};
  for (const QString& key : before.keys())
    EXPECT_EQ(after[key] == before[key], !migrated.contains(key)) << key.toStdString();
  EXPECT_EQ(Preferences::load(saved).graph_style, DiagramStyle());
}

TEST(Released, ChoicesAboutTheGraphAndOddPathsSurviveTheMigration) {
  const test::ScratchFolder folder;
  const QString path = QString::fromStdString(folder / "preferences.json");
  write_text(path, R"({"format_version": 1, "graph": {"names": true, "attributes": false, "left_to_right": true},
                       "recent": [{"path": "/models/100%41 größe.tflite"}]})");
  ASSERT_TRUE(Preferences::load(path).save(path));
  const Preferences preferences = Preferences::load(path);
  EXPECT_EQ(preferences.graph_style, (DiagramStyle{.names = true, .left_to_right = true}));
  EXPECT_EQ(preferences.recent.at(0).path, "/models/100%41 größe.tflite");
}

}  // namespace
}  // namespace telltale::desktop
