cmake_minimum_required(VERSION 4.4)
project(snake-game VERSION 2.0.0 DESCRIPTION "Snake, with replays, ghosts and an autopilot" LANGUAGES CXX)

set(required_gcc_version 16)
if(MINGW)
    # There is no newer cross compiler.
    set(required_gcc_version 15)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS required_gcc_version)
    message(FATAL_ERROR "Snake requires GCC ${required_gcc_version}, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. See README.md.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
option(SNAKE_FUZZ "Link the fuzzers; the fuzz preset sets the flags that they need" OFF)
option(SNAKE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and scanning for them would double the build time and empty the unity units.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
# An installed copy finds a Qt that is not the system's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# Otherwise the build's search path has empty entries, which make the loader search the working directory.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Sql LinguistTools)

# moc runs ten times as fast without Qt's include directories. It needs only the Q_OS_ macros from there.
get_target_property(core_include_directories Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_file(SNAKE_SYSTEM_DETECTION_HEADER qsystemdetection.h PATHS ${core_include_directories} REQUIRED NO_DEFAULT_PATH
          NO_CMAKE_FIND_ROOT_PATH)
set(CMAKE_AUTOMOC_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${SNAKE_SYSTEM_DETECTION_HEADER})

# Optional: without it there is no sound and there are no gamepads.
find_package(SDL2 CONFIG QUIET)
# Optional: without it a freedesktop.org desktop is not asked about its screen saver or its colour scheme.
if(UNIX AND NOT APPLE)
    find_package(Qt6DBus CONFIG QUIET HINTS ${Qt6_DIR}/..)
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${SNAKE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wold-style-cast -Wimplicit-fallthrough $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
endif()

# -O3 takes a third longer to compile, and gains nothing in the benchmarks.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Compiles the sources of `target` in units of `batch_size` files. Larger units shorten a first build, but one must
# recompile within 15 s.
function(set_unity_batch_size target batch_size)
    if(DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        set(batch_size ${CMAKE_UNITY_BUILD_BATCH_SIZE})
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch_size})
endfunction()

# Adds the static library `target` of all sources below the current directory, less those that match EXCLUDE.
function(add_source_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "BATCH_SIZE;EXCLUDE" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    add_library(${target} STATIC ${sources})
    set_unity_batch_size(${target} ${arg_BATCH_SIZE})
endfunction()

function(reuse_precompiled_headers target source_target)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${source_target})
    endif()
endfunction()

add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
