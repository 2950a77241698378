#include "bots/skill/shot_odds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bots/priors/berth_prior.hpp"
#include "bots/priors/equilibrium.hpp"
#include "bots/priors/stirring.hpp"
#include "bots/shooters/berth_scores.hpp"
#include "bots/shooters/finishing.hpp"
#include "bots/shooters/posterior_tracker.hpp"
#include "protocol/board.hpp"

namespace seabattle::bots {
namespace {

// How fast a cell's chance of being chosen falls with the share of the best score that it lacks.
constexpr double by_eye = 5;
constexpr double by_counting = 10;
constexpr double exactly = 1e7;

constexpr std::size_t exact_berths_to_judge = 60;

/// One way's scores for the cells, through a salvo.
struct CellScores {
    void start(const inference::Evidence& evidence, std::span<const double> ships) {
        scores.assign(evidence.rules().cell_count(), 0);
        berths.add(evidence, ships, scores);
    }

    double chance_of(int cell, std::span<const int> open, double sharpness) const {
        double best = 1e-9;
        for (const int other : open) {
            best = std::max(best, scores[other]);
        }
        const double top = scores[*std::ranges::max_element(open, {}, [&](int at) { return scores[at]; })];
        const auto weight = [&](int at) { return std::exp(sharpness * (scores[at] - top) / best); };
        double total = 0;
        for (const int other : open) {
            total += weight(other);
        }
        return weight(cell) / total;
    }

    std::vector<double> scores;
    BerthScores berths;
};

class ShotJudge {
public:
    explicit ShotJudge(const FleetTerms& terms)
        : terms_(terms), evidence_(terms.berth_index()), board_(terms.rules()), prior_(terms) {
        Random unused(0);
        prior_.start_game({weights_from_logs(equilibrium_logs(terms).value_or(std::vector<double>())), 0},
                          unused);
    }

    void hear(std::span<const Event> events) {
        evidence_.hear(events);
        attention_ = std::ranges::any_of(events, is_own_hit) ? Attention::after_hit : attention_;
        for (const Event& event : events) {
            if (event.target() == 1) {
                board_.apply(event);
            }
        }
    }

    void judge(std::span<const Event> salvo, std::vector<ShotOdds>& odds) {
        std::vector<int> open;
        for (int cell = 0; cell < terms_.rules().cell_count(); ++cell) {
            if (board_.marks()[cell] == mark::open) {
                open.push_back(cell);
            }
        }
        score();
        const Attention attention = std::exchange(attention_, Attention::lost);
        for (const Event& shot : salvo) {
            const int cell = terms_.rules().index(shot.cell);
            if (open.empty()) {
                return;
            }
            ShotOdds& one = odds.emplace_back(ShotOdds{attention, 1.0 / static_cast<double>(open.size())});
            if (std::ranges::count(open, cell) > 0) {
                one.finishing = finishing_.chance_of(cell, open, exactly);
                one.densest = dense_.chance_of(cell, open, exactly);
                one.dense = dense_.chance_of(cell, open, by_eye);
                // It may expect the equilibrium, or have learned that the fleets are uniform.
                one.likeliest = (expecting_.chance_of(cell, open, by_counting) +
                                 even_.chance_of(cell, open, by_counting)) /
                                2;
            }
            if (&shot == salvo.data() && attention != Attention::lost && one.finishing >= one.aimless) {
                attention_ = Attention::after_try;
            }
            std::erase(open, cell);
            for (CellScores* choice : {&dense_, &expecting_, &even_}) {
                choice->berths.discount(evidence_, cell, choice->scores);
            }
        }
    }

private:
    void score() {
        finishing_.scores.assign(terms_.rules().cell_count(), 0);
        score_finishing(evidence_, finishing_.scores);
        density_.update(evidence_);
        dense_.start(evidence_, density_.ships());
        expecting_.start(evidence_, expecting_tracker_.update(evidence_, prior_.update(evidence_)));
        even_.start(evidence_, even_tracker_.update(evidence_, flat_));
    }

    const FleetTerms& terms_;
    inference::Evidence evidence_;
    Board board_;
    Attention attention_ = Attention::lost;
    BerthPrior prior_;
    std::vector<double> flat_ = std::vector<double>(terms_.berth_count(), 1);
    inference::Density density_;
    PosteriorTracker expecting_tracker_{terms_.berth_index(), exact_berths_to_judge};
    PosteriorTracker even_tracker_{terms_.berth_index(), exact_berths_to_judge};
    CellScores finishing_;
    CellScores dense_;
    CellScores expecting_;
    CellScores even_;
};

}  // namespace

std::vector<ShotOdds> odds_of_shots(const FleetTerms& terms, std::span<const Event> events) {
    const auto is_own_shot = [](const Event& event) {
        return event.type == EventType::shot && event.by == 0;
    };
    ShotJudge judge(terms);
    std::vector<ShotOdds> odds;
    auto heard = events.begin();
    for (auto salvo = heard; (salvo = std::find_if(salvo, events.end(), is_own_shot)) != events.end();) {
        const auto end =
            terms.rules().shots == 1 ? salvo + 1 : std::find_if_not(salvo, events.end(), is_own_shot);
        judge.hear({heard, salvo});
        judge.judge({salvo, end}, odds);
        heard = std::exchange(salvo, end);
    }
    return odds;
}

}  // namespace seabattle::bots
