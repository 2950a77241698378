#include "arena/tools/parameters/order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/store/folder_lock.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

void require_same_order(const Order& given, const Order& stored, const fs::path& folder,
                        std::string_view work) {
    if (given.bot != stored.bot || given.options != stored.options) {
        throw InputError(
            fmt::format("{0} holds {1} with another bot or other options; choose another --out, or go on "
                        "with: seabattle resume {0}",
                        printable(shell_quoted(folder)), work));
    }
}

std::string hash_of_players(const model::Entrant& bot, std::span<const model::Entrant> others,
                            const model::Settings& settings) {
    const auto of = [](const model::Entrant& one) {
        // A level's changes with every upgrade.
        return one.origin == model::Origin::level ? one.launch.command.back()
                                                  : fmt::format("{} {}", one.hash, one.launch.env);
    };
    std::vector<std::string> theirs;
    std::ranges::transform(others, std::back_inserter(theirs), of);
    return hash_text(fmt::format("{}\n{}\n{}", of(bot), fmt::join(theirs, "\n"), settings.rules_json));
}

void require_same_players(const std::string& hash, const std::string& stored, const fs::path& folder) {
    if (hash != stored) {
        throw InputError(
            fmt::format("the bot, its opponent or the rules have changed since {} was begun; undo that, or "
                        "start anew with "
                        "another --out",
                        printable(folder.string())));
    }
}

Readers prepare_folder(const fs::path& folder, const model::Entrant& bot,
                       std::span<const model::Entrant> others) {
    store::make_writable_folder(folder);
    if (bot.origin != model::Origin::submitted &&
        std::ranges::count(others, model::Origin::submitted, &model::Entrant::origin) == 0) {
        return Readers::anyone;
    }
    make_private_folder(folder / "logs");
    return Readers::owner;
}

std::string finished_text(const fs::path& folder) {
    return fmt::format(
        "note: {} is finished, so this is its result, for the bot and the rules as they were then; to play "
        "anew, give another --out",
        printable(shell_quoted(folder)));
}

std::string interruption_text(std::int64_t games, const fs::path& folder) {
    return fmt::format("Interrupted after {}. Go on with: seabattle resume {}", counted(games, "game"),
                       printable(shell_quoted(folder)));
}

}  // namespace seabattle::tools
