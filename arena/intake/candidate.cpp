#include "arena/intake/candidate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "arena/host/environment.hpp"
#include "arena/intake/languages.hpp"
#include "arena/intake/mending.hpp"
#include "arena/intake/names.hpp"
#include "arena/support/shell.hpp"
#include "arena/support/unicode.hpp"
#include "bots/skill/scale.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// For a bot that runs where it lies.
store::Manifest mended_in(const fs::path& folder, const store::Manifest& manifest) {
    return mended(manifest, {{.folder = folder}, {}});
}

Candidate level_candidate(const std::string& given) {
    const std::optional<int> skill = bots::skill_named(given);
    const std::string name = skill ? bots::skill_name(*skill) : given;
    return {.names = {name},
            .origin = model::Origin::level,
            .manifest = {.run = {level_program(), name}},
            .folder = "/"};
}

std::optional<Candidate> find_submitted(const std::string& given, const store::Submissions& submissions) {
    const auto [name, version] = split_version(given);
    const std::vector<store::Submission> versions = submissions.versions_of(name);
    return versions.empty() ? std::nullopt
                            : std::optional(submitted_candidate(submissions, version_of(versions, version)));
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

/// Nothing if the file must be unpacked, built or mended first.
std::vector<std::string> command_in_place(const fs::path& file, const fs::path& base) {
    const fs::path real = fs::canonical(file);
    const bool is_program = binary_kind(real) == Binary::native || !shebang_of(real).empty();
    if (is_program && access(file.c_str(), X_OK) == 0 && !needs_mending(real)) {
        return mended_in(base, {.run = {file}}).run;
    }
    std::vector<std::string> command = interpreter_for(file);
    const bool is_utf16 = !is_utf8(file_start(real, 1));
    if (command.empty() || (needs_mending(real) && (is_utf16 || command.front() == "bash"))) {
        return {};
    }
    command.push_back(file);
    return command;
}

/// Nothing if it has no bot.json, or its files must be mended first.
std::optional<store::Manifest> manifest_in_place(const fs::path& folder) {
    const FileView inside = FileView::of_folder(folder);
    if (std::error_code ignored; !fs::exists(fs::symlink_status(folder / "bot.json", ignored))) {
        if (!holds_program(folder)) {
            throw InputError(
                fmt::format("{} is a folder with no bot.json and no program", printable(folder.string())));
        }
        return std::nullopt;
    }
    const store::Manifest written = store::read_manifest(folder / "bot.json");
    const auto is_unfit = [&](const std::vector<std::string>& command) {
        return std::ranges::any_of(command, [&](const std::string& word) {
            const std::optional<fs::path> file =
                word.starts_with('/') ? std::nullopt : inside.find_file(word);
            const bool is_program = &word == &command.front() && word.find('/') != std::string::npos;
            const std::string start = file ? file_start(*file, 4096) : "";
            return file &&
                   (is_program || !is_utf8(start.substr(0, 1)) ||
                    (word.ends_with(".sh") && start.find('\r') != std::string::npos)) &&
                   needs_mending(*file);
        });
    };
    const store::Manifest manifest = mended_in(folder, written);
    return is_unfit(manifest.run) || is_unfit(manifest.build) ? std::nullopt : std::optional(written);
}

Candidate path_candidate(const fs::path& path, const fs::path& base) {
    if (path.filename() == "bot.json") {
        return path_candidate(path.parent_path(), base);
    }
    Candidate bot{.names = names_for_path(path, plain_name(path)), .hand_in = HandIn{.path = path}};
    std::ranges::transform(bot.names, bot.names.begin(), composed);
    bot.owns_folder = fs::is_directory(path);
    if (!bot.owns_folder) {
        bot.manifest.run = command_in_place(path, base);
    } else if (const std::optional<store::Manifest> written = manifest_in_place(path)) {
        bot.as_written = written;
        bot.manifest = mended_in(path, *written);
    }
    bot.folder = bot.owns_folder || bot.needs_copy() ? path : base;
    return bot;
}

Candidate find_form(const std::string& given, const fs::path& base, const store::Submissions& submissions);

/// Whether the text after `NAME=` is a bot in another form, and not a command. What the system would run as a
/// command stays one.
bool is_another_form(const std::string& text, const std::vector<std::string>& words, const fs::path& base,
                     const store::Submissions& submissions) {
    std::error_code ignored;
    const bool is_path = text.find('/') != std::string::npos;
    if (words.size() == 1 && is_path && fs::is_regular_file(base / text, ignored)) {
        return command_in_place(normal_path(base / text), base).size() != 1;
    }
    if (!is_path && host::find_program(words.front(), host::bot_environment({})["PATH"], base)) {
        return false;
    }
    return is_git_url(text) || fs::exists(base / text, ignored) ||
           (!is_path && (is_level(text) || !submissions.versions_of(split_version(text).first).empty()));
}

Candidate named_candidate(const std::string& given, const fs::path& base,
                          const store::Submissions& submissions) {
    const std::size_t equals = given.find('=');
    const std::string name(trimmed(given.substr(0, equals)));
    std::vector<std::string> command = split_command(given.substr(equals + 1), printable(given, 80));
    if (name.empty() || command.empty()) {
        throw InputError(fmt::format("\"{}\" needs both a name and a command, as in 'mine=python3 bot.py'",
                                     printable(given, 80)));
    }
    const std::string rest =
        command.size() == 1 ? command.front() : std::string(trimmed(given.substr(equals + 1)));
    if (is_another_form(rest, command, base, submissions)) {
        Candidate bot = find_form(rest, base, submissions);
        bot.names = {composed(name)};
        return bot;
    }
    // So that 'mix=seabattle-bot hard --placer uniform' works from a build folder too.
    if (command.front() == "seabattle-bot") {
        command.front() = level_program();
    }
    return {.names = {composed(name)}, .manifest = mended_in(base, {.run = command}), .folder = base};
}

[[noreturn]] void refuse_unknown(const std::string& given, const store::Submissions& submissions) {
    if (lower_case(given).starts_with("skill:")) {
        throw InputError(
            fmt::format("unknown bot \"{}\": a skill is a whole number from 0 to 100, as in skill:40",
                        printable(given, 80)));
    }
    if (given.find(' ') != std::string::npos && given.find('/') > given.find(' ')) {
        throw InputError(fmt::format("unknown bot \"{0}\": a command needs a name, as in 'mine={0}'",
                                     printable(given, 80)));
    }
    if (given.find('/') != std::string::npos) {
        throw InputError(fmt::format("unknown bot \"{}\": no such file or folder", printable(given, 200)));
    }
    std::vector<std::string> known;
    std::ranges::transform(bots::levels, std::back_inserter(known),
                           [](const bots::Level& level) { return std::string(level.name); });
    std::ranges::transform(submissions.current(), std::back_inserter(known), &store::Submission::name);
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
    if (is_git_url(given)) {
        return copy_candidate({.path = given});
    }
    if (given.find('=') == std::string::npos) {
        refuse_unknown(given, submissions);
    }
    return named_candidate(given, base, submissions);
}

}  // namespace

bool is_level(const std::string& name) {
    return std::ranges::count(bots::levels, lower_case(name), &bots::Level::name) > 0 ||
           bots::skill_named(name);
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

Candidate copy_candidate(const HandIn& hand_in) {
    return {.names = {composed(plain_name(hand_in.path)), hand_in.path}, .folder = "/", .hand_in = hand_in};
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

store::Submission version_of(const std::vector<store::Submission>& versions, std::optional<int> version) {
    const auto found = std::ranges::find(versions, version.value_or(store::current_among(versions).version),
                                         &store::Submission::version);
    if (found == versions.end()) {
        throw InputError(fmt::format("{} has no version {}; its latest is {}",
                                     printable(versions.back().name), *version, versions.back().version));
    }
    return *found;
}

std::pair<std::string, std::optional<int>> split_version(const std::string& given) {
    const std::size_t at = given.rfind('@');
    const std::optional<int> version =
        at == std::string::npos ? std::nullopt : parse_number<int>(given.substr(at + 1));
    return {version ? given.substr(0, at) : given, version};
}

}  // namespace seabattle::intake
