add_subdirectory(render)

add_library(cuebook_ui STATIC)
cuebook_sources(cuebook_ui widgets document commands export charts design timeline inspector
                import files figure maze notebook analysis help shell)
set_target_properties(cuebook_ui PROPERTIES AUTOMOC ON)
target_link_libraries(cuebook_ui PUBLIC cuebook_render Qt6::Widgets PRIVATE Qt6::Charts Qt6::PrintSupport)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(cuebook_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/style.qss)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(cuebook_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

include(${PROJECT_SOURCE_DIR}/translations/catalogues.cmake)
