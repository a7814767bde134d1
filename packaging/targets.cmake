# What all of Cuebook's targets have in common.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

if(NOT MSVC)
    # Without fused multiply-adds, the processor does not change a result's last digit.
    add_compile_options(-ffp-contract=off -fno-trapping-math)
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Wno-psabi)
    if(CUEBOOK_SANITIZE)
        add_compile_options(-fsanitize=${CUEBOOK_SANITIZE} -fno-sanitize-recover=all)
        add_link_options(-fsanitize=${CUEBOOK_SANITIZE})
    endif()
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CUEBOOK_WARNINGS_AS_ERRORS})
string(JOIN - CUEBOOK_VERSION ${PROJECT_VERSION} ${CUEBOOK_PRERELEASE})
add_compile_definitions(QT_NO_KEYWORDS CUEBOOK_VERSION="${CUEBOOK_VERSION}")
if(CUEBOOK_ASSERTIONS)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
include_directories(${PROJECT_SOURCE_DIR})

add_custom_target(cuebook_layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake
    COMMENT "Checking what each folder includes" VERBATIM)

# Gives a target every source in and below the named folders. Where the preset asks for it, each
# folder compiles as one unit, so Qt's headers are parsed once per folder and not once per file.
function(cuebook_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} unit)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()
