// What the tests of whole commands share.
#pragma once

#include <algorithm>

#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// A workspace with the test bots in it, and small.json, whose games are short.
class Arena : public Workspace {
public:
    Arena() {
        fs::copy(source_path("tests/misbehaving"), path());
        fs::copy(source_path("tests/end_to_end/bots"), path());
        write(
            "small.json",
            R"({"width": 4, "height": 4, "fleet": [{"name": "destroyer", "length": 2}, {"name": "boat", "length": 1}]})");
    }

    /// The ids of the live processes whose command line or working directory is within this workspace.
    std::vector<std::string> processes() const {
        std::vector<std::string> found;
        for (const fs::path& process : fs::directory_iterator("/proc")) {
            try {
                std::error_code gone;
                const std::string command = read_file(process / "cmdline");
                if (!command.empty() && (command.find(path().string()) != std::string::npos ||
                                         fs::read_symlink(process / "cwd", gone) == path())) {
                    found.push_back(process.filename());
                }
            } catch (const std::exception&) {
                continue;
            }
        }
        return found;
    }

    /// The names in a folder, sorted.
    Words files_in(const std::string& relative) const {
        Words names;
        for (const fs::path& file : fs::directory_iterator(path(relative))) {
            names.push_back(file.filename());
        }
        std::ranges::sort(names);
        return names;
    }

    bool has(const std::string& relative) const { return fs::exists(path(relative)); }
};

/// Runs statements on a folder's database, and gives the values that they select, one on each line.
inline std::string run_sql(Arena& arena, const std::string& folder, const std::string& sql) {
    const Finished python = arena.run({"python3", "-c", R"(import sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
for statement in sys.argv[2].split(";"):
    for row in database.execute(statement):
        print(*row))",
                                       folder + "/tournament.db", sql});
    INFO(python.err);
    REQUIRE(python.status == 0);
    return python.out;
}

inline Json bot_named(const Json& leaderboard, const std::string& name) {
    const Json& bots = leaderboard.at("bots");
    const auto found =
        std::find_if(bots.begin(), bots.end(), [&](const Json& bot) { return bot.at("name") == name; });
    REQUIRE(found != bots.end());
    return *found;
}

inline bool has_no_forfeits(const Json& leaderboard) {
    const Json& bots = leaderboard.at("bots");
    return !bots.empty() &&
           std::all_of(bots.begin(), bots.end(), [](const Json& bot) { return bot.at("forfeits").empty(); });
}

/// Exit status 2, nothing on stdout, and one line that says this.
inline void check_refusal(const Finished& finished, const std::string& message) {
    INFO(finished.err);
    CHECK(finished.status == 2);
    CHECK(finished.out.empty());
    CHECK(lines_of(finished.err).size() == 1);
    CHECK_THAT(finished.err, Has(message));
}

}  // namespace seabattle::test
