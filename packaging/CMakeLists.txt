# Everything that `cmake --install` and CPack take. No installed file holds a path within it, so the tree can be moved.
include(CMakePackageConfigHelpers)

add_subdirectory(manual)
add_custom_target(product DEPENDS seabattle seabattle-bot manual)

install(TARGETS seabattle seabattle-bot)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/bots/sdk/python DESTINATION ${CMAKE_INSTALL_DATADIR}/seabattle
    REGEX "/(__pycache__|build|[^/]*\\.egg-info)$" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cluster USE_SOURCE_PERMISSIONS DESTINATION ${CMAKE_INSTALL_DATADIR}/seabattle)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/protocol/ DESTINATION ${CMAKE_INSTALL_DATADIR}/seabattle
        FILES_MATCHING PATTERN "*.json")
install(FILES seabattle@.service DESTINATION lib/systemd/system)
install(FILES nginx.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/seabattle)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/seabattle)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/seabattle)

# The SDK, as the CMake package SeaBattle.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/seabattle)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/SeaBattle)
set_target_properties(seabattle_protocol PROPERTIES EXPORT_NAME protocol)
set_target_properties(seabattle_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(seabattle_protocol PUBLIC cxx_std_20)
install(TARGETS seabattle_protocol seabattle_sdk EXPORT SeaBattleTargets INCLUDES DESTINATION ${headers})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/protocol DESTINATION ${headers} FILES_MATCHING PATTERN "*.hpp")
install(DIRECTORY ${PROJECT_SOURCE_DIR}/bots/sdk DESTINATION ${headers}/bots FILES_MATCHING PATTERN "*.hpp"
    PATTERN python EXCLUDE)
install(EXPORT SeaBattleTargets NAMESPACE SeaBattle:: DESTINATION ${package})
write_basic_package_version_file(SeaBattleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES SeaBattleConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SeaBattleConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME seabattle)
set(CPACK_PACKAGE_CONTACT "Sea Battle Arena")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays bots written in any language against each other, confined, and rates them\nwith confidence intervals. Includes five built-in bots and a C++ SDK.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.7), util-linux")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
# For the other starters, the SDK and the cluster recipes.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "python3-numpy, nodejs, default-jdk-headless, g++, cmake, nlohmann-json3-dev, parallel, slurm-client")
include(CPack)
