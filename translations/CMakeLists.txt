# English is the source language; its catalogue holds only the plural forms.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    list(APPEND catalogues ${catalogue})
endforeach()
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source
add_library(pipdelve_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(pipdelve_translations PRIVATE Qt6::Core)
qt_add_resources(pipdelve_translations catalogues
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
