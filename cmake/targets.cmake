# Fused multiply-add would make a seed's games depend on the processor.
add_compile_options(-ffp-contract=off)
# Warnings cost time, and are for those who change the code.
if(SEABATTLE_WERROR OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
else()
    add_compile_options(-w)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 sees overlapping copies in plain std::string code.
    add_compile_options(-Wno-restrict)
endif()
if(SEABATTLE_WERROR)
    add_compile_options(-Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # With paths taken from the checkout's root, a fresh clone finds what another has compiled.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

set(SEABATTLE_SEARCH_LIBRARIES "inference|priors|shooters|placers|skill")

# Gives TARGET, of the library NAME, the preset's sanitizers. The other targets keep the flags that they have
# without any, so that ccache compiles them once for all presets.
function(seabattle_sanitize target name)
    if(SEABATTLE_SANITIZE AND name MATCHES "^(${SEABATTLE_SANITIZE_LIBRARIES})$")
        # As in a Debug build, since optimising instrumented code takes longer than running the tests.
        set(level -O0)
        if(name MATCHES "^(${SEABATTLE_SEARCH_LIBRARIES}|protocol)$")
            set(level -O1)
        endif()
        target_compile_options(${target} PRIVATE -fsanitize=${SEABATTLE_SANITIZE} -fno-sanitize-recover=all
                               -fno-omit-frame-pointer -UNDEBUG -g1 $<$<CONFIG:Release>:${level}>)
        target_compile_definitions(${target} PRIVATE SEABATTLE_SANITIZED)
        target_link_options(${target} PUBLIC -fsanitize=${SEABATTLE_SANITIZE})
    endif()
endfunction()

# Makes the sources of the current folder into seabattle_NAME, linked to the remaining arguments. Or, as in
# `FOLDERS a b/* LINK c`, those of the folders that are named.
function(seabattle_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
    set(patterns *.cpp)
    if(arg_FOLDERS)
        list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(seabattle_${name} STATIC ${sources})
    target_include_directories(seabattle_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(seabattle_${name} PUBLIC ${arg_UNPARSED_ARGUMENTS} ${arg_LINK})
    if(name MATCHES "^(${SEABATTLE_SEARCH_LIBRARIES})$")
        # Unoptimised, the bots' search would overrun its clock.
        target_compile_options(seabattle_${name} PRIVATE $<$<CONFIG:Debug>:-O1>)
    elseif(name STREQUAL protocol)
        # Every move of every test goes through it.
        target_compile_options(seabattle_${name} PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O2>)
    elseif(name MATCHES "^(commands|contest)$")
        # These do a little for each match or request, and nothing for each move.
        target_compile_options(seabattle_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    else()
        # -O3 is for the search. Elsewhere it only costs time to compile.
        target_compile_options(seabattle_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
    endif()
    seabattle_sanitize(seabattle_${name} ${name})
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(seabattle_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Compiles the files under FOLDER into TARGET, as `std::span<const EmbeddedFile> seabattle::FUNCTION()`.
# The remaining arguments are those files, if the build makes them.
function(seabattle_embed target function folder)
    set(files ${ARGN})
    if(NOT files)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    endif()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DFUNCTION=${function} -DOUTPUT=${output}
                -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        VERBATIM)
    # A target of its own: with a generated source, TARGET would not compile until all that it links is built.
    add_library(${function} OBJECT ${output})
    target_include_directories(${function} PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${function} PROPERTIES UNITY_BUILD OFF)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${function}>)
endfunction()

# The same for FEATURE/web, as FEATURE_web_files(). The remaining arguments name its page, and the scripts and styles
# that esbuild bundles with all that they import.
function(seabattle_embed_web target feature)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS report/web/* ${feature}/web/*)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${feature}_web)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE outputs)
    add_custom_command(
        OUTPUT ${outputs}
        COMMAND ${ESBUILD} ${ARGN} --bundle --format=esm --charset=utf8 --loader:.html=copy --log-level=warning
                --outdir=${folder}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${feature}/web
        DEPENDS ${sources}
        VERBATIM)
    seabattle_embed(${target} ${feature}_web_files ${folder} ${outputs})
endfunction()
