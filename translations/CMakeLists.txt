# English is the source language; its catalogue holds only the plural forms.
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/pipdelve_en.qm)
add_custom_command(OUTPUT ${catalogue}
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/pipdelve_en.ts -qm ${catalogue}
    DEPENDS pipdelve_en.ts)
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source
add_library(pipdelve_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(pipdelve_translations PRIVATE Qt6::Core)
qt_add_resources(pipdelve_translations catalogues
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
