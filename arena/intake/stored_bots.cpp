#include "arena/intake/stored_bots.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/intake/packing.hpp"
#include "arena/store/folder_lock.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {

BotHistory bot_history(const store::Submissions& submissions, const std::string& given) {
    const std::pair<std::string, std::optional<int>> wanted = split_version(given);
    BotHistory history{submissions.spelling_of(wanted.first), submissions.versions_of(wanted.first),
                       submissions.refusals()};
    if (wanted.second && !history.versions.empty()) {
        history.versions = {version_of(history.versions, wanted.second)};
    }
    std::erase_if(history.refusals, [&](const store::Refusal& refusal) {
        return wanted.second || refusal.name != history.name;
    });
    if (history.versions.empty() && history.refusals.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(submissions.current(), std::back_inserter(names), &store::Submission::name);
        throw InputError(is_level(given)
                             ? fmt::format("{} is a built-in level, and not a submitted bot", given)
                             : fmt::format("no submitted bot is named \"{}\"{}", printable(given, 70),
                                           suggest_name(given, names)));
    }
    return history;
}

std::vector<model::ExcludedBot> never_accepted(const store::Submissions& submissions) {
    std::vector<model::ExcludedBot> bots;
    for (const store::Refusal& refusal : submissions.refusals()) {
        if (refusal.is_last && submissions.versions_of(refusal.name).empty()) {
            bots.push_back({refusal.name, fmt::format("{}", fmt::join(refusal.problems, "; ")), true});
        }
    }
    return bots;
}

store::Submission version_with_files(const store::Submissions& submissions, const std::string& given) {
    const BotHistory history = bot_history(submissions, given);
    if (history.versions.empty()) {
        throw InputError(
            fmt::format("{} has only been refused, and so has no files", printable(history.name)));
    }
    const store::Submission& bot = store::current_among(history.versions);
    if (!fs::is_directory(submissions.folder(bot.hash))) {
        throw InputError(
            fmt::format("the files of {}@{} are missing from the store", printable(bot.name), bot.version));
    }
    return bot;
}

std::string zip_of_bot(const store::Submissions& submissions, const store::Submission& bot) {
    ZipWriter zip(fmt::format("{}-{}", bot.name, bot.version));
    zip.add_folder(submissions.folder(bot.hash));
    if (!fs::exists(submissions.folder(bot.hash) / "bot.json")) {
        zip.add_file("bot.json", store::manifest_text(bot.manifest) + "\n");
    }
    return zip.finish();
}

store::Submission get_bot(const store::Submissions& submissions, const std::string& given,
                          const fs::path& folder) {
    store::Submission bot = version_with_files(submissions, given);
    if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
        throw InputError(
            fmt::format("{} is there already; name a new or empty folder", printable(folder.string())));
    }
    store::make_writable_folder(folder);
    fs::copy(submissions.folder(bot.hash), folder,
             fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    if (!fs::exists(folder / "bot.json")) {
        write_file(folder / "bot.json", store::manifest_text(bot.manifest) + "\n");
    }
    return bot;
}

store::Submissions::Removal remove_bot(const store::Submissions& submissions, const std::string& given) {
    if (is_level(given)) {
        throw InputError(fmt::format("{} is a built-in level, and cannot be removed", given));
    }
    return submissions.remove(bot_history(submissions, given).name, split_version(given).second);
}

}  // namespace seabattle::intake
