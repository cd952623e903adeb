find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# What needs no window.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(pipdelve_test_support STATIC ${support})
target_link_libraries(pipdelve_test_support PUBLIC pipdelve_core Qt6::Test Qt6::Svg rapidcheck)
target_compile_definitions(pipdelve_test_support PRIVATE
    PIPDELVE_CLI="$<TARGET_FILE:pipdelve-cli>" PIPDELVE_SOURCE="${PROJECT_SOURCE_DIR}")
compile_by_folder(pipdelve_test_support)

file(GLOB driving CONFIGURE_DEPENDS driving/*.cpp driving/*.h)
add_library(pipdelve_driving STATIC ${driving})
target_link_libraries(pipdelve_driving PUBLIC pipdelve_test_support pipdelve_window)
find_package(Cups REQUIRED)
target_link_libraries(pipdelve_driving PRIVATE Cups::Cups)

set(PIPDELVE_SUITES "[^/]+" CACHE STRING "The suites to build, as a regular expression")

# A program holds many test classes, because linking takes longer than most of them run.
function(add_suites target library)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources INCLUDE REGEX "/(${PIPDELVE_SUITES})_test\\.cpp$")
    add_executable(${target} main.cpp ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE ${library} Qt6::Widgets)
    target_precompile_headers(${target} PRIVATE <QTest> ${widget_headers})
    add_dependencies(${target} pipdelve-cli)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        string(REPLACE "_test" "" name ${name})
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${target} TIMEOUT 3600)
    endforeach()
    # A test's own speed does not matter, and optimising it is a third of the whole build.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()
add_suites(pipdelve-core-tests pipdelve_test_support core/*_test.cpp)
target_link_libraries(pipdelve-core-tests PRIVATE ${LEVELDB_LIBRARY})
add_suites(pipdelve-window-tests pipdelve_driving app/*_test.cpp widgets/*_test.cpp)
# The longest starts first, or it would run alone at the end.
if(TEST gestures)
    set_tests_properties(gestures PROPERTIES COST 1000)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
    add_executable(pipdelve-bench ${sources})
    target_link_libraries(pipdelve-bench PRIVATE pipdelve_driving)
    add_dependencies(pipdelve-bench pipdelve pipdelve-cli)
    compile_by_folder(pipdelve-bench)
    add_test(NAME kills COMMAND pipdelve-bench --only kills --kills 8)
endif()

if(PIPDELVE_FUZZ)
    add_executable(pipdelve-fuzz fuzz/main.cpp)
    target_link_libraries(pipdelve-fuzz PRIVATE pipdelve_test_support)
    target_link_options(pipdelve-fuzz PRIVATE -fsanitize=fuzzer)
endif()
