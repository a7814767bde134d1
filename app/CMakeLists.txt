add_executable(cuebook)
cuebook_sources(cuebook .)
target_link_libraries(cuebook PRIVATE cuebook_ui CLI11::CLI11)
