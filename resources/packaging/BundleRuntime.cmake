# A GCC that is not the system's has a newer C++ runtime than the system, so its two libraries are installed beside the
# program. Linking them statically would abort when an exception crosses Qt Concurrent.
function(find_runtime_library name output_variable)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    set(${output_variable} ${path} PARENT_SCOPE)
endfunction()

find_runtime_library(libstdc++.so.6 library)
if(library MATCHES "^(/usr)?/lib")
    return()
endif()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runtime)
foreach(name libstdc++.so.6 libgcc_s.so.1)
    find_runtime_library(${name} library)
    set(stripped ${CMAKE_CURRENT_BINARY_DIR}/runtime/${name})
    execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped} ${library} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${stripped} DESTINATION ${program_directory})
endforeach()
install(FILES gcc-runtime.txt TYPE DOC)

# Unlike DT_RUNPATH, DT_RPATH goes before LD_LIBRARY_PATH, and also serves the libraries that Qt loads.
target_link_options(snake-game PRIVATE LINKER:--disable-new-dtags)
set_target_properties(snake-game ${plugins} PROPERTIES INSTALL_RPATH $ORIGIN INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
