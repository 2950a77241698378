#include "arena/intake/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// Another script uses it, so it is no start; unless it can tell when it is run itself.
bool is_module(const SourceFile* file, const std::vector<const SourceFile*>& all) {
    if (!file->language->build.empty() || file->language->is_built) {
        return false;
    }
    const bool has_guard = has_pattern(file->text, R"(__name__\s*==|require\.main)");
    return file->path.filename() == "__init__.py" || std::ranges::any_of(all, [&](const SourceFile* other) {
               return (!has_guard || has_usual_name(other)) && imports(*other, *file);
           });
}

const Language* language_of(const fs::path& folder, const SourceFile& file, const host::BotView& view,
                            const std::vector<fs::path>& top, bool as_built) {
    const Binary binary = file.text.empty() ? binary_kind(folder / file.path) : Binary::none;
    const Language* without_tool = nullptr;
    for (const Language& row : languages()) {
        const bool fits = (row.binary == Binary::none ? fits_glob(file.path.filename(), row.files)
                                                      : row.binary == binary) &&
                          (!as_built || row.build.empty()) &&
                          (row.entry.empty() || has_pattern(file.text, row.entry)) &&
                          (row.project.empty() || std::ranges::any_of(top, [&](const fs::path& entry) {
                               return fits_glob(entry.filename(), row.project);
                           }));
        if (fits && (row.tool.empty() || view.has_program(std::string(row.tool)))) {
            return &row;
        }
        without_tool = fits && without_tool == nullptr ? &row : without_tool;
    }
    if (without_tool == nullptr && (binary == Binary::foreign || !shebang_of(folder / file.path).empty())) {
        return &by_itself;
    }
    return without_tool;
}

}  // namespace

std::vector<SourceFile> read_sources(const fs::path& folder, const host::BotView& view, bool as_built) {
    std::vector<fs::path> paths = tidy_files(folder);
    // The top comes first, in case there is more text than is read.
    std::ranges::stable_sort(paths, {},
                             [](const fs::path& path) { return std::distance(path.begin(), path.end()); });
    const std::vector<fs::path> top = entries_of(folder);
    std::vector<SourceFile> files;
    std::size_t budget = most_bytes_in_all;
    for (const fs::path& path : paths) {
        SourceFile& file = files.emplace_back(SourceFile{.path = path});
        if (is_source(path) || path.extension() == ".class" || !shebang_of(folder / path).empty()) {
            file.text = file_start(folder / path, std::min(budget, most_bytes_of_a_file));
            budget -= file.text.size();
        }
        if (budget > 0) {
            file.language = language_of(folder, file, view, top, as_built);
            file.is_foreign = file.language == &by_itself && file.text.empty();
        }
    }
    return files;
}

bool is_side_file(const fs::path& path) {
    return std::ranges::any_of(path, [](const fs::path& name) {
        return fits_glob(
                   name.stem(),
                   "test tests testing test[_-]* *[_-]test *[_-]tests *.test *.spec conftest setup example "
                   "examples benches .* gradlew mvnw *-wrapper *.config") ||
               has_pattern(name.stem().string(), "^Test[A-Z]|[a-z]Tests?$");
    });
}

std::vector<const SourceFile*> entry_points(const std::vector<SourceFile>& files) {
    std::vector<const SourceFile*> starts;
    for (const SourceFile& file : files) {
        if (file.language != nullptr) {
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
