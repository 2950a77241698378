#include "arena/intake/mending.hpp"

#include <algorithm>
#include <utility>

#include "arena/intake/languages.hpp"
#include "arena/intake/litter.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

using Words = std::vector<std::string>;

constexpr std::uintmax_t largest_text = 16 << 20;

void rename_if_free(const fs::path& file, const std::string& name) {
    if (std::error_code error; !fs::exists(fs::symlink_status(file.parent_path() / name, error))) {
        fs::rename(file, file.parent_path() / name, error);
        if (is_machine_failure(error)) {
            throw fs::filesystem_error("cannot rename", file, error);
        }
    }
}

void rewrite(const fs::path& file, const std::string& text) {
    const fs::perms permissions = fs::status(file).permissions();
    write_file(file, text);
    fs::permissions(file, permissions);
}

/// Its text as it should be, if it is not so.
std::optional<std::string> mended_text(const fs::path& file) {
    const bool ends_lines_strictly =
        fits_glob(file.filename(), "*.sh *.bash Makefile *.mk") || !shebang_of(file).empty();
    if ((!ends_lines_strictly && !is_source(file)) || fs::file_size(file) > largest_text) {
        return std::nullopt;
    }
    const std::string bytes = read_file(file);
    try {
        std::string text = text_of_file(bytes, "");
        // A script may carry an archive at its end.
        if (text.find('\0') != std::string::npos) {
            return std::nullopt;
        }
        text = ends_lines_strictly ? replaced(text, R"(\r\n)", "\n") : text;
        return text == bytes ? std::nullopt : std::optional(text);
    } catch (const InputError&) {
        // Its compiler may take another encoding; if not, the diagnosis says so.
        return std::nullopt;
    }
}

bool lacks_run_bit(const fs::path& file) {
    return (fs::status(file).permissions() & fs::perms::owner_exec) == fs::perms::none &&
           (!shebang_of(file).empty() || fits_glob(file.filename(), "*.sh") ||
            binary_kind(file) == Binary::native);
}

/// The bot's own program or source, where a path names it as it lay on its author's machine.
std::optional<std::string> moved_into(const host::BotView& view, const std::string& path, bool is_program) {
    if (!has_pattern(path, "^(?:[A-Za-z]:|/Users|/home|/mnt/[a-z])/") ||
        !(is_program || is_source(path) || fits_glob(path, "*.jar"))) {
        return std::nullopt;
    }
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (view.find_file("." + path.substr(slash))) {
            return "." + path.substr(slash);
        }
    }
    return std::nullopt;
}

/// A word that is meant as a path in the folder, as this system spells it.
std::string mended_path(const std::string& word, const host::BotView& view, bool is_program) {
    if (!is_utf8(word) || view.find(word)) {
        return word;
    }
    // In JSON, the \b of "src\bot.py" is a backspace.
    const std::string path = replaced(replaced(word, R"(\x08)", "/b"), R"(\\+)", "/");
    if (const std::optional<std::string> own = moved_into(view, path, is_program)) {
        return *own;
    }
    const std::string first = path.substr(0, path.find('/'));
    if (path != word && (is_program || (!first.empty() && view.find(first)))) {
        return mended_path(path, view, is_program);
    }
    const fs::path file(word);
    if (const auto folder = view.find(file.parent_path());
        folder && (file.has_extension() || file.has_parent_path())) {
        for (const fs::path& entry : entries_of(*folder)) {
            const std::string name = case_folded(composed(entry.filename().string()));
            const std::string wanted = case_folded(composed(file.filename().string()));
            if (file.is_relative() && (name == wanted || (is_program && name + ".exe" == wanted))) {
                return (file.has_parent_path() || !is_program ? file.parent_path() : ".") / entry.filename();
            }
        }
    }
    return word;
}

/// The name of an interpreter or compiler that is not here as written, but is here.
std::string mended_tool(const std::string& word, const host::BotView& view) {
    const bool is_path = word.find('/') != std::string::npos;
    if (view.has_program(word)) {
        return word;
    }
    std::string name = replaced(fs::path(word).filename().string(), R"((?i)\.exe$)", "");
    name = replaced(replaced(name, R"(^(?:py|pythonw?|python3\.\d+)$)", "python3"), "^nodejs$", "node");
    // Any other relative path is to be the bot's own.
    const bool is_a_tool = !is_path || name == "python3" || has_pattern(word, "^(?:/|[A-Za-z]:)");
    return is_a_tool && view.has_program(name) ? name : word;
}

/// What must go before a file that cannot start by itself.
Words missing_interpreter(const fs::path& file, const host::BotView& view) {
    Words shebang = shebang_of(file);
    if (shebang.empty()) {
        return interpreter_for(file);
    }
    const std::string tool = mended_tool(shebang.front(), view);
    if (std::exchange(shebang.front(), tool) != tool) {
        return shebang;
    }
    return view.has_program(tool) ? Words() : interpreter_for(file);
}

Words mended_command(Words words, const host::BotView& view) {
    if (words.empty() || words.front() == made_program) {
        return words;
    }
    if (words.size() > 2 && words[0] == "py" && words[1].starts_with("-3")) {
        words.erase(words.begin() + 1);
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
        const bool is_classpath = fits_glob(words[at - 1], "-cp -classpath --class-path");
        words[at] = is_classpath ? replaced(replaced(words[at], ";", ":"), R"(\\)", "/")
                                 : mended_path(words[at], view, false);
    }
    std::string& program = words.front();
    program = mended_tool(mended_path(program, view, true), view);
    if (program.find('/') == std::string::npos && !view.has_program(program) && view.find_file(program)) {
        program = "./" + program;
    }
    if (const auto file = program.find('/') == std::string::npos ? std::nullopt : view.find_file(program)) {
        const Words interpreter = missing_interpreter(*file, view);
        words.insert(words.begin(), interpreter.begin(), interpreter.end());
    }
    return words;
}

}  // namespace

void mend_files(const fs::path& folder) {
    for (const fs::path& entry : tidy_entries(folder)) {
        if (is_manifest(entry)) {
            rename_if_free(entry, "bot.json");
        }
    }
    for (const fs::path& name : tidy_files(folder)) {
        const fs::path file = folder / name;
        if (const std::optional<std::string> text = mended_text(file)) {
            rewrite(file, *text);
        }
        if (lacks_run_bit(file)) {
            fs::permissions(file, static_cast<fs::perms>(0111), fs::perm_options::add);
        }
    }
}

void mend_sources(const fs::path& folder) {
    for (const fs::path& name : tidy_files(folder)) {
        if (fits_glob(name, "*.txt") && (is_source(name.stem()) || fits_glob(name.stem(), "Makefile"))) {
            rename_if_free(folder / name, name.stem());
        }
    }
    mend_files(folder);
    for (const fs::path& name : tidy_files(folder)) {
        const fs::path file = folder / name;
        if (name.extension() == ".java") {
            if (const auto type =
                    captured(file_start(file, largest_text),
                             R"(^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+))")) {
                rename_if_free(file, *type + ".java");
            }
        } else if (name == "go.mod") {
            rewrite(file,
                    replaced(file_start(file, largest_text), R"(^(go \d+\.\d+)\.\d+|^toolchain .*)", "$1"));
        }
    }
}

void mend_for_older_cargo(const fs::path& folder) {
    for (const fs::path& name : tidy_files(folder)) {
        const fs::path file = folder / name;
        if (name.filename() == "Cargo.toml") {
            const std::string text = replaced(file_start(file, largest_text),
                                              R"re(^(edition\s*=\s*)"20(?:2[4-9]|3\d)")re", "$1\"2021\"");
            rewrite(file, replaced(text, R"(^resolver\s*=\s*"3")", R"(resolver = "2")"));
        } else if (name.filename() == "Cargo.lock") {
            rewrite(file, replaced(file_start(file, largest_text), "^version = 4", "version = 3"));
        }
    }
}

bool needs_mending(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && (lacks_run_bit(file) || mended_text(file));
}

store::Manifest mended(store::Manifest manifest, const host::BotView& view) {
    model::Launch launch = view.launch();
    launch.env = manifest.env;
    const host::BotView seen = view.of(launch);
    manifest.build = mended_command(std::move(manifest.build), seen);
    manifest.run = mended_command(std::move(manifest.run), seen);
    return manifest;
}

}  // namespace seabattle::intake
