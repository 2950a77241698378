// A Battleship bot: it fires at random until it hits, then finishes the wounded ship.
// stdout is for replies only. To debug, write to std::cerr.
#include <algorithm>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace {

using Json = nlohmann::json;
using Cell = std::pair<int, int>;  // x, y
using Board = std::vector<std::string>;

std::vector<Cell> marked(const Board& board, char mark) {
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(board); ++y) {
        for (int x = 0; x < std::ssize(board[y]); ++x) {
            if (board[y][x] == mark) {
                cells.emplace_back(x, y);
            }
        }
    }
    return cells;
}

// The longest line of hits that a shot at this cell would extend.
int score(Cell cell, const std::set<Cell>& wounded) {
    int longest = 0;
    for (const auto& [dx, dy] : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        int length = 0;
        while (wounded.contains({cell.first + dx * (length + 1), cell.second + dy * (length + 1)})) {
            ++length;
        }
        longest = std::max(longest, length);
    }
    return longest;
}

// One match. A process may play many at once, so keep all that changes in here, and not in globals.
class Bot {  // NOLINT(bugprone-random-generator-seed): hello() seeds it.
public:
    // The reply, or null for a message that takes none.
    Json answer(const Json& message) {
        const std::string type = message["type"];
        if (type == "hello") {
            return hello(message);
        }
        if (type == "new_game") {
            sunk_hits_ = 0;
            settled_.clear();
        }
        if (type == "place") {
            return {{"ships", "auto"}};
        }
        if (type == "shoot") {
            return {{"shots", shoot(message["board"], message["shots"])}};
        }
        if (type == "sacrifice") {
            const auto smaller = [](const Json& a, const Json& b) {
                return a["cells"].size() < b["cells"].size();
            };
            const Json& smallest =
                *std::min_element(message["ships"].begin(), message["ships"].end(), smaller);
            return {{"sacrifice", smallest["cells"][0]}};
        }
        return nullptr;
    }

    void observe(const Json& event) {
        if (event["event"] == "shot" && event["by"] == "you" && event["result"] == "sunk" &&
            !event.contains("cells")) {
            sunk_hits_ += ship_sizes_[event["ship"]];
        }
    }

private:
    Json hello(const Json& message) {
        if (message["rules"]["game"] != "battleship") {
            return {{"unsupported", "this bot plays only Battleship"}};
        }
        // With no other source of chance, the same seed gives the same games.
        random_.seed(message["seed"].get<std::uint64_t>());
        for (const Json& ship : message["rules"]["ships"]) {
            ship_sizes_[ship["name"]] = ship["size"];
        }
        return {{"lanes", 64}};  // How many matches this process can play at once.
    }

    std::vector<Cell> shoot(const Board& board, std::size_t count) {
        const std::vector<Cell> hits = marked(board, 'x');
        if (hits.size() == sunk_hits_) {
            settled_ = hits;
        }
        std::set<Cell> wounded(hits.begin(), hits.end());
        for (const Cell& cell : settled_) {
            wounded.erase(cell);
        }

        std::vector<Cell> cells = marked(board, '.');
        std::shuffle(cells.begin(), cells.end(), random_);
        std::stable_sort(cells.begin(), cells.end(),
                         [&](Cell a, Cell b) { return score(a, wounded) > score(b, wounded); });
        // A '-' cell holds no ship, but a salvo must be full.
        const std::vector<Cell> empty = marked(board, '-');
        cells.insert(cells.end(), empty.begin(), empty.end());
        cells.resize(count);
        return cells;
    }

    std::mt19937_64 random_;
    std::map<std::string, std::size_t> ship_sizes_;
    // Some rules say that a ship sank but not where, so its cells stay 'x' on the board.
    std::size_t sunk_hits_ = 0;
    std::vector<Cell> settled_;
};

// Gives a message to the bot of its lane, and each message of a batch to its own.
Json route(std::map<int, Bot>& bots, const Json& message) {
    if (message["type"] == "batch") {
        Json replies = Json::array();
        for (const Json& one : message["messages"]) {
            if (const Json reply = route(bots, one); !reply.is_null()) {
                replies.push_back(reply);
            }
        }
        return {{"replies", replies}};
    }
    Bot& bot = bots[message.value("lane", 0)];
    if (message["type"] == "hello") {
        bot = Bot();
    }
    for (const Json& event : message.value("events", Json::array())) {
        bot.observe(event);
    }
    return bot.answer(message);
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): `check` finds the line of an exception that is not caught.
    std::map<int, Bot> bots;
    for (std::string line; std::getline(std::cin, line);) {
        if (const Json reply = route(bots, Json::parse(line)); !reply.is_null()) {
            std::cout << reply << '\n' << std::flush;
        }
    }
}
