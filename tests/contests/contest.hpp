// What the tests of contests share. Their games are short, and nearly all their bots are built in.
#pragma once

#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {

inline const Words small_rules{"--rules", "small.json"};

/// The names in a list of bots, in its order.
inline Words names_in(const Json& bots) {
    Words names;
    for (const Json& bot : bots) {
        names.push_back(bot.at("name"));
    }
    return names;
}

/// Copies of `easy`, named b0, b1 and so on.
inline Words equal_bots(int count) {
    Words bots;
    for (int bot = 0; bot < count; ++bot) {
        bots.push_back("b" + std::to_string(bot) + "=seabattle-bot easy");
    }
    return bots;
}

/// Submits minimal.py, with a comment that makes it a new version.
inline void submit(Arena& arena, const std::string& name, const std::string& comment = "") {
    arena.write(name + ".py", "# " + name + comment + "\n" + arena.read("minimal.py"));
    arena.succeed(Words{"submit", name + ".py"} + small_rules);
}

/// It passes its check, whose matches are short, and then never gets past its first move in a longer one.
inline std::string stalling_bot(const Arena& arena) {
    return R"(import json, sys, time
def lines(given=sys.stdin):
    for line in given:
        yield line
        if json.loads(line).get("games", 0) > 6 and given.readline():
            time.sleep(3600)
sys.stdin = lines()
)" + arena.read("minimal.py");
}

}  // namespace seabattle::test
