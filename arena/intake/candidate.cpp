#include "arena/intake/candidate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

Candidate level_candidate(const std::string& name) {
    return {.names = {name},
            .origin = model::Origin::level,
            .manifest = {.run = {level_program(), name}},
            .folder = "/"};
}

std::optional<Candidate> find_submitted(const std::string& given, const store::Submissions& submissions) {
    const auto [name, version] = split_version(given);
    const std::vector<store::Submission> versions = submissions.versions_of(name);
    if (versions.empty()) {
        return std::nullopt;
    }
    const auto found =
        std::ranges::find(versions, version.value_or(versions.back().version), &store::Submission::version);
    if (found == versions.end()) {
        throw InputError(fmt::format("{} has no version {}; its latest is {}", printable(name), *version,
                                     versions.back().version));
    }
    return submitted_candidate(submissions, *found);
}

std::vector<std::string> names_for_path(const fs::path& path, const std::string& plain) {
    std::vector<std::string> names{plain};
    fs::path fuller = plain;
    for (fs::path parent = path.parent_path(); parent.has_filename(); parent = parent.parent_path()) {
        fuller = parent.filename() / fuller;
        names.push_back(fuller);
        if (names.size() == 2) {
            names.push_back(path.filename());
        }
    }
    names.push_back(path);
    return names;
}

Candidate path_candidate(const fs::path& path, const fs::path& base) {
    if (path.filename() == "bot.json") {
        return path_candidate(path.parent_path(), base);
    }
    if (!fs::is_directory(path)) {
        return {.names = names_for_path(path, path.stem()),
                .manifest = {.run = store::command_for_file(path, path)},
                .folder = base};
    }
    const fs::path file = path / "bot.json";
    if (access(file.c_str(), F_OK) != 0) {
        throw InputError(
            fmt::format("{} is a folder with no bot.json; add one such as {{\"format\": 1, \"run\": "
                        "\"python3 bot.py\"}}, "
                        "or name the bot's file",
                        printable(path.string())));
    }
    store::Manifest manifest = store::read_manifest(file);
    if (manifest.run.empty()) {
        throw InputError(printable(file.string()) +
                         ": \"run\" is missing; it is the command that starts the bot");
    }
    return {.names = names_for_path(path, path.filename()),
            .manifest = std::move(manifest),
            .folder = path,
            .owns_folder = true};
}

Candidate command_candidate(const std::string& given, const fs::path& base) {
    const std::size_t equals = given.find('=');
    const std::string name(trimmed(given.substr(0, equals)));
    std::vector<std::string> command = split_command(given.substr(equals + 1), printable(given, 80));
    if (name.empty() || command.empty()) {
        throw InputError(fmt::format("\"{}\" needs both a name and a command, as in 'mine=python3 bot.py'",
                                     printable(given, 80)));
    }
    // So that 'mix=seabattle-bot hard --placer uniform' works from a build folder too.
    if (command.front() == "seabattle-bot") {
        command.front() = level_program();
    }
    return {.names = {name}, .manifest = {.run = command}, .folder = base};
}

[[noreturn]] void refuse_unknown(const std::string& given, const store::Submissions& submissions) {
    if (given.find(' ') != std::string::npos && given.find('/') > given.find(' ')) {
        throw InputError(fmt::format("unknown bot \"{0}\": a command needs a name, as in 'mine={0}'",
                                     printable(given, 80)));
    }
    if (given.find('/') != std::string::npos) {
        throw InputError(fmt::format("unknown bot \"{}\": no such file or folder", printable(given, 200)));
    }
    std::vector<std::string> known;
    for (const LevelInfo& level : levels()) {
        known.emplace_back(level.name);
    }
    std::ranges::transform(submissions.latest(), std::back_inserter(known), &store::Submission::name);
    throw InputError(fmt::format("unknown bot \"{}\": not a level, a submitted bot, a file or NAME=COMMAND{}",
                                 printable(given, 80), suggest_name(given, known)));
}

Candidate find_form(const std::string& given, const fs::path& base, const store::Submissions& submissions) {
    const bool exists = !given.empty() && access((base / given).c_str(), F_OK) == 0;
    if (is_level(given) && (given == lower_case(given) || !exists)) {
        return level_candidate(lower_case(given));
    }
    if (given.find_first_of("/=") == std::string::npos) {
        if (std::optional<Candidate> submitted = find_submitted(given, submissions)) {
            return *submitted;
        }
    }
    if (exists) {
        return path_candidate(normal_path(base / given), base);
    }
    if (given.find('=') == std::string::npos) {
        refuse_unknown(given, submissions);
    }
    return command_candidate(given, base);
}

}  // namespace

std::span<const LevelInfo> levels() {
    static constexpr std::array<LevelInfo, 5> all{{
        {"random", "fires at random"},
        {"easy", "fires at random, then finishes a wounded ship"},
        {"medium", "sweeps a diagonal lattice"},
        {"hard", "fires at the highest placement density"},
        {"expert", "exact inference, search, and learning within a match"},
    }};
    return all;
}

bool is_level(const std::string& name) {
    return std::ranges::count(levels(), lower_case(name), &LevelInfo::name) > 0;
}

fs::path level_program() {
    return fs::read_symlink("/proc/self/exe").parent_path() / "seabattle-bot";
}

bool Candidate::is_same_bot(const Candidate& other) const {
    // A path is the same bot from whichever folder it was named.
    const bool needs_no_folder = names.size() > 1;
    return names == other.names && origin == other.origin && manifest.run == other.manifest.run &&
           manifest.env == other.manifest.env && (folder == other.folder || needs_no_folder);
}

Candidate find_bot(const std::string& given, const fs::path& base, const store::Submissions& submissions) {
    Candidate candidate = find_form(given, base, submissions);
    // The tournament's record is JSON, which could not give such a path back.
    if (!is_utf8(given) || !is_utf8(candidate.folder.native())) {
        throw InputError(fmt::format("the bot \"{}\", or the folder {}, is not named in UTF-8; rename it",
                                     printable(given, 80), printable(candidate.folder.string())));
    }
    return candidate;
}

Candidate submitted_candidate(const store::Submissions& submissions, const store::Submission& submission) {
    return {.names = {submission.name, fmt::format("{}@{}", submission.name, submission.version)},
            .origin = model::Origin::submitted,
            .manifest = submission.manifest,
            .folder = submissions.folder(submission.hash),
            .owns_folder = true,
            .version = submission.version,
            .hash = submission.hash};
}

std::pair<std::string, std::optional<int>> split_version(const std::string& given) {
    const std::size_t at = given.rfind('@');
    const std::optional<int> version =
        at == std::string::npos ? std::nullopt : parse_number<int>(given.substr(at + 1));
    return {version ? given.substr(0, at) : given, version};
}

}  // namespace seabattle::intake
