# Embeds each translations/telltale_<language>.ts in the target, and adds the target update-translations, which
# refreshes those files from the sources and writes a blank one to start a new language from.
function(telltale_add_translations target)
  set(folder ${PROJECT_SOURCE_DIR}/translations)
  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/telltale_*.ts)
  set(compiled)
  foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output} DEPENDS ${catalogue})
    list(APPEND compiled ${output})
  endforeach()
  qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

  # The engine has no Qt, and marks its sentences with text("engine", "..."). English needs only its plurals.
  set(scan Qt6::lupdate -silent -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=text -I . app engine
           models views)
  list(REMOVE_ITEM catalogues ${folder}/telltale_en.ts)
  add_custom_target(update-translations
    COMMAND ${scan} -pluralonly -ts ${folder}/telltale_en.ts
    COMMAND ${scan} -ts ${catalogues} ${PROJECT_BINARY_DIR}/telltale_blank.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
endfunction()
