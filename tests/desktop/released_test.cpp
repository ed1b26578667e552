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

TEST(Released, PreferencesOpenWhole) {
  const test::ScratchFolder folder;
  const QString saved = QString::fromStdString(folder / "preferences.json");
  ASSERT_TRUE(Preferences::load(released("preferences.json")).save(saved));
  const QJsonObject before = QJsonDocument::fromJson(contents_of(released("preferences.json"))).object();
  const QJsonObject after = QJsonDocument::fromJson(contents_of(saved)).object();
  EXPECT_GT(before.size(), 10);
  for (const QString& key : before.keys()) EXPECT_TRUE(after[key] == before[key]) << key.toStdString();
}

}  // namespace
}  // namespace telltale::desktop
