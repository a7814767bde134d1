# Builds every catalogue into the program, and adds the target `update_translations`.

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                       COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
    list(APPEND updates COMMAND Qt6::lupdate -I . -locations none -no-obsolete
         $<$<STREQUAL:${name},cuebook_en>:-pluralonly> app core ui -ts ${catalogue})
endforeach()
qt_add_resources(cuebook_ui catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogues})
add_custom_target(update_translations ${updates} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  COMMAND_EXPAND_LISTS VERBATIM)
