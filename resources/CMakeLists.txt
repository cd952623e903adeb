file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.tsv *.json *.svg)
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source
add_library(pipdelve_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(pipdelve_resources PRIVATE Qt6::Core)
qt_add_resources(pipdelve_resources data PREFIX / FILES ${files})

# The book face goes into the programs, from the machine that builds them.
set(fonts)
foreach(pair regular:R bold:RB italic:RI bold-italic:RBI)
    string(REPLACE ":" ";" pair ${pair})
    list(GET pair 0 face)
    list(GET pair 1 code)
    find_file(FONT_${code} LinLibertine_${code}.otf REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES opentype/linux-libertine linux-libertine libertine)
    set_source_files_properties(${FONT_${code}} PROPERTIES QT_RESOURCE_ALIAS ${face}.otf)
    list(APPEND fonts ${FONT_${code}})
endforeach()
qt_add_resources(pipdelve_resources fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})
