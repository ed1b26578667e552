# Cross-builds for 64-bit Windows with Debian's MinGW-w64. Only its POSIX variant has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# One file that needs no DLL of ours, with as much stack as Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj")
