cmake_minimum_required(VERSION 3.22)
project(Pipdelve VERSION 0.1.0 LANGUAGES CXX)

option(PIPDELVE_TESTS "Build the tests" ON)
option(PIPDELVE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness is what ccache needs to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools PrintSupport Svg Widgets)
find_package(QuaZip-Qt6 REQUIRED)
find_package(PNG REQUIRED)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS PIPDELVE_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${PIPDELVE_WERROR}>:/WX>)
else()
    # Fused multiply-add would make a seed give different maps on different processors.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers
        $<$<BOOL:${PIPDELVE_WERROR}>:-Werror>)
endif()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
if(PIPDELVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
