include(${PROJECT_SOURCE_DIR}/cmake/translations.cmake)

# All but main() is a library, so that tests can drive the real window.
telltale_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(telltale_desktop STATIC ${sources})
set_target_properties(telltale_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(telltale_desktop PUBLIC telltale_views)
target_precompile_headers(telltale_desktop REUSE_FROM telltale_views)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.tflite
     ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(telltale_desktop bundled PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB_RECURSE guide CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(telltale_desktop guide PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${guide})
telltale_add_translations(telltale_desktop)

add_executable(telltale main.cpp)
target_link_libraries(telltale PRIVATE telltale_desktop)
