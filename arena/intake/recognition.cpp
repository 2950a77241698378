#include "arena/intake/recognition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

#include "arena/intake/entry_point.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/refusals.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

using Words = std::vector<std::string>;

constexpr const char* plain_project_file = "bot.csproj";
constexpr std::string_view plain_project =
    "<Project Sdk=\"Microsoft.NET.Sdk\"><PropertyGroup><OutputType>Exe</OutputType>"
    "<ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>\n";

std::string local(const fs::path& path) {
    return path.empty() ? "." : "./" + path.string();
}

/// Fills in a row of the table for one entry point.
class Reading {
public:
    Reading(const std::vector<SourceFile>& files, const SourceFile& entry) : files_(files), entry_(entry) {}

    store::Manifest manifest() const {
        store::Manifest manifest{.run = expand(entry_.language->run),
                                 .build = expand(entry_.language->build)};
        if (!entry_.project_folder.empty()) {
            manifest.build.insert(manifest.build.begin(), {"env", "-C", local(entry_.project_folder)});
        }
        if (const std::optional<fs::path> root = package_root(); root && !root->empty()) {
            manifest.env["PYTHONPATH"] = *root;
        }
        return manifest;
    }

private:
    Words expand(std::string_view command) const {
        Words words;
        for (const std::string& word : split_command(command, "")) {
            std::ranges::copy(value_of(word), std::back_inserter(words));
        }
        return words;
    }

    Words value_of(const std::string& word) const {
        const std::map<std::string, std::function<Words()>> values{
            {"{entry}", [&] { return Words{local(entry_.path)}; }},
            {"{stem}", [&] { return Words{entry_.path.stem()}; }},
            {"{folder}", [&] { return Words{local(entry_.path.parent_path())}; }},
            {"{script}", [&] { return script(); }},
            {"{sources}", [&] { return sources(false); }},
            {"{neighbours}", [&] { return sources(true); }},
            {"{includes}", [&] { return includes(); }},
            {"{class}", [&] { return Words{java_class()}; }},
            {"{classpath}", [&] { return Words{classpath()}; }},
            {"{compiled}", [&] { return Words{"ts-out" / fs::path(entry_.path).replace_extension(".js")}; }},
            {"{project}", [&] { return Words{project()}; }}};
        return values.contains(word) ? values.at(word)() : Words{word};
    }

    /// The folder that holds the Python package from which the entry point imports, such as `src`.
    std::optional<fs::path> package_root() const {
        if (!fits_glob(entry_.path.filename(), "*.py")) {
            return std::nullopt;
        }
        fs::path root;
        for (const fs::path& name : entry_.path.parent_path()) {
            if (has_pattern(entry_.text, fmt::format(R"(^[ \t]*(?:from|import)\s+{}[ .])",
                                                     literal_pattern(name.string())))) {
                return root;
            }
            root /= name;
        }
        const bool is_relative = !root.empty() && has_pattern(entry_.text, R"(^[ \t]*from\s+\.)");
        const bool is_below_src = root.has_parent_path() && *root.begin() == "src";
        return is_relative ? std::optional<fs::path>(is_below_src ? "src" : "") : std::nullopt;
    }

    Words script() const {
        const std::optional<fs::path> root = package_root();
        if (!root) {
            return {local(entry_.path)};
        }
        fs::path module = root->empty() ? entry_.path : entry_.path.lexically_relative(*root);
        return {"-m", replaced(module.replace_extension().string(), "/", ".")};
    }

    bool is_included(const SourceFile& file) const {
        const std::string name = file.path.filename();
        return std::ranges::any_of(files_, [&](const SourceFile& other) {
            return other.text.find(name) != std::string::npos &&
                   has_pattern(other.text,
                               fmt::format(R"(#\s*include\s*"(?:.*/)?{}")", literal_pattern(name)));
        });
    }

    Words sources(bool only_neighbours) const {
        // In Java any class may have a main method.
        const bool is_java = entry_.path.extension() == ".java";
        Words words{local(entry_.path)};
        for (const SourceFile& file : files_) {
            const bool is_beside = file.path.parent_path() == entry_.path.parent_path();
            if (&file != &entry_ && fits_glob(file.path.filename(), entry_.language->files) &&
                (file.language == nullptr || (is_java && file.path.filename() != entry_.path.filename())) &&
                (is_beside || !only_neighbours) && !is_side_file(file.path) &&
                file.path.filename() != "module-info.java" && words.size() < 1000 && !is_included(file)) {
                words.push_back(local(file.path));
            }
        }
        return words;
    }

    Words includes() const {
        std::set<std::string> flags;
        for (const SourceFile& file : files_) {
            if (fits_glob(file.path.filename(), "*.h *.hpp *.hh")) {
                flags.insert("-I.");
                // A header is named with or without its own folder.
                const fs::path folder = file.path.parent_path();
                if (std::distance(folder.begin(), folder.end()) <= 2) {
                    flags.insert({"-I" + local(folder), "-I" + local(folder.parent_path())});
                }
            }
        }
        return {flags.begin(), flags.end()};
    }

    std::string java_class() const {
        const std::optional<std::string> package = captured(entry_.text, R"(^\s*package\s+([\w.]+)\s*;)");
        const std::string stem = entry_.path.stem();
        const bool is_declared =
            has_pattern(entry_.text, fmt::format(R"(\b(?:class|enum|record)\s+{}\b)", literal_pattern(stem)));
        const std::optional<std::string> last_before_main =
            captured(entry_.text, R"((?s)\A.*^(?:\w+ +)*class\s+(\w+).*?\bvoid\s+main\s*\()");
        return (package ? *package + "." : "") + (is_declared ? stem : last_before_main.value_or(stem));
    }

    std::string classpath() const {
        std::string path = ".";
        std::set<std::string> resources;
        for (const SourceFile& file : files_) {
            if (const std::size_t at = file.path.string().find("src/main/resources/");
                at != std::string::npos) {
                resources.insert(":" + file.path.string().substr(0, at) + "src/main/resources");
            }
            path +=
                file.path.extension() == ".jar" && !is_side_file(file.path) ? ":" + file.path.string() : "";
        }
        return path + fmt::to_string(fmt::join(resources, ""));
    }

    std::string project() const {
        const auto found = std::ranges::find_if(files_, [&](const SourceFile& file) {
            return !file.path.has_parent_path() && fits_glob(file.path, entry_.language->project);
        });
        return found == files_.end() ? plain_project_file : local(found->path);
    }

    const std::vector<SourceFile>& files_;
    const SourceFile& entry_;
};

[[noreturn]] void ask_which(const std::vector<store::Manifest>& readings, const std::string& shown) {
    Words texts;
    for (std::size_t index = 0; index < std::min<std::size_t>(readings.size(), 4); ++index) {
        texts.push_back(printable(store::manifest_text(readings[index]), 300));
    }
    const bool builds =
        std::ranges::any_of(readings, [](const store::Manifest& one) { return !one.build.empty(); });
    throw UnfitHandIn(
        {fmt::format("{} can be read in {} ways: {}. Which is the bot? Save that as its bot.json", shown,
                     readings.size(), fmt::join(texts, " or ")),
         fmt::format("Or submit it with --run COMMAND{}", builds ? " and --build COMMAND" : "")});
}

[[noreturn]] void refuse_unrecognised(const fs::path& folder, const std::vector<SourceFile>& files,
                                      const std::string& shown) {
    Words names;
    std::string cure;
    for (const SourceFile& file : files) {
        if (names.size() < 5 && is_program_like(folder / file.path)) {
            names.push_back(printable(file.path.string(), 60));
            if (fits_glob(file.path, "*.ipynb")) {
                cure = "a notebook cannot be run, so export it as a .py script";
            } else if (is_archive(folder / file.path)) {
                cure = "hand in only the archive that holds the bot";
            } else if (is_source(file.path)) {
                cure = "there is no main function, so hand in the whole program";
            } else if (!file.path.has_extension() || fits_glob(file.path, "*.txt")) {
                cure = "give the file its language's extension, such as .py";
            }
        }
    }
    throw UnfitHandIn({fmt::format("{}: cannot tell how to start {}; {}", shown,
                                   names.empty() ? "it" : fmt::format("{}", fmt::join(names, ", ")),
                                   cure.empty() ? R"(give it a bot.json with "build" and "run")" : cure),
                       cure.empty() ? "Or submit it with --build COMMAND and --run COMMAND" : ""});
}

}  // namespace

store::Manifest recognise(const fs::path& folder, const host::BotView& view, const std::string& shown,
                          bool as_built) {
    const std::vector<SourceFile> files = read_sources(folder, view, as_built);
    std::vector<store::Manifest> readings;
    const std::vector<const SourceFile*> starts = entry_points(files);
    for (const SourceFile* entry : starts) {
        if (store::Manifest reading = Reading(files, *entry).manifest();
            std::ranges::count(readings, reading) == 0) {
            readings.push_back(std::move(reading));
        }
    }
    if (readings.empty()) {
        refuse_unrecognised(folder, files, shown);
    }
    if (readings.size() > 1) {
        ask_which(readings, shown);
    }
    if (const SourceFile& start = *starts.front(); start.lacks_tool && fits_glob(start.path, "*.ts *.kt")) {
        throw UnfitHandIn(
            {fmt::format("{} needs the compiler {}, which is not installed for bots on this machine; have "
                         "the organiser install it, or hand in what it builds",
                         printable(start.path.string(), 100), start.language->tool),
             "It must lie under /usr, or on the PATH in a folder given to --allow-read"});
    }
    // A #! line that asks for another interpreter, or for options, is meant.
    if (Words& run = readings.front().run; readings.front().build.empty() && run.size() == 2) {
        const Words shebang = shebang_of(folder / run.back());
        if (!shebang.empty() && view.has_program(shebang.front()) &&
            (shebang.size() > 1 || !run.front().starts_with(fs::path(shebang.front()).filename().string()))) {
            run.erase(run.begin());
        }
    }
    if (std::ranges::count(readings.front().build, plain_project_file) > 0) {
        write_file(folder / plain_project_file, plain_project);
        fs::permissions(folder / plain_project_file, static_cast<fs::perms>(0666));
    }
    return readings.front();
}

ProgramStamps stamp_programs(const fs::path& folder) {
    ProgramStamps stamps;
    for (const fs::path& file : tidy_files(folder)) {
        if (file.extension() == ".jar" || binary_kind(folder / file) != Binary::none) {
            stamps[file] = file_stamp(folder / file).value_or("");
        }
    }
    return stamps;
}

std::vector<std::string> command_for_made(const fs::path& folder, const ProgramStamps& before,
                                          const store::Manifest& manifest, const std::string& shown) {
    std::vector<fs::path> made;
    for (const auto& [file, stamp] : stamp_programs(folder)) {
        if (!before.contains(file) || before.at(file) != stamp) {
            made.push_back(file);
        }
    }
    prefer(made, [](const fs::path& file) { return !is_side_file(file); });
    prefer(made, [&](const fs::path& file) {
        return file_start(folder / file, 64 << 20).find("shots") != std::string::npos;
    });
    prefer(made, [](const fs::path& file) { return fits_glob(file.stem(), "bot"); });
    std::vector<store::Manifest> readings;
    for (const fs::path& file : made) {
        readings.push_back({.run = interpreter_for(folder / file), .build = manifest.build});
        // One that opens ../data was written to be run where it is built.
        const Words& build = manifest.build;
        const bool runs_there =
            build.size() > 3 && build[0] == "env" && build[1] == "-C" &&
            std::ranges::any_of(
                entries_of(folder), [text = file_start(folder / file, 64 << 20)](const fs::path& entry) {
                    return text.find(std::string(1, '\0') + "../" + entry.filename().string()) !=
                           std::string::npos;
                });
        Words& run = readings.back().run;
        run.insert(run.begin(), build.begin(), build.begin() + (runs_there ? 3 : 0));
        run.push_back(
            local(runs_there ? file.lexically_relative(fs::path(build[2]).lexically_normal()) : file));
    }
    if (readings.size() > 1) {
        ask_which(readings, shown);
    }
    return readings.empty() ? Words() : readings.front().run;
}

}  // namespace seabattle::intake
