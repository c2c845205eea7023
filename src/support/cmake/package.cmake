# `cpack` in the build folder makes a Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Othello project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two board games for two people at one terminal")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not "games", whose programs must be in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Othello and Onitama, with saved games, clocks, lessons and reviews.
Their rules are included as C++ libraries.")
include(CPack)
