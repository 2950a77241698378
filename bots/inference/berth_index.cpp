#include "bots/inference/berth_index.hpp"

#include <algorithm>

namespace seabattle::inference {

BerthIndex::BerthIndex(const Rules& rules) : berths_(rules), covering_(rules.cell_count()) {
    for (int kind = 0; kind < kind_count(); ++kind) {
        first_berth_.push_back(berth_count());
        for (const Berth berth : berths_.of_kind(kind)) {
            for (const Cell cell : berths_.cells(berth)) {
                covering_[rules.index(cell)].push_back(berth_count());
                cells_.add(rules.index(cell));
            }
            cells_.end_list();
            kinds_.push_back(kind);
        }
    }
    first_berth_.push_back(berth_count());
    for (int index = 0; index < rules.cell_count(); ++index) {
        for (const Cell step : forbidden_neighbours(rules.touching)) {
            const Cell beside{rules.cell(index).x + step.x, rules.cell(index).y + step.y};
            if (rules.on_board(beside)) {
                neighbours_.add(rules.index(beside));
            }
        }
        neighbours_.end_list();
    }
}

bool BerthIndex::covers(int berth, int cell) const {
    return std::ranges::binary_search(cells(berth), cell);
}

int BerthIndex::find(int kind, const Cells& ship) const {
    std::vector<int> wanted;
    for (const Cell cell : ship) {
        if (!rules().on_board(cell)) {
            return -1;
        }
        wanted.push_back(rules().index(cell));
    }
    if (wanted.empty()) {
        return -1;
    }
    std::ranges::sort(wanted);
    for (const int berth : covering(wanted.front())) {
        if (kinds_[berth] == kind && std::ranges::equal(cells(berth), wanted)) {
            return berth;
        }
    }
    return -1;
}

}  // namespace seabattle::inference
