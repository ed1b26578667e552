telltale_sources(sources .)
add_library(telltale_models STATIC ${sources})
set_target_properties(telltale_models PROPERTIES AUTOMOC ON)
target_compile_definitions(telltale_models PUBLIC QT_NO_KEYWORDS)
target_link_libraries(telltale_models PUBLIC telltale_engine Qt6::Gui)
add_dependencies(telltale_models telltale-layout)
target_precompile_headers(telltale_models PRIVATE <QCoreApplication> <QHash> <QLocale> <QPainterPath>
                          <QFileSystemWatcher> <QTimer> <QUndoStack> <QVariant> <algorithm> <condition_variable>
                          <functional> <thread> ${PROJECT_SOURCE_DIR}/engine/analysis/model_analysis.hpp)
