seabattle_library(support seabattle_protocol fmt::fmt Boost::headers)
target_link_libraries(seabattle_support PRIVATE ICU::i18n ICU::uc PkgConfig::sodium)
