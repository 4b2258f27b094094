add_source_library(snake_model BATCH_SIZE 20)
target_include_directories(snake_model PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(snake_model PUBLIC Qt6::Core)
target_precompile_headers(snake_model PRIVATE <QCoreApplication> <QDate> <QJsonObject> <QRect> <random> <ranges> <variant>)
