add_source_library(snake_app BATCH_SIZE 9 EXCLUDE "/app/(main\\.cpp|plugins/[^/]*)$")
target_link_libraries(snake_app PUBLIC snake_view snake_resources Qt6::Concurrent Qt6::Sql)
if(Qt6DBus_FOUND)
    target_link_libraries(snake_app PUBLIC Qt6::DBus)
endif()

# Little time is spent here. Optimising for size halves this code, and compiles a third faster.
target_compile_options(snake_app PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Os>)
target_compile_definitions(snake_app PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(snake_app PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QDialog> <QDir> <QJsonObject> <QLabel> <QMainWindow>
    <QFutureWatcher> <QPainter> <QtConcurrentRun> <QPushButton> <QThread> <QTimer> <QtEvents> <random> <ranges>)

add_executable(snake-game WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(snake-game PRIVATE snake_app)
set_target_properties(snake-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A Windows program has either a window or a terminal. Asked for "snake-game", a terminal finds the .com first.
if(WIN32)
    add_executable(snake-game-console main.cpp)
    target_link_libraries(snake-game-console PRIVATE snake_app)
    set_target_properties(snake-game-console PROPERTIES OUTPUT_NAME snake-game SUFFIX .com PDB_NAME snake-game-console
                                                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(snake-game snake-game-console)
endif()

# Heavy libraries live in plugins, which are loaded after the first frame.
function(add_plugin name source)
    add_library(${name} MODULE plugins/${source})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE Qt6::Core ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(snake-game ${name})
endfunction()

if(SDL2_FOUND)
    add_plugin(snake-pads SdlPads.cpp SDL2::SDL2)
    add_plugin(snake-sound SdlSpeaker.cpp SDL2::SDL2)
endif()
