find_package(GTest REQUIRED)

# Tests spend their time in the engine, so they are built for a quick compile.
add_compile_options(-O0)

telltale_sources(support_sources support)
add_library(telltale_test_support STATIC ${support_sources})
target_link_libraries(telltale_test_support PUBLIC telltale_engine GTest::gmock)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "TELLTALE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TELLTALE_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# Each folder of tests is one program, named after it.
foreach(folder base ir formats target npu reference simulate timing constraints passes lower schedule report pipeline
               advice firmware corpus random tosa cli)
  telltale_sources(sources ${folder})
  if(sources)
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE telltale_test_support GTest::gmock_main)
    add_test(NAME ${folder} COMMAND test-${folder} --gtest_brief=1)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 3000)
  endif()
endforeach()

if(TARGET test-cli)
  add_dependencies(test-cli telltale-cli)
endif()

if(TELLTALE_DESKTOP)
  telltale_sources(sources desktop)
  add_executable(test-desktop ${sources})
  target_link_libraries(test-desktop PRIVATE telltale_desktop telltale_test_support Qt6::Test)
  target_precompile_headers(test-desktop PRIVATE <QApplication> <QMainWindow> <QTest> <QTextBrowser> <gmock/gmock.h> <thread>)
  add_dependencies(test-desktop telltale-cli)
  add_test(NAME desktop COMMAND test-desktop --gtest_brief=1)
  set_tests_properties(desktop PROPERTIES TIMEOUT 3000)
endif()

# Debian's NumPy is installed for the system's Python, which need not be the first on the PATH.
find_program(TELLTALE_PYTHON python3 HINTS /usr/bin)
if(TELLTALE_PYTHON)
  add_test(NAME python COMMAND ${TELLTALE_PYTHON} -B -m unittest discover tests
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT TELLTALE_CLI=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/telltale-cli)
endif()
