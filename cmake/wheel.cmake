# What the Python wheel holds beside the modules: the program, and the libraries that a Linux system may lack.
set(folder ethosu/vela/bin)
set_target_properties(telltale-cli PROPERTIES INSTALL_RPATH "$ORIGIN")
# The older kind of search path also serves the libraries' own libraries.
target_link_options(telltale-cli PRIVATE LINKER:--disable-new-dtags)
install(TARGETS telltale-cli RUNTIME_DEPENDENCY_SET libraries DESTINATION ${folder})
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${folder}
        PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|z|gcc_s|stdc[+][+])[.]so)")
