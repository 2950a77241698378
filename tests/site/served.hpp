// `seabattle serve` on a free port of loopback, and a small ladder for it.
#pragma once

#include <csignal>

#include "tests/contests/contest.hpp"
#include "tests/site/client.hpp"

namespace seabattle::test {

inline Words bearer(const std::string& token) {
    return token.empty() ? Words() : Words{"Authorization: Bearer " + token};
}

class Served {
public:
    Served(Arena& arena, const std::string& folder, const Words& options = {})
        : running(arena.start(Arena::arena(Words{"serve", folder, "--listen", "127.0.0.1:0"} + options))) {
        const bool is_up = eventually([&] { return running.so_far().out.ends_with('\n'); });
        INFO(running.so_far().err);
        REQUIRE(is_up);
        url = lines_of(running.so_far().out).front();
        port = std::stoi(url.substr(url.rfind(':') + 1));
    }

    Reply get(const std::string& path, const std::string& token = "") const {
        return ask(port, head_of("GET " + path, bearer(token)));
    }

    Reply post(const std::string& path, const std::string& token) const {
        return ask(port, head_of("POST " + path, bearer(token)));
    }

    Json board() const { return get("/api/leaderboard").json(); }

    /// The API's leaderboard, without the one field that leaderboard.json lacks.
    std::string board_as_file(const std::string& token = "") const {
        Json json = get("/api/leaderboard", token).json();
        return json.erase("last_game_at") == 1 ? json_text(json, 2) + "\n" : "";
    }

    /// Of the version of that name that is ranked; 0 if there is none.
    int games_of(const std::string& name) const {
        const Json bots = board()["bots"];
        const auto found =
            std::find_if(bots.begin(), bots.end(), [&](const Json& bot) { return bot["name"] == name; });
        return found == bots.end() ? 0 : (*found)["games"].get<int>();
    }

    Reply put(const std::string& file, const std::string& content, const std::string& token) const {
        return ask(port, upload_head(file, content.size(), token) + content);
    }

    static std::string upload_head(const std::string& file, std::size_t bytes, const std::string& token,
                                   const Words& more = {}) {
        return head_of("PUT /api/submissions/" + file,
                       bearer(token) + more + Words{"Content-Length: " + std::to_string(bytes)});
    }

    /// Waits for the check of an upload that was acknowledged.
    Json verdict(const Reply& receipt, const std::string& token) const {
        INFO(receipt.body);
        REQUIRE(receipt.status == 202);
        Json upload;
        REQUIRE(eventually([&] {
            upload = get("/api/submissions/" + receipt.json()["id"].dump(), token).json();
            return upload["state"] == "accepted" || upload["state"] == "rejected";
        }));
        return upload;
    }

    /// Waits until the ladder rests with this version in its ranking.
    void await_rank(const std::string& name, int version = 1) const {
        REQUIRE(eventually([&] {
            const Json board = get("/api/leaderboard").json();
            return board["complete"] && std::ranges::any_of(board["bots"], [&](const Json& bot) {
                       return bot["name"] == name && bot["version"] == version && bot["games"] > 0;
                   });
        }));
    }

    /// It must end well, and so without a sanitizer's complaint.
    void stop() {
        running.signal(SIGINT);
        const Finished finished = running.wait();
        INFO(finished.err);
        CHECK(finished.status == 0);
    }

    Running running;
    std::string url;
    int port = 0;
};

/// In the folder `ladder`.
inline void start_ladder(Arena& arena, const Words& options = {}) {
    arena.succeed(Words{"ladder", "ladder", "easy", "random", "--games", "80", "--precision", "1",
                        "--move-ms", "60000", "--game-ms", "600000", "--startup-ms", "60000", "--seed",
                        "open sesame"} +
                  small_rules + options);
}

/// `who` is a name, or --organiser.
inline std::string token_for(Arena& arena, const std::string& who) {
    return arena.succeed({"invite", "ladder", who, "--json"}).json()["invites"][0]["token"];
}

/// minimal.py, made another's by a comment.
inline std::string bot_by(const Arena& arena, const std::string& comment) {
    return "# " + comment + "\n" + arena.read("minimal.py");
}

/// Clocks under which a stalling_bot() stalls for an hour.
inline void start_patient_ladder(Arena& arena) {
    arena.succeed(Words{"ladder", "ladder", "easy", "random", "--games", "80", "--precision", "1",
                        "--move-ms", "3600000", "--game-ms", "3600000", "--startup-ms", "60000"} +
                  small_rules);
}

inline void check_error(const Reply& reply, int status, const std::string& message) {
    INFO(reply.body);
    REQUIRE(reply.status == status);
    CHECK_THAT(reply.json()["error"].get<std::string>(), Has(message));
}

}  // namespace seabattle::test
