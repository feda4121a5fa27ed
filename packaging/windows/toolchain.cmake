# Cross-compiles for 64-bit Windows with the kit in $ALBILANDE_KIT; see the script named kit.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(KIT $ENV{ALBILANDE_KIT} CACHE PATH "The folder of the cross-compiler and the libraries")
set(tools ${KIT}/host/usr/bin/x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${tools}-gcc-win32)
set(CMAKE_CXX_COMPILER ${tools}-g++-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_RC_FLAGS_INIT "--preprocessor=${tools}-cpp-win32 -DRC_INVOKED")
# The linker is the system's own, and may be too old to load this compiler's plugin.
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT -fno-use-linker-plugin)
endforeach()

set(CMAKE_FIND_ROOT_PATH ${KIT}/prefix)
set(CMAKE_PREFIX_PATH ${KIT}/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${KIT}/prefix/lib/pkgconfig:${KIT}/prefix/share/pkgconfig)

set(QT_HOST_PATH ${KIT}/host/usr CACHE PATH "Qt's tools for this machine")
set(QT_HOST_PATH_CMAKE_DIR ${QT_HOST_PATH}/lib/x86_64-linux-gnu/cmake CACHE PATH "Their packages")
