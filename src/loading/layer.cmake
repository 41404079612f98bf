include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
embed_files(wickdelve_loading wickdelve::built_in_files ${PROJECT_SOURCE_DIR}/packs core/*.json editions/*.json)
include(${PROJECT_SOURCE_DIR}/cmake/icons.cmake)
embed_icons(wickdelve_loading ${PROJECT_SOURCE_DIR}/packs/core/art/*.json ${PROJECT_SOURCE_DIR}/packs/art.json)
