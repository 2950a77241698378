#include "bots/shooters/finishing.hpp"

#include <algorithm>

namespace seabattle::bots {

void score_finishing(const inference::Evidence& evidence, std::vector<double>& scores) {
    if (!evidence.has_open_clue()) {
        return;
    }
    const inference::BerthIndex& berth_index = evidence.berth_index();
    const Rules& rules = evidence.rules();
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            if (evidence.struck(berth) == 0) {
                continue;
            }
            for (const int hit : berth_index.cells(berth)) {
                if (!evidence.spent(hit)) {
                    continue;
                }
                for (const Cell step : forbidden_neighbours(Touching::corners)) {
                    const Cell next{rules.cell(hit).x + step.x, rules.cell(hit).y + step.y};
                    if (rules.on_board(next) && berth_index.covers(berth, rules.index(next))) {
                        double& score = scores[rules.index(next)];
                        score = std::max(score, 1.0 + evidence.struck(berth));
                    }
                }
            }
        }
    }
}

}  // namespace seabattle::bots
