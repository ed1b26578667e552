# What `cmake --install` installs, and the two packages that CPack makes of it. The examples, translations and tables
# are inside the programs, so they run from wherever they are unpacked.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/telltale)

install(TARGETS telltale-cli)
install(FILES ${packaging}/telltale-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/telltale-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME telltale-cli)
install(DIRECTORY resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/telltale)
install(DIRECTORY docs DESTINATION ${documents})
install(FILES README.md LICENSE DESTINATION ${documents})

if(TELLTALE_DESKTOP)
  # Graphviz keeps its layout plug-in in a folder that the loader does not search.
  set_target_properties(telltale-layout PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS telltale telltale-layout)
  install(FILES ${packaging}/telltale.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${packaging}/telltale.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${packaging}/telltale-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME telltale.xml)
  install(FILES ${packaging}/telltale.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES resources/telltale.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  # Qt and Graphviz load these while they run, so no library names them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-wqy-microhei, qt6-translations-l10n")
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_PACKAGE_NAME telltale)
set(CPACK_PACKAGE_CONTACT "The Telltale project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Model inspector and compiler for Arm Ethos-U NPUs")
set(CPACK_PACKAGE_DESCRIPTION "Shows where each operator of a model runs and why, compiles the model for an
Ethos-U55, U65 or U85, and checks the result on a built-in simulator.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
