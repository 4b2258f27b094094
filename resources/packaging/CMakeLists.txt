include(GNUInstallDirs)

if(SDL2_FOUND)
    set(plugins snake-sound snake-pads)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Installs the parts of Qt that the program needs beside it.
function(deploy_qt)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET snake-game FILENAME_VARIABLE script)
    else()
        qt_generate_deploy_app_script(TARGET snake-game OUTPUT_SCRIPT script)
    endif()
    install(SCRIPT ${script})
endfunction()

if(WIN32)
    include(windows/Windows.cmake)
    return()
elseif(APPLE)
    include(macos/MacOS.cmake)
    return()
endif()

# The rest is for freedesktop.org systems.
# The program lies in a directory of its own, beside its plugins and any bundled runtime. A link puts it on the path.
set(program_directory ${CMAKE_INSTALL_LIBEXECDIR}/snake-game)
install(TARGETS snake-game ${plugins} RUNTIME DESTINATION ${program_directory} LIBRARY DESTINATION ${program_directory})
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE link_target)
file(CREATE_LINK ${link_target}/snake-game/snake-game ${CMAKE_CURRENT_BINARY_DIR}/snake-game SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/snake-game TYPE BIN)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    include(BundleRuntime.cmake)
endif()
install(DIRECTORY ../manual TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

function(install_compressed file name folder)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/snake-game.6 snake-game.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS ${CMAKE_INSTALL_DOCDIR})

# The project has no address of its own, so a package names that of whoever builds it.
set(CPACK_PACKAGE_CONTACT "Snake developers <$ENV{DEBEMAIL}>")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT
     "snake-game (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog ${CMAKE_INSTALL_DOCDIR})
install(FILES ../icons/snake-game.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES snake-game.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES io.snake_game.Snake.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES snake-game.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME snake-game.xml)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/MoveToGames.cmake)
set(CPACK_PACKAGE_DESCRIPTION
"Steer the snake to the food, alone or against friends and bots, on open
boards or in mazes. Every game is kept with its replay.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_CURRENT_BINARY_DIR}/runtime)
# What Qt loads at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-noto-core, fonts-noto-cjk, hicolor-icon-theme, shared-mime-info")
# Whatever the builder's umask, everybody may enter the folders.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
