function(cuebook_test_program target)
    add_executable(${target})
    cuebook_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE cuebook_ui Qt6::Charts Qt6::Test)
    target_compile_definitions(${target} PRIVATE
        CUEBOOK_PROGRAM="$<TARGET_FILE:cuebook>" CUEBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_dependencies(${target} cuebook)
endfunction()

# The plain dense rules: the oracle for the fast kernels, and the benchmarks' baseline. As a
# baseline they get every help that the compiler can give on this processor.
add_library(cuebook_oracle STATIC)
cuebook_sources(cuebook_oracle oracle)
if(NOT MSVC)
    target_compile_options(cuebook_oracle PRIVATE -O3 -march=native -ffp-contract=fast -fopenmp-simd)
endif()

# One program holds every suite. A file `x_test.cpp` is the suite `x`.
cuebook_test_program(cuebook_tests support core app ui)
target_link_libraries(cuebook_tests PRIVATE cuebook_oracle)
target_compile_definitions(cuebook_tests PRIVATE CUEBOOK_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
set_target_properties(cuebook_tests PROPERTIES AUTOMOC ON)
if(NOT MSVC)
    target_compile_options(cuebook_tests PRIVATE -O0) # They compile three times as fast.
endif()
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
foreach(path IN LISTS suites)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" suite ${path})
    add_test(NAME ${suite} COMMAND cuebook_tests ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
endforeach()

# Any compiler checks the fuzzer's source. Only Clang, in the `fuzz` preset, links it.
add_library(cuebook_fuzz_targets OBJECT)
cuebook_sources(cuebook_fuzz_targets fuzz)
target_link_libraries(cuebook_fuzz_targets PUBLIC cuebook_core)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(cuebook_fuzz)
    target_link_libraries(cuebook_fuzz PRIVATE cuebook_fuzz_targets)
    target_link_options(cuebook_fuzz PRIVATE -fsanitize=fuzzer)
endif()

cuebook_test_program(cuebook_benchmarks benchmarks)
target_sources(cuebook_benchmarks PRIVATE support/driver.cpp)
target_link_libraries(cuebook_benchmarks PRIVATE cuebook_oracle benchmark::benchmark)
if(CUEBOOK_SANITIZE)
    set_target_properties(cuebook_benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Each header as the first and only thing in a file. A folder's single unit would hide what it lacks.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/app/*.h ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/ui/*.h *.h)
add_library(cuebook_headers OBJECT EXCLUDE_FROM_ALL)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT headers/${header}.cpp CONTENT "#include \"${header}\"\n")
    target_sources(cuebook_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp)
endforeach()
set_target_properties(cuebook_headers PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(cuebook_headers PRIVATE CUEBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cuebook_headers PRIVATE cuebook_ui Qt6::Charts Qt6::Test)
if(NOT MSVC)
    target_compile_options(cuebook_headers PRIVATE -O0)
endif()
