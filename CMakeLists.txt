cmake_minimum_required(VERSION 3.25)
project(Cuebook VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A lab notebook for conditioning experiments")

set(CUEBOOK_PRERELEASE dev) # Empty in a release.

option(CUEBOOK_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(CUEBOOK_ASSERTIONS "Check the standard library's preconditions, such as indices" OFF)
set(CUEBOOK_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
option(CUEBOOK_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(packaging/dependencies.cmake)
include(packaging/targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/install.cmake)
if(CUEBOOK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
