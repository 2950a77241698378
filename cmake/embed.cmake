# Script behind seabattle_embed: writes OUTPUT, which defines FUNCTION over the files in FOLDER.
file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER files EXCLUDE REGEX "(^|/)(\\.|__pycache__|node_modules)|\\.png$")
set(entries "")
foreach(file IN LISTS files)
    file(READ ${FOLDER}/${file} hex HEX)
    file(SIZE ${FOLDER}/${file} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${file}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"arena/support/embedded.hpp\"
namespace seabattle {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
}
")
