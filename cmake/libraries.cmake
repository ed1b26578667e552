# Sets `engine_libraries`, and finds the schema compiler.
find_package(Threads REQUIRED)
find_program(FLATC flatc REQUIRED)

if(CMAKE_CROSSCOMPILING)
  # Debian has only zlib for MinGW, but the libraries that are all headers serve any system. They are linked into a
  # folder of their own, since the folder that they lie in also has the host's C library.
  set(headers ${PROJECT_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${headers})
  foreach(library CLI flatbuffers fmt nlohmann protozero rapidxml stb utf8cpp)
    file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
  endforeach()
  add_library(telltale_headers INTERFACE)
  target_include_directories(telltale_headers SYSTEM INTERFACE ${headers} ${headers}/utf8cpp)
  target_compile_definitions(telltale_headers INTERFACE FMT_HEADER_ONLY FLATBUFFERS_LOCALE_INDEPENDENT=0)
  set(engine_libraries telltale_headers z gdiplus shlwapi Threads::Threads)
  return()
endif()

find_package(FlatBuffers REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(compiled REQUIRED zlib libpng libturbojpeg libexif samplerate)
foreach(header CLI/CLI.hpp protozero/pbf_writer.hpp rapidxml/rapidxml.hpp stb/stb_image_resize.h)
  string(MAKE_C_IDENTIFIER ${header} name)
  find_path(folder_of_${name} ${header} REQUIRED)
endforeach()
set(engine_libraries fmt::fmt flatbuffers::flatbuffers nlohmann_json::nlohmann_json utf8cpp Threads::Threads
                     ${compiled_LINK_LIBRARIES})
