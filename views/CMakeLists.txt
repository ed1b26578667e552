telltale_sources(sources .)
add_library(telltale_views STATIC ${sources})
set_target_properties(telltale_views PROPERTIES AUTOMOC ON)
target_link_libraries(telltale_views PUBLIC telltale_models Qt6::Widgets Qt6::Charts Qt6::Svg)
target_precompile_headers(
  telltale_views PRIVATE <QAbstractButton> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMouseEvent> <QPainter>
  <QPainterPath> <QTextBrowser> <QFileSystemWatcher> <QLineEdit> <QMainWindow> <QMenu> <QTableView> <QTimer> <QToolButton>
  <QUndoStack> <algorithm> <condition_variable> <functional> <thread> ${PROJECT_SOURCE_DIR}/engine/analysis/model_analysis.hpp)
