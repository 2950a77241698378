#include "arena/service/export.hpp"

#include "arena/service/line_up.hpp"
#include "arena/store/database.hpp"

namespace seabattle::service {

void export_games(const store::Submissions& submissions, const ExportRequest& request,
                  const std::function<void(std::string_view)>& write) {
    constexpr std::size_t piece_bytes = 1 << 16;
    const store::Database database = store::Database::open_to_read(request.folder);
    const model::Plan& plan = database.plan();
    const report::Exporter exporter{
        plan,
        *database.game(),
        request.format,
        {entrant_named(submissions, plan.bots, "bot", request.bot), request.forfeits}};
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

}  // namespace seabattle::service
