find_package(GTest REQUIRED)
include(GoogleTest)

# Each test is registered alone, as FOLDER.SUITE.NAME.
function(register_tests folder)
  gtest_discover_tests(test-${folder} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 3000)
endfunction()

# Tests spend their time in the engine, so they are built for a quick compile.
add_compile_options(-O0)

# A package upgrade gives system headers dates in the past. Clang would then refuse a precompiled header that Ninja keeps.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

telltale_sources(support_sources support)
add_library(telltale_test_support STATIC ${support_sources})
target_link_libraries(telltale_test_support PUBLIC telltale_engine GTest::gmock)
target_precompile_headers(telltale_test_support PRIVATE <gmock/gmock.h> <algorithm> <filesystem> <random>
                          support/compile_check.hpp support/corpus.hpp support/graph_builder.hpp)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "TELLTALE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TELLTALE_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# Each folder of tests is one program, named after it.
foreach(folder base ir formats target npu reference simulate timing cpu constraints passes lower schedule compile
               verify samples quantise edit analysis diff advice export corpus random fuzz tosa cli)
  telltale_sources(sources ${folder})
  if(folder MATCHES "random|fuzz")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    set(library telltale_generators)
  else()
    set(library telltale_test_support)
  endif()
  add_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE ${library} GTest::gmock_main)
  target_precompile_headers(test-${folder} REUSE_FROM telltale_test_support)
  register_tests(${folder})
endforeach()

add_dependencies(test-cli telltale-cli)

# The seeds are generated graphs.
telltale_sources(sources random fuzz)
list(FILTER sources EXCLUDE REGEX "(_test|_main)\\.cpp$")
add_library(telltale_generators STATIC ${sources})
target_link_libraries(telltale_generators PUBLIC telltale_test_support)
target_precompile_headers(telltale_generators REUSE_FROM telltale_test_support)
add_library(telltale_libfuzzer_main OBJECT fuzz/libfuzzer_main.cpp)
target_link_libraries(telltale_libfuzzer_main PUBLIC telltale_generators)
if(TELLTALE_FUZZ)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE telltale_libfuzzer_main -fsanitize=fuzzer)
endif()

if(TELLTALE_DESKTOP)
  telltale_sources(sources desktop)
  add_executable(test-desktop ${sources})
  target_link_libraries(test-desktop PRIVATE telltale_desktop telltale_test_support Qt6::Test)
  target_precompile_headers(test-desktop PRIVATE <QApplication> <QMainWindow> <QTest> <QTextBrowser> <gmock/gmock.h> <thread>
                            <QTableView> <QUndoStack> ${PROJECT_SOURCE_DIR}/engine/analysis/model_analysis.hpp)
  add_dependencies(test-desktop telltale-cli)
  register_tests(desktop)

  # Installing rewrites where a program looks for its libraries.
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
  add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
  add_test(NAME installed-program COMMAND ${prefix}/bin/telltale --version)
  set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(installed-program PROPERTIES FIXTURES_REQUIRED installed ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endif()

# Debian's NumPy is installed for the system's Python, which need not be the first on the PATH.
find_program(TELLTALE_PYTHON python3 HINTS /usr/bin)
if(TELLTALE_PYTHON)
  add_test(NAME python COMMAND ${TELLTALE_PYTHON} -B -m unittest discover tests
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT TELLTALE_CLI=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/telltale-cli)
endif()
