#include "arena/contest/export.hpp"

#include "arena/games/battleship/game.hpp"
#include "arena/store/database.hpp"

namespace seabattle::contest {

void export_games(const store::Submissions& submissions, const ExportRequest& request,
                  const std::function<void(std::string_view)>& write) {
    constexpr std::size_t piece_bytes = 1 << 16;
    const store::Database database = store::Database::open_to_read(request.folder);
    const model::Plan& plan = database.plan();
    if (request.format == report::ExportFormat::positions) {
        games::as_battleship(*database.game(), "--format positions");
    }
    const report::Exporter exporter{plan, *database.game(), request.format,
                                    request.choice.filter(submissions, plan)};
    std::string piece = exporter.heading();
    database.for_each_match([&](const model::MatchRecord& match) {
        for (std::size_t number = 0; number < match.games.size(); ++number) {
            piece += exporter.game_text(match, number);
            if (piece.size() >= piece_bytes) {
                write(piece);
                piece.clear();
            }
        }
    });
    write(piece);
}

}  // namespace seabattle::contest
