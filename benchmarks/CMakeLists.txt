find_package(benchmark REQUIRED)

add_executable(kernel-speed kernels.cpp)
target_link_libraries(kernel-speed PRIVATE telltale_test_support benchmark::benchmark_main)

add_executable(speed-cases speed_cases.cpp)
target_link_libraries(speed-cases PRIVATE telltale_test_support)

add_executable(schedule-quality schedule_quality.cpp)
target_link_libraries(schedule-quality PRIVATE telltale_test_support)

if(TELLTALE_DESKTOP)
  add_executable(window-speed window_speed.cpp)
  target_link_libraries(window-speed PRIVATE telltale_desktop telltale_test_support)
endif()
