#include <numeric>

#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {
namespace {

class RandomShooter : public Shooter {
public:
    RandomShooter(const Rules& rules, Random random) : rules_(rules), random_(random) {}

    void start_game() override {
        untried_.resize(rules_.cell_count());
        std::iota(untried_.begin(), untried_.end(), 0);
        too_close_.clear();
    }

    void aim(const Board& board, int count, Cells& shots) override {
        while (std::ssize(shots) < count && !untried_.empty()) {
            const int cell = take(untried_);
            if (board.marks()[cell] == mark::open) {
                shots.push_back(rules_.cell(cell));
            } else if (board.marks()[cell] == mark::too_close) {
                too_close_.push_back(cell);
            }
        }
        // A salvo must be full even when no open cell is left.
        while (std::ssize(shots) < count && !too_close_.empty()) {
            shots.push_back(rules_.cell(take(too_close_)));
        }
    }

private:
    int take(std::vector<int>& cells) {
        std::swap(cells[random_.below(cells.size())], cells.back());
        const int cell = cells.back();
        cells.pop_back();
        return cell;
    }

    const Rules& rules_;
    Random random_;
    std::vector<int> untried_;
    std::vector<int> too_close_;
};

}  // namespace

std::unique_ptr<Shooter> random_shooter(const Rules& rules, Random random) {
    return std::make_unique<RandomShooter>(rules, random);
}

}  // namespace seabattle::bots
