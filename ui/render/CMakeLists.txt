# Paints plots and pages. It needs QtGui but not Widgets, so figures export with no display.
add_library(cuebook_render STATIC)
cuebook_sources(cuebook_render .)
target_link_libraries(cuebook_render PUBLIC cuebook_core Qt6::Gui PRIVATE Qt6::Svg)

file(GLOB fonts ${PROJECT_SOURCE_DIR}/resources/fonts/*.ttf)
qt_add_resources(cuebook_render fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 OPTIONS --no-compress FILES ${fonts})
set_target_properties(cuebook_render PROPERTIES AUTOMOC ON)
