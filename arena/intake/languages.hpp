// The kinds of bot that need no bot.json: one table, with a row for each. docs/reference/hand-ins.md shows
// it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/intake/file_kinds.hpp"

namespace seabattle::intake {

/// Stands for the program that the build turns out to make.
inline constexpr const char* made_program = "{made}";

/// How one kind of bot is known, built and run. Beside `made_program`, commands may have these:
///   {entry} {stem} {folder}   the file where it starts, its name without extension, and its folder
///   {script}                  for Python, that file or `-m MODULE`
///   {sources} {neighbours}    it and the files of its kind that start nothing: all, or those beside it
///   {includes}                -I for each other folder with headers
///   {class} {classpath}       for Java
///   {compiled}                for TypeScript, the script that comes of the entry
///   {project}                 the project's file
struct Language {
    std::string_view files;    ///< Shell patterns for the name of a source file.
    std::string_view entry;    ///< Found in a file where the program starts; empty if any will do.
    std::string_view project;  ///< Shell patterns for a file that the top folder must have too, or for a
                               ///< program that is made, any above the entry.
    std::string_view tool;     ///< Without this program, the next row that fits is taken, if there is one.
    std::string_view build;
    std::string_view run;
    Binary binary = Binary::none;  ///< For a row of compiled programs, which may have any name.
    bool is_built = false;         ///< Its files come of a build, so sources beside them go first.
};

/// The first row that fits a file is taken.
std::span<const Language> languages();

/// What runs such a file with no build, such as `java -jar`; nothing if there is no such thing.
std::vector<std::string> interpreter_for(const fs::path& file);

bool is_source(const fs::path& file);

/// Whether the file is, or may be meant as, part of a program in any language.
bool is_program_like(const fs::path& file);

/// Whether a program's text names the protocol's requests.
bool speaks_protocol(std::string_view text);

}  // namespace seabattle::intake
