#include "arena/intake/hand_in.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/url/pct_string_view.hpp>
#include <set>
#include <utility>

#include "arena/intake/build.hpp"
#include "arena/intake/languages.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/unpacking.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr int most_nested_archives = 4;

fs::path clone_repository(const host::Job& job, const std::string& url, const std::string& shown,
                          const fs::path& scratch) {
    if (!url.starts_with("file://")) {
        throw InputError(fmt::format(
            "{} is not on this machine, and the arena uses no network; clone it, and name the folder",
            printable(url)));
    }
    const fs::path clone = scratch / "clone";
    fs::create_directory(clone);
    try {
        run_build(job, {.command = {"git", "clone", "--quiet", "--depth", "1", url, "."}, .folder = clone},
                  true);
    } catch (const NotPlayable& failure) {
        const std::string said = failure.build_output;
        throw InputError(fmt::format("cannot clone {}: {}", shown,
                                     printable(captured(said, "^fatal: (.*)").value_or(failure.what()))));
    }
    if (tidy_entries(clone).empty()) {
        throw InputError("its repository has no commit on the branch that HEAD names; push to that branch");
    }
    return clone;
}

/// Its settings and hooks are its author's, and git must not act on them.
fs::path clone_bare_repository(const host::Job& job, const fs::path& repository, const fs::path& scratch) {
    const fs::path copy = scratch / "repository";
    const std::string shown = printable(plain_name(repository));
    store::copy_bot_folder(repository, shown, copy, false, [](const fs::path& entry) {
        return !fits_glob(*entry.begin(), "HEAD objects refs packed-refs shallow") || entry == "objects/info";
    });
    fs::create_directories(copy / "refs");
    if (has_pattern(file_start(repository / "config", 1 << 16), R"((?i)^\s*objectformat\s*=\s*sha256)")) {
        write_file(copy / "config",
                   "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n");
    }
    return clone_repository(job, "file://" + replaced(copy.string(), "%", "%25"), shown, scratch);
}

/// Git refuses to read another user's repository, for the same reason.
fs::path clone_url(const host::Job& job, const std::string& url, const std::string& shown,
                   const fs::path& scratch) {
    const std::string written = captured(url, "^file://(/.*)").value_or("");
    const auto escaped = boost::urls::make_pct_string_view(written);
    const fs::path path = escaped ? escaped->decode() : written;
    for (const fs::path& repository : {path / ".git", path}) {
        if (struct stat folder{}; !path.empty() && is_bare_repository(repository) &&
                                  stat(repository.c_str(), &folder) == 0 && folder.st_uid != geteuid()) {
            return clone_bare_repository(job, repository, scratch);
        }
    }
    return clone_repository(job, url, shown, scratch);
}

bool holds_only_documents(const fs::path& entry) {
    return is_document(entry) || (fs::is_directory(fs::symlink_status(entry)) &&
                                  std::ranges::all_of(tidy_files(entry), is_document));
}

/// Whether a project's own text names something that lies beside its folder.
bool uses_neighbour(const fs::path& project, const std::vector<fs::path>& entries) {
    constexpr std::size_t most_files = 200;
    std::string names;
    for (const fs::path& entry : std::span(entries).first(std::min(entries.size(), most_files))) {
        if (entry != project && !fs::exists(project / entry.filename())) {
            names += (names.empty() ? "" : "|") + literal_pattern(entry.filename().string());
        }
    }
    std::vector<fs::path> files = names.empty() ? std::vector<fs::path>() : tidy_files(project);
    std::erase_if(files, [](const fs::path& file) {
        return !is_source(file) && !fits_glob(file.filename(), "Makefile CMakeLists.txt");
    });
    files.resize(std::min(files.size(), most_files));
    return std::ranges::any_of(files, [&](const fs::path& file) {
        return has_pattern(file_start(project / file, 1 << 20),
                           fmt::format(R"(\.\./(?:{0})\b|["'](?:\./)?(?:{0})[/"'])", names));
    });
}

/// A tree that is walked once, however many of its folders only wrap the next.
class Tree {
public:
    explicit Tree(fs::path top) : top_(std::move(top)), files_(tidy_files(top_)) {
        for (const fs::path& file : files_) {
            if (is_manifest(file)) {
                manifests_.push_back(top_ / file);
            }
        }
    }

    std::vector<fs::path> manifests_below(const fs::path& folder) const {
        std::vector<fs::path> below = manifests_;
        std::erase_if(below, [start = (folder / "").string()](const fs::path& file) {
            return !file.native().starts_with(start);
        });
        return below;
    }

    bool is_holder(const fs::path& entry) {
        for (const fs::path& file : std::exchange(files_, {})) {
            fs::path folder = file.parent_path();
            if (!folder.empty() && !holders_.contains(top_ / folder) && is_program_like(top_ / file)) {
                while (!folder.empty() && holders_.insert(top_ / folder).second) {
                    folder = folder.parent_path();
                }
            }
        }
        return holders_.contains(entry) || (!fs::is_symlink(entry) && holds_program(entry));
    }

private:
    fs::path top_;
    std::vector<fs::path> files_;  ///< Those that have not been looked into.
    std::vector<fs::path> manifests_;
    std::set<std::string> holders_;  ///< The folders that have a program somewhere below.
};

/// The one thing in a folder that is the whole bot, if there is such a thing.
std::optional<fs::path> wrapped_in(const fs::path& folder, Tree& tree) {
    const std::vector<fs::path> entries = tidy_entries(folder);
    if (std::ranges::any_of(entries, is_manifest)) {
        return std::nullopt;
    }
    if (const std::vector<fs::path> manifests = tree.manifests_below(folder); manifests.size() == 1) {
        return manifests.front().parent_path();
    }
    std::vector<fs::path> holders = entries;
    std::erase_if(holders, [&](const fs::path& entry) { return !tree.is_holder(entry); });
    // An archive beside a folder has most likely been unpacked into it.
    if (!std::ranges::all_of(holders, is_archive)) {
        std::erase_if(holders, is_archive);
    }
    if (holders.size() != 1) {
        return std::nullopt;
    }
    const fs::path inner = holders.front();
    const std::vector<fs::path> inside = entries_of(inner);
    const auto has = [&](std::string_view names) {
        return std::ranges::any_of(inside,
                                   [&](const fs::path& entry) { return fits_glob(entry.filename(), names); });
    };
    // Data or a project's file beside it would be lost.
    const bool stands_alone = (has("Makefile CMakeLists.txt Cargo.toml go.mod *.csproj package.json") &&
                               !uses_neighbour(inner, entries)) ||
                              std::ranges::all_of(entries, [&](const fs::path& entry) {
                                  return entry == inner || (!fs::is_symlink(entry) && is_archive(entry)) ||
                                         holds_only_documents(entry);
                              });
    const bool is_wrapper = fs::is_directory(inner) && stands_alone && !has("__init__.py __main__.py");
    return is_wrapper || is_archive(inner) ? std::optional(inner) : std::nullopt;
}

/// Whether the organiser's commands reach into a folder, which then is no wrapper.
bool is_mentioned(const HandIn& hand_in, const fs::path& name) {
    const auto mentions = [&](const std::string& word) {
        return has_pattern(word,
                           fmt::format(R"((?:^|[ :=]|\./){}(?:$|[/.:]))", literal_pattern(name.string())));
    };
    return std::ranges::any_of(hand_in.run, mentions) || std::ranges::any_of(hand_in.build, mentions);
}

}  // namespace

std::string plain_name(const fs::path& path) {
    const fs::path whole = is_git_url(path) ? (path / "").parent_path() : normal_path(path);
    if (whole.filename() == "bot.json" || whole.filename() == ".git") {
        return plain_name(whole.parent_path());
    }
    std::error_code ignored;
    const bool is_folder = is_git_url(path) || fs::is_directory(path, ignored);
    return is_folder && whole.extension() != ".git" ? whole.filename().string() : stem_of(whole);
}

bool holds_program(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_directory(path, ignored)) {
        return is_program_like(fs::weakly_canonical(path, ignored));
    }
    return is_bare_repository(path) || std::ranges::any_of(entries_of(path), is_manifest) ||
           std::ranges::any_of(tidy_files(path),
                               [&](const fs::path& file) { return is_program_like(path / file); });
}

fs::path find_bot_in(const host::Job& job, const HandIn& hand_in, const fs::path& scratch) {
    const std::string shown = printable(hand_in.path.string());
    std::error_code ignored;
    fs::path at = hand_in.path;
    if (is_git_url(at)) {
        at = clone_url(job, at, shown, scratch);
    } else if (!fs::is_directory(at, ignored) && !fs::is_regular_file(at, ignored)) {
        throw InputError(shown + ": no such file or folder");
    } else if (hand_in.manifest) {
        return at;
    } else if (at.filename() == "bot.json") {
        at = normal_path(at).parent_path();
    }
    std::optional<Tree> tree;
    for (int archives = 0;;) {
        if (is_archive(at)) {
            if (++archives > most_nested_archives) {
                throw InputError(fmt::format("{} has archives more than {} deep; pack it once",
                                             printable(hand_in.path.filename().string()),
                                             most_nested_archives));
            }
            const fs::path unpacked = scratch / fmt::format("unpacked-{}", archives);
            unpack(at, unpacked, bot_allowance, hand_in.zip_charset, job.stop);
            at = unpacked;
            tree.reset();
        }
        if (is_bare_repository(at) && !fs::exists(scratch / "clone")) {
            at = clone_bare_repository(job, at, scratch);
            tree.reset();
        }
        if (!fs::is_directory(at)) {
            return at;
        }
        const std::optional<fs::path> inner = wrapped_in(at, tree ? *tree : tree.emplace(at));
        if (!inner ||
            (fs::is_directory(*inner) && is_mentioned(hand_in, *inner->lexically_relative(at).begin()))) {
            return at;
        }
        at = *inner;
    }
}

}  // namespace seabattle::intake
