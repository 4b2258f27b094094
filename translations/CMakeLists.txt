file(GLOB catalogues CONFIGURE_DEPENDS snake_*.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../app/*.cpp ../app/*.h ../model/*.cpp ../model/*.h ../view/*.cpp ../view/*.h)
qt_add_translations(snake_resources
    TS_FILES ${catalogues}
    QM_FILES_OUTPUT_VARIABLE compiled
    SOURCES ${sources} ${PROJECT_BINARY_DIR}/DataTexts.h
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent)

add_library(snake_catalogues STATIC)
target_link_libraries(snake_catalogues PRIVATE Qt6::Core)
qt_add_resources(snake_catalogues catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --threshold 0)
target_link_libraries(snake_resources INTERFACE snake_catalogues)
