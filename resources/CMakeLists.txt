file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.yaml *.qss *.lua)
list(FILTER files EXCLUDE REGEX "^(deployment|packaging)/")
add_library(resources STATIC)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources builtin PREFIX / FILES ${files})

# The manual that F1 opens. Its pictures are apart, because they are large and seldom change.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(resources manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures} OPTIONS --no-compress)
target_sources(resources PRIVATE ${PROJECT_BINARY_DIR}/precompiled.cpp)
