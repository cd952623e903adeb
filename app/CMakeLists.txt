file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(pipdelve-cli ${cli_sources})
target_link_libraries(pipdelve-cli PRIVATE pipdelve_core)
