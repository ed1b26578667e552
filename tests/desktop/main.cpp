#include <QApplication>

#include <gtest/gtest.h>

#include "app/desktop/application.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  QLocale::setDefault(QLocale(QLocale::English));
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QApplication application(argc, argv);
  telltale::desktop::set_up_application();
  return RUN_ALL_TESTS();
}
