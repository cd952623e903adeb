file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(pipdelve-cli ${cli_sources})
target_link_libraries(pipdelve-cli PRIVATE pipdelve_core)

# A library, so that the tests drive the very window that ships.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pipdelve_window STATIC ${sources})
set_target_properties(pipdelve_window PROPERTIES AUTOMOC ON)
target_link_libraries(pipdelve_window PUBLIC pipdelve_widgets)
target_precompile_headers(pipdelve_window PRIVATE ${widget_headers})

add_executable(pipdelve WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(pipdelve PRIVATE pipdelve_window Qt6::Svg)
compile_by_folder(pipdelve-cli)
compile_by_folder(pipdelve_window)

# Only the editor carries the manual and the examples.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(pipdelve_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.pipdelve)
qt_add_resources(pipdelve_window examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
