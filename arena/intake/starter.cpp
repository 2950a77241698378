#include "arena/intake/starter.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <map>

#include "arena/intake/names.hpp"
#include "arena/intake/packing.hpp"
#include "arena/support/embedded.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle {
std::span<const EmbeddedFile> starter_files();
std::span<const EmbeddedFile> python_package_files();
}  // namespace seabattle

namespace seabattle::intake {
namespace {

std::string starter_language(const std::string& given) {
    static const std::map<std::string, std::string> spellings{
        {"python", "python"}, {"py", "python"},       {"javascript", "javascript"},
        {"js", "javascript"}, {"node", "javascript"}, {"cpp", "cpp"},
        {"c++", "cpp"},       {"java", "java"},       {"numpy", "numpy"}};
    const auto found = spellings.find(lower_case(given));
    if (found == spellings.end()) {
        throw InputError(fmt::format(
            "there is no starter for \"{}\" (there are python, javascript, cpp, java and numpy){}",
            printable(given, 40), did_you_mean(given, {"python", "javascript", "cpp", "java", "numpy"})));
    }
    return found->second;
}

/// The starters' READMEs call their folder and their bot `my-bot`.
std::string readme_for(std::string text, const std::string& folder) {
    const auto replace = [&](std::string_view from, const std::string& to) {
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
            text.replace(at, from.size(), to);
        }
    };
    replace("--name my-bot", "--name " + legal_name(folder));
    replace("./my-bot", shell_quoted("./" + folder));
    return text;
}

/// By path.
std::map<std::string, std::string_view> files_of_starter(const std::string& language) {
    std::map<std::string, std::string_view> files;
    for (const EmbeddedFile& file : starter_files()) {
        // What a build left in the source tree lies deeper, or has no extension.
        if (const fs::path path = file.path;
            (path.parent_path() == language || path.parent_path() == "common") && path.has_extension()) {
            files[path.filename()] = file.content;
        }
    }
    // A submitted bot sees no package that its author has installed.
    for (const EmbeddedFile& file :
         language == "numpy" ? python_package_files() : std::span<const EmbeddedFile>()) {
        files["seabattle/" + std::string(file.path)] = file.content;
    }
    return files;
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

}  // namespace

std::string write_starter(const std::string& language_given, const fs::path& folder) {
    std::string language = starter_language(language_given);
    make_empty_folder(folder);
    for (const auto& [path, content] : files_of_starter(language)) {
        fs::create_directories((folder / path).parent_path());
        write_file(folder / path, path.ends_with(".md")
                                      ? readme_for(std::string(content), fs::canonical(folder).filename())
                                      : std::string(content));
    }
    return language;
}

std::string starter_zip(const std::string& language_given) {
    ZipWriter zip("my-bot");
    for (const auto& [path, content] : files_of_starter(starter_language(language_given))) {
        zip.add_file(path, content);
    }
    return zip.finish();
}

}  // namespace seabattle::intake
