include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(tflite_schema ${CMAKE_CURRENT_SOURCE_DIR}/formats/tflite/tflite.fbs)
add_custom_command(
  OUTPUT ${generated}/tflite_generated.h ${generated}/tflite_bfbs_generated.h
  COMMAND ${FLATC} --cpp --cpp-std c++17 --scoped-enums --gen-object-api -b --schema --bfbs-gen-embed
          -o ${generated} ${tflite_schema}
  DEPENDS ${tflite_schema})

set(schema_headers ${generated}/tflite_generated.h)
foreach(schema tosa/tosa tflite/metadata executorch/executorch)
  cmake_path(GET schema FILENAME name)
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/formats/${schema}.fbs)
  add_custom_command(
    OUTPUT ${generated}/${name}_generated.h
    COMMAND ${FLATC} --cpp --cpp-std c++17 --scoped-enums --no-warnings -o ${generated} ${path}
    DEPENDS ${path})
  list(APPEND schema_headers ${generated}/${name}_generated.h)
endforeach()
add_custom_target(generated-headers DEPENDS ${schema_headers})

# The tables of what CPU runtimes support become string literals.
foreach(table armnn-delegate-ops tflm-ops tflm-kernels tflm-instructions xnnpack-ops)
  set(path ${PROJECT_SOURCE_DIR}/resources/cpu/${table}.csv)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} rows)
  file(CONFIGURE OUTPUT ${generated}/${table}.inc CONTENT "R\"(@rows@)\"\n" @ONLY)
endforeach()

# So do the boards, each with its name.
file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*.ini)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${boards})
set(rows "")
foreach(path ${boards})
  cmake_path(GET path STEM name)
  file(READ ${path} contents)
  string(APPEND rows "{\"${name}\", R\"ini(${contents})ini\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/boards.inc CONTENT "@rows@" @ONLY)

telltale_sources(sources .)
add_library(telltale_engine STATIC ${sources} ${schema_headers})
add_dependencies(telltale_engine generated-headers)
target_include_directories(telltale_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(telltale_engine SYSTEM PUBLIC ${generated})
target_link_libraries(telltale_engine PUBLIC ${engine_libraries})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS TELLTALE_VERSION="${PROJECT_VERSION}")

# The arithmetic loops of these folders are worth vectorising, and worth optimising fully even under a sanitiser.
telltale_sources(hot_sources reference simulate npu/weights)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS
                            $<IF:$<CXX_COMPILER_ID:GNU>,-fvect-cost-model=dynamic,-O2>)

if(TELLTALE_FUZZ)
  # Tracing comparisons helps a fuzzer through the parsers, and would only slow the rest.
  target_compile_options(telltale_engine PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
  list(FILTER sources EXCLUDE REGEX "/engine/(\\./)?(formats|target)/")
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()
