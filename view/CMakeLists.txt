add_source_library(snake_view BATCH_SIZE 16)
target_link_libraries(snake_view PUBLIC snake_model Qt6::Widgets)
target_precompile_headers(snake_view PRIVATE
    <QBoxLayout> <QCoreApplication> <QLabel> <QPainter> <QPushButton> <QTimer> <QtEvents> <random> <ranges>)
