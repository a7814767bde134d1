# No GUI: of Qt, only QtCore.
add_library(cuebook_core STATIC)
cuebook_sources(cuebook_core base protocol learning learning/rules maze simulation project analysis plot
                import export storage examples api)
add_dependencies(cuebook_core cuebook_layers)
target_include_directories(cuebook_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${XLSXWRITER_INCLUDE_DIR})
target_link_libraries(cuebook_core
    PUBLIC Qt6::Core TBB::tbb
    PRIVATE Boost::serialization PkgConfig::zip PkgConfig::nlopt ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
qt_add_resources(cuebook_core data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/phenomena/experiments.json
                       ${PROJECT_SOURCE_DIR}/resources/photometry/means.csv)

if(CUEBOOK_SANITIZE STREQUAL thread)
    set_source_files_properties(base/thread_pool.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()

if(NOT MSVC)
    target_compile_options(cuebook_core PRIVATE -fno-math-errno) # So that square roots vectorise.
endif()
