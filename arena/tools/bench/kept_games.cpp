#include "arena/tools/bench/kept_games.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <fstream>

#include "arena/games/catalogue.hpp"
#include "arena/store/folder_lock.hpp"
#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int kept_games_format = 1;
constexpr const char* kept_games_file = "bench.jsonl";

}  // namespace

void KeptGamesWriter::require_room(const fs::path& folder) {
    if (file_stamp(folder / kept_games_file)) {
        throw InputError(printable(folder.string()) + " holds a bench already; choose another --out");
    }
}

KeptGamesWriter::KeptGamesWriter(const fs::path& folder, const games::Game& game, const std::string& seed,
                                 Readers readers)
    : path_(folder / kept_games_file) {
    store::make_writable_folder(folder);
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                            readers == Readers::owner ? 0600 : 0644));
    if (!file_ && errno == EEXIST) {
        require_room(folder);
    }
    write({{"format", kept_games_format}, {"rules", game.rules_json()}, {"seed", seed}});
}

void KeptGamesWriter::add(const std::array<std::string, 2>& names, const games::GameRecord& record) {
    write({{"id", next_id_++},
           {"bots", names},
           {"winner", or_null(record.outcome.winner)},
           {"reason", reason_name(record.outcome.reason)},
           {"moves", std::vector<std::uint8_t>(record.moves.begin(), record.moves.end())}});
}

void KeptGamesWriter::write(const Json& line) const {
    if (!file_ || !file_.write_all(json_text(line) + "\n")) {
        throw_errno("cannot write " + printable(path_.string()));
    }
}

bool KeptGames::are_in(const fs::path& folder) {
    return file_stamp(folder / kept_games_file) && !file_stamp(folder / "tournament.db");
}

KeptGames::KeptGames(const fs::path& folder) : path_(folder / kept_games_file) {
    const std::string source = printable(path_.string());
    const std::string start = file_start(path_, max_document_bytes);
    const Json heading = parse_stored_json(start.substr(0, start.find('\n')), source);
    Fields::check_format(heading, source, kept_games_format);
    game_ = games::load_game(heading.is_object() ? heading.value("rules", Json()) : Json(),
                             source + ": rules", "bench");
}

void KeptGames::for_each(const std::function<void(const KeptGame&)>& visit) const {
    std::ifstream file(path_);
    std::string line;
    std::getline(file, line);
    // A last line with no end is one that a kill cut short.
    for (int number = 2; std::getline(file, line) && !file.eof(); ++number) {
        KeptGame game;
        try {
            const Json json = Json::parse(line);
            const auto moves = json.at("moves").get<std::vector<std::uint8_t>>();
            game = {json.at("id"), json.at("bots"), {.moves = {moves.begin(), moves.end()}}};
            game.record.outcome.reason = parse_reason(json.at("reason").get<std::string>()).value();
            game.record.outcome.winner =
                json.at("winner").is_null() ? std::nullopt : std::optional(json.at("winner") == 0 ? 0 : 1);
        } catch (const std::exception&) {
            throw InputError(
                fmt::format("{} is damaged: line {} is no game", printable(path_.string()), number));
        }
        visit(game);
    }
}

}  // namespace seabattle::tools
