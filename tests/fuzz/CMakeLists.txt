foreach(name CodeFuzzer FileFuzzer LevelFuzzer ReplayFuzzer)
    if(SNAKE_FUZZ)
        add_executable(${name} ${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        # The lint preset checks these, so that they keep up with the code.
        add_library(${name} OBJECT ${name}.cpp)
        set_unity_batch_size(${name} 0)
    endif()
    target_link_libraries(${name} PRIVATE snake_model)
endforeach()

# Without the rest of the app, which would take long to instrument.
target_link_libraries(FileFuzzer PRIVATE Qt6::Gui)
if(SNAKE_FUZZ)
    target_sources(FileFuzzer PRIVATE ../../app/platform/Files.cpp ../../app/platform/JsonFile.cpp ../../app/platform/SharedFiles.cpp)
endif()
