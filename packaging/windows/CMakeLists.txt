# Gives a program its icon, its version and the manifest.
function(albilande_describe program description)
  configure_file(program.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()

albilande_describe(albilande "Albilande")
albilande_describe(albilande-cli "Albilande's command line")

install(TARGETS albilande albilande-cli)
