cmake_minimum_required(VERSION 3.25)
project(Telltale VERSION 0.1.0 LANGUAGES CXX)

option(TELLTALE_DESKTOP "Build the desktop program, which needs Qt and Graphviz" ON)
option(TELLTALE_TESTS "Build the tests and benchmarks" ON)

include(cmake/toolchain.cmake)

add_subdirectory(engine)
add_subdirectory(app/cli)
if(TELLTALE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
