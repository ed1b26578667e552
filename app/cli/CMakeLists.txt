telltale_sources(sources .)
add_executable(telltale-cli ${sources})
target_compile_options(telltale-cli PRIVATE -O1)
target_link_libraries(telltale-cli PRIVATE telltale_engine)
