#include "arena/host/stolen_time.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "arena/host/process_tree.hpp"

namespace seabattle::host {

StolenTime::StolenTime(std::filesystem::path stat_file) : stat_file_(std::move(stat_file)) {
    sample();
}

void StolenTime::sample() {
    constexpr int steal_column = 8;
    const std::lock_guard lock(mutex_);
    std::vector<std::int64_t> ticks;
    std::ifstream file(stat_file_);
    for (std::string line; std::getline(file, line) && line.starts_with("cpu");) {
        std::istringstream fields(line);
        // A line with no core's number is the sum of them all.
        if (std::string name; fields >> name && name != "cpu") {
            ticks.push_back(0);
            for (int column = 0; column < steal_column; ++column) {
                fields >> ticks.back();
            }
        }
    }
    std::int64_t most = 0;
    for (std::size_t core = 0; ticks.size() == ticks_.size() && core < ticks.size(); ++core) {
        most = std::max(most, ticks[core] - ticks_[core]);
    }
    ticks_ = std::move(ticks);
    total_ = total() + time_of_ticks(most);
}

}  // namespace seabattle::host
