find_package(FlatBuffers REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip zlib)
pkg_check_modules(media REQUIRED libpng libturbojpeg libexif samplerate)
find_path(stb_headers stb/stb_image_resize.h REQUIRED)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(tflite_schema ${CMAKE_CURRENT_SOURCE_DIR}/formats/tflite/tflite.fbs)
add_custom_command(
  OUTPUT ${generated}/tflite_generated.h ${generated}/tflite_bfbs_generated.h
  COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums --gen-object-api -b --schema --bfbs-gen-embed
          -o ${generated} ${tflite_schema}
  DEPENDS ${tflite_schema})

set(tosa_schema ${CMAKE_CURRENT_SOURCE_DIR}/formats/tosa/tosa.fbs)
add_custom_command(
  OUTPUT ${generated}/tosa_generated.h
  COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums --no-warnings -o ${generated} ${tosa_schema}
  DEPENDS ${tosa_schema})

set(metadata_schema ${CMAKE_CURRENT_SOURCE_DIR}/formats/tflite/metadata.fbs)
add_custom_command(
  OUTPUT ${generated}/metadata_generated.h
  COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums -o ${generated} ${metadata_schema}
  DEPENDS ${metadata_schema})

add_custom_target(generated-headers
                  DEPENDS ${generated}/tflite_generated.h ${generated}/tosa_generated.h ${generated}/metadata_generated.h)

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
add_library(telltale_engine STATIC ${sources} ${generated}/tflite_generated.h ${generated}/tosa_generated.h)
add_dependencies(telltale_engine generated-headers)
target_include_directories(telltale_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(telltale_engine SYSTEM PUBLIC ${generated})
target_link_libraries(telltale_engine PUBLIC fmt::fmt flatbuffers::flatbuffers nlohmann_json::nlohmann_json
                                             Threads::Threads)
target_link_libraries(telltale_engine PRIVATE pugixml::pugixml PkgConfig::minizip utf8cpp ${media_LINK_LIBRARIES})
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
