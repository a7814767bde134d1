find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts PrintSupport Svg LinguistTools)
find_package(Boost 1.74 REQUIRED COMPONENTS serialization)
find_package(TBB REQUIRED)
find_package(CLI11 REQUIRED)

# libzip's own CMake package fails unless its command-line tools are installed too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)

find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)

if(CUEBOOK_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(benchmark REQUIRED)
endif()
