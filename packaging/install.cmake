# What `cmake --install` puts where, and the packages that CPack makes of it.

# Those of the latest release, so that building a package again gives the same files.
set(release_date 2027-01-02)
set(release_time "Sat, 02 Jan 2027 00:00:00 +0000")
set(CPACK_PACKAGE_CONTACT "Cuebook maintainers <maintainers@cuebook.invalid>" CACHE STRING
    "The package's maintainer, as Name <address>")

set(staged ${PROJECT_BINARY_DIR}/packaging)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/cuebook)

# Libraries from another prefix, such as conda's, must still be found once it is installed.
set_target_properties(cuebook PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS cuebook)
install(FILES README.md CHANGELOG.md CITATION.cff DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})

file(READ packaging/linux/copyright copyright)
foreach(part IN ITEMS fonts phenomena photometry)
    file(READ resources/${part}/LICENSE terms)
    string(APPEND copyright "\n---- ${part} ----\n\n${terms}")
endforeach()
file(WRITE ${staged}/copyright "${copyright}")
install(FILES ${staged}/copyright DESTINATION ${documents})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(name IN ITEMS cuebook.1 changelog org.cuebook.Cuebook.metainfo.xml)
        configure_file(packaging/linux/${name} ${staged}/${name} @ONLY)
    endforeach()
    execute_process(COMMAND gzip -9nf cuebook.1 changelog WORKING_DIRECTORY ${staged}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${staged}/cuebook.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${staged}/changelog.gz DESTINATION ${documents})
    install(FILES ${staged}/org.cuebook.Cuebook.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES packaging/linux/cuebook.desktop DESTINATION ${data}/applications)
    install(FILES packaging/linux/cuebook.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/icons/cuebook.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME cuebook)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "lab notebook for conditioning experiments")
set(CPACK_PACKAGE_DESCRIPTION [[
Draw a conditioning protocol on a timeline, and watch temporal-difference,
Rescorla-Wagner and other learning rules respond as you edit it. Fit the
models to behaviour or photometry, and export figures for papers. The same
program runs without a display, for scripts and clusters.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded by name, so dpkg-shlibdeps cannot see them: Qt's own translations, and the symbols that
# the built-in font lacks.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_SOURCE_GENERATOR TXZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME cuebook-${CUEBOOK_VERSION})
string(REPLACE - ~ CPACK_DEBIAN_PACKAGE_VERSION ${CUEBOOK_VERSION}) # Sorts before the release.
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" root ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(build[^/]*|\\.git|\\.cache|CMakeUserPresets\\.json)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
