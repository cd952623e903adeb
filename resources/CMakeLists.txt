file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.tsv *.json *.svg)
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source
add_library(pipdelve_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(pipdelve_resources PRIVATE Qt6::Core)
qt_add_resources(pipdelve_resources data PREFIX / FILES ${files})
