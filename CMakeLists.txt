cmake_minimum_required(VERSION 3.22)
project(Pipdelve VERSION 1.0.0 LANGUAGES CXX)

option(PIPDELVE_TESTS "Build the tests" ON)
option(PIPDELVE_UNITY "Compile each folder as one unit" ON)
option(PIPDELVE_FUZZ "Build the fuzzer, which needs Clang" OFF)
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
find_path(QPDF_INCLUDE_DIR qpdf/QPDF.hh REQUIRED)
find_library(QPDF_LIBRARY qpdf REQUIRED)
find_path(LEVELDB_INCLUDE_DIR leveldb/db.h REQUIRED)
find_library(LEVELDB_LIBRARY leveldb REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS PIPDELVE_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${PIPDELVE_WERROR}>:/WX>)
else()
    # Fused multiply-add would make a seed give different maps on different processors.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers
        $<$<BOOL:${PIPDELVE_WERROR}>:-Werror>)
    # GCC's manual warns that its sanitizers make this one report what is not so.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
        add_compile_options(-Wno-maybe-uninitialized)
    endif()
    # Clang reports what libstdc++ 12 uses of its own deprecated functions.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()

# Most of a compiler's time goes on Qt's headers, so the files of one folder are compiled as one unit. Their
# file-local names must therefore differ.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PIPDELVE_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${source})
        get_filename_component(folder ${folder} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Not all of <QtWidgets>: on Windows that brings in windows.h, whose macros `near` and `far` are names of ours.
set(widget_headers <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QJsonObject> <QLabel> <QLineEdit>
    <QListWidget> <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <functional> <map> <set> <variant>)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)
if(PIPDELVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
