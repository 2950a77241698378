#include "arena/intake/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "arena/intake/litter.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::intake {
namespace {

constexpr std::size_t most_bytes_of_a_file = 1 << 20;
constexpr std::size_t most_bytes_in_all = 32 << 20;
constexpr std::size_t most_weighed = 200;

/// A file with a #! line and no known extension, or a program for another system, is tried as it is.
constexpr Language by_itself{.run = "{entry}"};

bool has_usual_name(const SourceFile* file) {
    return fits_glob(file->path.stem(), "main __main__ index run app program");
}

int depth_of(const SourceFile* file) {
    return static_cast<int>(std::ranges::count_if(
        file->path.parent_path(), [](const fs::path& name) { return !fits_glob(name, "src"); }));
}

bool imports(const SourceFile& importer, const SourceFile& module) {
    const std::string stem = literal_pattern(module.path.stem().string());
    return &importer != &module && importer.language == module.language &&
           importer.text.find(module.path.stem().string()) != std::string::npos &&
           has_pattern(
               importer.text,
               fmt::format(
                   R"(^[ \t]*(?:from|import)\s[^#\n]*\b{0}\b|\b(?:require\w*|source|use)\b.*["'/ ]{0}\b|\bfrom\s*["'].*/{0}\b)",
                   stem));
}

/// A name that the importer's own folder has is not this file's, as in a library that lies beside the bot.
bool is_shadowed(const SourceFile& module, const SourceFile& importer,
                 const std::vector<const SourceFile*>& all) {
    const fs::path namesake = importer.path.parent_path() / module.path.filename();
    return namesake != module.path && namesake != importer.path &&
           std::ranges::count(all, namesake, &SourceFile::path) > 0;
}

/// Another script uses it, so it is no start; unless it can tell when it is run itself.
bool is_module(const SourceFile* file, const std::vector<const SourceFile*>& all) {
    if (!file->language->entry.empty() || file->language->is_built) {
        return false;
    }
    const bool has_guard = has_pattern(file->text, R"(__name__\s*==|require\.main)");
    return file->path.filename() == "__init__.py" || std::ranges::any_of(all, [&](const SourceFile* other) {
               return (!has_guard || has_usual_name(other)) && imports(*other, *file) &&
                      !is_shadowed(*file, *other, all);
           });
}

/// Finds the row of the table for each file of a folder.
class LanguageFinder {
public:
    LanguageFinder(const fs::path& folder, const std::vector<fs::path>& paths, const host::BotView& view,
                   bool as_built)
        : folder_(folder), view_(view), as_built_(as_built) {
        for (const Language& row : languages()) {
            for (const fs::path& path : row.project.empty() ? std::vector<fs::path>() : paths) {
                if (fits_glob(path.filename(), row.project)) {
                    project_folders_[&row].insert(path.parent_path());
                }
            }
        }
    }

    void fill_in(SourceFile& file) {
        const Binary binary =
            file.text.empty() && !is_source(file.path) ? binary_kind(folder_ / file.path) : Binary::none;
        for (const Language& row : languages()) {
            const bool fits = (row.binary == Binary::none ? fits_glob(file.path.filename(), row.files)
                                                          : row.binary == binary) &&
                              (!as_built_ || row.build.empty()) &&
                              (row.entry.empty() || has_pattern(file.text, row.entry));
            const std::optional<fs::path> project = fits ? project_folder(row, file.path) : std::nullopt;
            if (project && (file.language == nullptr || (file.lacks_tool && has_tool(row)))) {
                file.language = &row;
                file.lacks_tool = !has_tool(row);
                file.project_folder = *project;
            }
        }
        if (file.language == nullptr &&
            (binary == Binary::foreign || !shebang_of(folder_ / file.path).empty())) {
            file.language = &by_itself;
            file.is_foreign = file.text.empty();
        }
    }

private:
    /// The highest folder above the file that has the row's project file. Empty for the top, or if it needs
    /// none.
    std::optional<fs::path> project_folder(const Language& row, const fs::path& file) {
        const std::set<fs::path>& folders = project_folders_[&row];
        if (row.project.empty() || folders.contains("")) {
            return "";
        }
        fs::path folder;
        for (const fs::path& name : row.run == made_program && !has_top_project() ? file.parent_path() : "") {
            folder /= name;
            if (folders.contains(folder)) {
                return folder;
            }
        }
        return std::nullopt;
    }

    bool has_top_project() const {
        return std::ranges::any_of(project_folders_, [](const auto& row) { return row.second.contains(""); });
    }

    bool has_tool(const Language& row) {
        const auto [known, is_new] = tools_.try_emplace(row.tool, true);
        known->second =
            is_new && !row.tool.empty() ? view_.has_program(std::string(row.tool)) : known->second;
        return known->second;
    }

    const fs::path& folder_;
    const host::BotView& view_;
    bool as_built_;
    std::map<const Language*, std::set<fs::path>> project_folders_;
    std::map<std::string_view, bool> tools_;
};

bool is_javascript(const SourceFile* file) {
    return file->language->tool == "node" && speaks_protocol(file->text);
}

/// Gradle's usual jar lacks Kotlin's library, which takes more than this.
bool holds_runtime(const SourceFile* file) {
    return file->language->is_built && file->bytes > 500'000;
}

bool is_test_script(const SourceFile& file) {
    return file.language->entry.empty() && !file.language->is_built && is_side_file(file.path) &&
           !speaks_protocol(file.text);
}

/// Every starter has it, whatever its language.
bool is_practice_script(const SourceFile& file) {
    return file.path.filename() == "practice.py" && file.text.find("--against") != std::string::npos;
}

/// A library, or part of a tool that builds or tests the bot.
bool is_tools_file(const fs::path& path) {
    return fits_glob(
        path.filename(),
        "gradlew mvnw *-wrapper.jar *.config.js *.config.[cm]js *.config.ts *.d.ts junit*.jar hamcrest*.jar "
        "opentest4j*.jar apiguardian*.jar mockito*.jar testng*.jar");
}

}  // namespace

std::vector<SourceFile> read_sources(const fs::path& folder, const host::BotView& view, bool as_built) {
    std::vector<fs::path> paths = tidy_files(folder);
    // The top comes first, in case there is more text than is read.
    std::ranges::stable_sort(paths, {},
                             [](const fs::path& path) { return std::distance(path.begin(), path.end()); });
    LanguageFinder finder(folder, paths, view, as_built);
    std::vector<SourceFile> files;
    std::size_t budget = most_bytes_in_all;
    for (const fs::path& path : paths) {
        SourceFile& file = files.emplace_back(SourceFile{.path = path});
        if (is_source(path) || path.extension() == ".class" || !shebang_of(folder / path).empty()) {
            file.text = file_start(folder / path, std::min(budget, most_bytes_of_a_file));
            budget -= file.text.size();
        }
        std::error_code ignored;
        file.bytes = path.extension() == ".jar" ? fs::file_size(folder / path, ignored) : 0;
        if (budget > 0 && !is_tools_file(path) && !is_practice_script(file)) {
            finder.fill_in(file);
        }
    }
    return files;
}

bool is_side_file(const fs::path& path) {
    return std::ranges::any_of(path, [](const fs::path& name) {
        const std::string stem = name.stem();
        return fits_glob(
                   stem,
                   "test tests testing test[_-]* *[_-]test *[_-]tests *.test *.spec conftest setup example "
                   "examples benches .* gradlew mvnw *-wrapper *.config") ||
               (stem.find("Test") != std::string::npos && has_pattern(stem, "^Test[A-Z]|[a-z]Tests?$"));
    });
}

std::vector<const SourceFile*> entry_points(const std::vector<SourceFile>& files) {
    std::vector<const SourceFile*> starts;
    const bool has_own_source = std::ranges::any_of(
        files, [](const SourceFile& file) { return is_source(file.path) && !is_side_file(file.path); });
    for (const SourceFile& file : files) {
        // Beside the bot's own source, a test or a library is never the bot, even if nothing else can start.
        const bool is_library = fits_glob(file.path, "lib/*.jar libs/*.jar */lib/*.jar");
        if (file.language != nullptr && starts.size() < 10 * most_weighed &&
            !(has_own_source && (is_library || is_test_script(file)))) {
            starts.push_back(&file);
        }
    }
    prefer(starts, [](const SourceFile* file) { return !is_side_file(file->path); });
    prefer(starts, [](const SourceFile* file) { return !file->is_foreign; });
    starts.resize(std::min(starts.size(), most_weighed));
    const std::vector<const SourceFile*> all = starts;
    prefer(starts, [&](const SourceFile* file) { return !is_module(file, all); });

    // A start may be thin, with the protocol in a file that starts nothing.
    const std::vector<const SourceFile*> rivals = starts;
    std::vector<const SourceFile*> speakers;
    for (const SourceFile& file : files) {
        if (!is_side_file(file.path) && speaks_protocol(file.text)) {
            speakers.push_back(&file);
        }
    }
    const auto speaks_itself = [&](const SourceFile* file) { return std::ranges::count(speakers, file) > 0; };
    prefer(starts, [&](const SourceFile* file) {
        const Language& language = *file->language;
        return language.is_built || speaks_itself(file) ||
               std::ranges::any_of(speakers, [&](const SourceFile* other) {
                   return std::ranges::count(rivals, other) == 0 &&
                          (fits_glob(other->path.filename(), language.files) ||
                           (!language.build.empty() && fits_glob(other->path.filename(), "*.h *.hpp")));
               });
    });
    // What has been built from TypeScript or Kotlin may be stale, and runs only where their compilers are
    // missing.
    const auto is_built_from = [](const SourceFile* script, const SourceFile* source) {
        return script->language->tool == "node" && source->language->tool == "tsc" &&
               script->path.stem() == source->path.stem();
    };
    prefer(starts, [&](const SourceFile* file) {
        return std::ranges::none_of(starts, [&](const SourceFile* other) {
            return !other->lacks_tool && is_built_from(file, other);
        });
    });
    prefer(starts, [&](const SourceFile* file) {
        return fits_glob(file->path, "*.ts") ? std::ranges::none_of(starts, is_javascript)
                                             : !(file->lacks_tool && fits_glob(file->path, "*.kt")) ||
                                                   std::ranges::none_of(starts, holds_runtime);
    });
    prefer(starts, [](const SourceFile* file) { return !file->language->is_built; });
    prefer(starts, [](const SourceFile* file) { return !file->language->project.empty(); });
    prefer(starts, [](const SourceFile* file) {
        return has_pattern(
                   file->text,
                   R"((?i)stdin|\binput\(|\bcin\b|System\.in\b|Console\.(?:In|Read)|scanf|\bread\b)") ||
               (has_usual_name(file) && !speaks_protocol(file->text));
    });
    int least_depth = 64;
    for (const SourceFile* file : starts) {
        least_depth = std::min(least_depth, depth_of(file));
    }
    prefer(starts, [&](const SourceFile* file) { return depth_of(file) == least_depth; });
    if (std::ranges::count_if(starts, speaks_itself) < 2) {
        prefer(starts, [](const SourceFile* file) {
            return has_usual_name(file) || fits_glob(file->path.stem(), "bot");
        });
        prefer(starts, speaks_itself);
    }
    return starts;
}

}  // namespace seabattle::intake
