find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
# Linking the plug-in, instead of letting Graphviz search for it, keeps a moved installation working.
find_library(DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_libgvc_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)

telltale_sources(sources .)
add_library(telltale_models STATIC ${sources})
set_target_properties(telltale_models PROPERTIES AUTOMOC ON)
target_compile_definitions(telltale_models PUBLIC QT_NO_KEYWORDS)
target_link_libraries(telltale_models PUBLIC telltale_engine Qt6::Gui PRIVATE PkgConfig::Graphviz ${DOT_PLUGIN})
target_precompile_headers(telltale_models PRIVATE <QCoreApplication> <QHash> <QLocale> <QPainterPath>
                          <QFileSystemWatcher> <QTimer> <QUndoStack> <QVariant> <algorithm> <condition_variable>
                          <functional> <thread> ${PROJECT_SOURCE_DIR}/engine/analysis/model_analysis.hpp)
