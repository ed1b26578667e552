find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
# Linking the plug-in, instead of letting Graphviz search for it, keeps a moved installation working.
find_library(DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_libgvc_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)

add_executable(telltale-layout main.cpp)
target_include_directories(telltale-layout PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(telltale-layout PRIVATE PkgConfig::Graphviz ${DOT_PLUGIN})
