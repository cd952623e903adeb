find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(pipdelve_test_support STATIC ${support})
target_link_libraries(pipdelve_test_support PUBLIC pipdelve_window Qt6::Test rapidcheck)
target_compile_definitions(pipdelve_test_support PRIVATE
    PIPDELVE_CLI="$<TARGET_FILE:pipdelve-cli>" PIPDELVE_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(pipdelve_test_support PRIVATE <QTest> <QtWidgets> <QtConcurrentMap> <functional> <set> <variant>)
add_dependencies(pipdelve_test_support pipdelve-cli)

# One program holds every test class, because linking takes longer than most of them run.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(pipdelve-tests main.cpp ${sources})
set_target_properties(pipdelve-tests PROPERTIES AUTOMOC ON)
target_link_libraries(pipdelve-tests PRIVATE pipdelve_test_support)
target_precompile_headers(pipdelve-tests PRIVATE <QTest> <QtWidgets> <functional> <set> <variant>)

foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "_test" "" name ${name})
    add_test(NAME ${name} COMMAND pipdelve-tests ${name})
    # Under the sanitizers, the random gestures outlast Qt Test's own limit of five minutes.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1500000)
endforeach()
