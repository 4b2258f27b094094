find_package(Qt6 REQUIRED COMPONENTS Test)

# Helpers that tests share are headers in support/. This target holds main() and the precompiled Qt headers.
add_library(snake_testing STATIC support/MinGwExit.cpp support/TestMain.cpp)
if(MINGW)
    target_link_options(snake_testing INTERFACE LINKER:--wrap=main,--undefined=__wrap_main)
endif()
target_include_directories(snake_testing PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(snake_testing PUBLIC Qt6::Test Qt6::Widgets Qt6::Concurrent Qt6::Sql)
target_precompile_headers(snake_testing PRIVATE <QtTest> <QtWidgets> <QtConcurrentRun> <random> <ranges>)
target_compile_definitions(snake_testing PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    DATA_TEXTS="${PROJECT_BINARY_DIR}/DataTexts.h"
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    PROGRAM="${PROJECT_BINARY_DIR}/$<IF:$<PLATFORM_ID:Darwin>,snake-game.app/Contents/MacOS/,>snake-game$<$<PLATFORM_ID:Windows>:.com>")
# Tests spend their time in the libraries, so optimising them would only slow the build.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_options(snake_testing PRIVATE ${unoptimised})
# In a unity unit, GCC takes each source for a header.
target_compile_options(snake_testing PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE= DBUS_SESSION_BUS_ADDRESS=disabled: SDL_AUDIODRIVER=dummy)

# Builds the program `directory`-tests, and makes each *Test.cpp in it a CTest entry. ARGN lists its libraries.
function(add_test_directory directory)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*Test.cpp)
    if(NOT Qt6DBus_FOUND)
        list(FILTER sources EXCLUDE REGEX "(ColourScheme|ScreenSaver)Test")
    endif()
    set(program ${directory}-tests)
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${ARGN} snake_testing)
    target_compile_options(${program} PRIVATE ${unoptimised})
    set_unity_batch_size(${program} 10)
    reuse_precompiled_headers(${program} snake_testing)
    if(snake_app IN_LIST ARGN)
        add_dependencies(${program} snake-game)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${directory}/${name} COMMAND ${program} ${name})
        set_tests_properties(${directory}/${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
        # These watch real programs against real time, so they wait for the tests that keep the processor busy.
        if(directory MATCHES "window|pads")
            set_tests_properties(${directory}/${name} PROPERTIES DEPENDS "${busy_tests}")
        endif()
    endforeach()
endfunction()

add_test_directory(model snake_model)
add_test_directory(view snake_view snake_resources)
add_test_directory(app snake_app)
add_test_directory(monkey snake_app)
# The scale is fixed for the life of a process.
foreach(scale 1.25 1.5 1.75 2)
    add_test(NAME view/RepaintTest@${scale} COMMAND view-tests RepaintTest)
    set_tests_properties(view/RepaintTest@${scale} PROPERTIES ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}" COST 1)
endforeach()
get_directory_property(busy_tests TESTS)

if(SDL2_FOUND)
    add_test_directory(pads snake_app SDL2::SDL2)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(X11)
endif()
if(X11_Xdamage_FOUND)
    add_library(snake_watching STATIC support/ScreenWatcher.cpp)
    target_link_libraries(snake_watching PRIVATE snake_model X11::X11 X11::Xdamage)
    add_test_directory(window snake_app snake_watching)
    # The longest starts first.
    set_tests_properties(window/SpeakerTest PROPERTIES COST 1)

    file(GLOB sources CONFIGURE_DEPENDS bench/*Bench.cpp)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(benchmarks PRIVATE snake_app snake_watching snake_testing)
    set_unity_batch_size(benchmarks 5)
    add_dependencies(benchmarks snake-game)
endif()

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
