# The libraries whose Debian sources have no build of their own for Windows.
cmake_minimum_required(VERSION 3.22)
project(PlainC LANGUAGES C)

set(zlib ${KIT}/work/zlib)
file(GLOB sources ${zlib}/*.c)
add_library(z ${sources})

set(libcsv ${KIT}/work/libcsv)
add_library(csv ${libcsv}/libcsv.c)

set(giflib ${KIT}/work/giflib)
set(sources dgif_lib egif_lib gif_err gif_hash gifalloc openbsd-reallocarray quantize)
list(TRANSFORM sources REPLACE ".+" "${giflib}/\\0.c")
add_library(gif ${sources})

install(TARGETS z csv gif)
install(FILES ${zlib}/zlib.h ${zlib}/zconf.h ${libcsv}/csv.h ${giflib}/gif_lib.h TYPE INCLUDE)

# pkg-config will not find libxlsxwriter without it.
file(WRITE ${PROJECT_BINARY_DIR}/zlib.pc "Name: zlib\nDescription: zlib\nVersion: 1\nLibs: -lz\n")
install(FILES ${PROJECT_BINARY_DIR}/zlib.pc DESTINATION lib/pkgconfig)
