#include "arena/tools/play/saved_games.hpp"

#include <fmt/format.h>

#include "arena/contest/play_out.hpp"
#include "arena/formats/round_robin/format.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

SavedGames::SavedGames(const intake::Context& context, const SittingRequest& request,
                       const model::Entrant& bot, std::string seed, int match_length)
    : context_(context),
      folder_(matches::results_folder(request.folder, "")),
      seed_(std::move(seed)),
      plan_{.complete = true, .settings = request.settings},
      logs_(folder_, false) {
    const std::string person = bot.name == "you" ? "person" : "you";
    plan_.bots = {{person, model::Origin::person, {.command = {person}}}, bot};
    plan_.settings.match_length = match_length;
    plan_.settings.format = formats::RoundRobin::system_name;
    if (plan_.is_private()) {
        make_private_folder(folder_ / "logs");
    }
}

void SavedGames::save(const model::MatchRecord& match) {
    if (!database_) {
        database_.emplace(contest::create_tournament(folder_, plan_, seed_));
        plan_ = database_->plan();
    }
    plan_.stages.front().games_to = plan_.settings.games = std::ssize(match.games);
    database_->save_only_match(plan_, match);
}

void SavedGames::close() {
    if (!database_) {
        context_.listener.note("No game was finished, so none is saved");
        return;
    }
    if (const std::exception_ptr failure = contest::publish(*database_).write_failure) {
        std::rethrow_exception(failure);
    }
    context_.listener.note(fmt::format("Saved {}. Go through the first with: seabattle review {} 0",
                                       counted(database_->game_count(), "game"),
                                       printable(shell_quoted(folder_))));
}

}  // namespace seabattle::tools
