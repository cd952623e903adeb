file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(pipdelve_core STATIC ${sources})
target_include_directories(pipdelve_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(pipdelve_core SYSTEM PRIVATE ${CLIPPER_INCLUDE_DIR} ${PCG_INCLUDE_DIR} ${QPDF_INCLUDE_DIR}
    ${LEVELDB_INCLUDE_DIR})
# Without it, qpdf's headers warn of a class of theirs that is not used here.
target_compile_definitions(pipdelve_core PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_libraries(pipdelve_core
    PUBLIC Qt6::Gui Qt6::Concurrent pipdelve_resources pipdelve_translations
    PRIVATE Qt6::Svg QuaZip::QuaZip PNG::PNG ${CLIPPER_LIBRARY} ${QPDF_LIBRARY} ${LEVELDB_LIBRARY})
target_precompile_headers(pipdelve_core PRIVATE
    <QCoreApplication> <QFile> <QJsonArray> <QJsonObject> <QPainter> <QRegularExpression>
    <algorithm> <functional> <map> <memory> <optional> <set> <variant> <vector>)
compile_by_folder(pipdelve_core)
if(PIPDELVE_FUZZ)
    target_compile_options(pipdelve_core PRIVATE -fsanitize=fuzzer-no-link)
endif()
