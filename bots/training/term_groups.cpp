#include "bots/training/term_groups.hpp"

#include <algorithm>
#include <map>

#include "protocol/geometry.hpp"

namespace seabattle::training {

TermGroups::TermGroups(const bots::FleetTerms& terms) : classes_(terms) {
    const Rules& rules = terms.rules();
    const int first_cell_group = classes_.count + bots::relation::count;
    std::map<int, int> cell_groups;
    for (int term = 0; term < terms.count(); ++term) {
        if (term >= terms.berth_count()) {
            // Ships that lie far apart are what the other relations are measured against.
            if (const int relation = terms.pair(term).relation; relation != bots::relation::far) {
                groups_.add(classes_.of_term[term]);
                groups_.add(classes_.count + relation);
            }
        } else {
            groups_.add(classes_.of_term[term]);
            for (const int cell : terms.berth_index().cells(term)) {
                int first = cell;
                for (int symmetry = 1; symmetry < symmetry_count(rules); ++symmetry) {
                    first = std::min(first, rules.index(turned(rules, rules.cell(cell), symmetry)));
                }
                groups_.add(first_cell_group +
                            cell_groups.try_emplace(first, cell_groups.size()).first->second);
            }
        }
        groups_.end_list();
    }
    count_ = first_cell_group + static_cast<int>(cell_groups.size());
}

std::vector<double> TermGroups::logs(std::span<const double> values) const {
    std::vector<double> sums(groups_.size());
    for (int term = 0; term < groups_.size(); ++term) {
        for (const int group : groups_[term]) {
            sums[term] += values[group];
        }
    }
    return sums;
}

}  // namespace seabattle::training
