#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <cwctype>

#include "arena/cli/command.hpp"
#include "arena/store/manifest.hpp"
#include "arena/support/embedded.hpp"
#include "arena/support/files.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle {
std::span<const EmbeddedFile> starter_files();
}

namespace seabattle::cli {
namespace {

std::string starter_language(const std::string& given) {
    static const std::map<std::string, std::string> spellings{
        {"python", "python"}, {"py", "python"},       {"javascript", "javascript"},
        {"js", "javascript"}, {"node", "javascript"}, {"cpp", "cpp"},
        {"c++", "cpp"},       {"java", "java"}};
    const auto found = spellings.find(lower_case(given));
    if (found == spellings.end()) {
        throw InputError(
            fmt::format("there is no starter for \"{}\" (there are python, javascript, cpp and java){}",
                        printable(given, 40), did_you_mean(given, {"python", "javascript", "cpp", "java"})));
    }
    return found->second;
}

/// A name that `submit` takes, as near to the folder's as can be.
std::string name_after_folder(std::string_view folder) {
    std::string name;
    for (int length = 0; length < 64 && !folder.empty(); ++length) {
        const char32_t character = take_character(folder).value_or('-');
        if (iswalnum_l(character, unicode_locale()) != 0) {
            append_character(name, character);
        } else if (!name.empty()) {
            name += character == '_' || character == '.' ? static_cast<char>(character) : '-';
        }
    }
    return name.empty() ? "my-bot" : name;
}

/// The starters' READMEs call their folder and their bot `my-bot`.
std::string readme_for(std::string text, const std::string& folder) {
    const auto replace = [&](std::string_view from, const std::string& to) {
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
            text.replace(at, from.size(), to);
        }
    };
    replace("--name my-bot", "--name " + name_after_folder(folder));
    replace("./my-bot", store::shell_quoted("./" + folder));
    return text;
}

void make_empty_folder(const fs::path& folder) {
    std::error_code error;
    const std::string shown = printable(folder.string());
    if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        throw InputError(shown + " is there already, and is not an empty folder; choose a new name");
    }
    fs::create_directories(folder, error);
    if (error || access(folder.c_str(), W_OK) != 0) {
        throw InputError(fmt::format("cannot write the folder {}: {}", shown,
                                     error ? error.message() : std::strerror(errno)));
    }
}

int write_starter(const Arguments& arguments) {
    const std::string language = starter_language(arguments.operands[0]);
    const fs::path folder = arguments.operands[1];
    make_empty_folder(folder);
    for (const EmbeddedFile& file : starter_files()) {
        // What a build left in the source tree lies deeper, or has no extension.
        if (const fs::path path = file.path; path.parent_path() == language && path.has_extension()) {
            const std::string content(file.content);
            write_file(folder / path.filename(), path.extension() == ".md"
                                                     ? readme_for(content, fs::canonical(folder).filename())
                                                     : content);
        }
    }
    // Without a slash, a folder could be taken for a level or a submitted bot.
    const fs::path named = folder.has_parent_path() || folder == "." ? folder : "." / folder;
    print(fmt::format(
        "Wrote a {0} bot to {1}. Next:\n  seabattle check {1}\n  seabattle run {1} easy medium hard\n",
        language, printable(store::shell_quoted(named.string()))));
    return exit_done;
}

}  // namespace

Command new_command() {
    return {"new",
            "Write a starter bot",
            {"LANGUAGE DIR", "python, javascript, cpp or java, and a new folder", 2, 2},
            {},
            write_starter};
}

}  // namespace seabattle::cli
