#include "arena/intake/names.hpp"
#include "arena/matches/logs.hpp"
#include "arena/model/usage.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

using namespace seabattle;
using test::Words;

TEST_CASE("Equal names are told apart by folder, whatever the order") {
    const test::Workspace workspace;
    for (const char* file :
         {"anna/bot.py", "anna/bot.js", "boris/bot.py", "a/x/v.py", "b/x/v.py", "mine/hard", "my bot.py"}) {
        workspace.write(file, "");
    }
    const auto names = [&](const Words& given, const Words& taken = {}) {
        std::vector<intake::Candidate> candidates;
        for (const std::string& one : given) {
            candidates.push_back(
                intake::find_bot(one, workspace.path(), store::Submissions(workspace.path("store"))));
        }
        return intake::assign_names(candidates, taken);
    };
    CHECK(names({"./my bot.py", "v2=python3 x.py"}) == Words{"my bot", "v2"});
    CHECK(names({"anna/bot.py", "boris/bot.py"}) == Words{"anna/bot", "boris/bot"});
    CHECK(names({"boris/bot.py", "anna/bot.py"}) == Words{"boris/bot", "anna/bot"});
    CHECK(names({"anna/bot.py", "anna/bot.js", "boris/bot.py"}) == Words{"bot.py", "bot.js", "boris/bot"});
    CHECK(names({"a/x/v.py", "b/x/v.py"}) == Words{"a/x/v", "b/x/v"});
    CHECK(names({"hard", "mine/hard", "HARD"}) == Words{"hard", "mine/hard", "hard#2"});
    CHECK(names({"anna/bot.py", "./anna/../anna/bot.py"}) == Words{"bot", "bot#2"});
    CHECK(names({"boris/bot.py"}, {"bot"}) == Words{"boris/bot"});
    CHECK_THROWS_WITH(names({"v=a", "v=b"}), Has("both named"));
}

TEST_CASE("A command is split as a shell would, and nothing is expanded") {
    CHECK(split_command(R"(  a 'b c' "d \"e\" \n" f\ g '' $HOME *; )", "") ==
          Words{"a", "b c", "d \"e\" \\n", "f g", "", "$HOME", "*;"});
    CHECK_THROWS_AS(split_command("a 'b", ""), InputError);
    CHECK(split_command(shell_quoted("it's a b"), "") == Words{"it's a b"});
}

TEST_CASE("A submitted name has letters of any script, and cannot be a path") {
    for (const char* name : {"alice", "Борис", "提督", "हिन्दी", "Zoe\u0308", "น้ำ", "か\u3099", "v1.2_b-3"}) {
        CHECK_NOTHROW(intake::check_submitted_name(name));
    }
    for (const std::string& name : Words{"", "..", "a/b", "a b", "a@1", "-a", "Hard", "a\x1b", "\xff", "🚢",
                                         "a\ufe0f", "a\u200d", std::string(65, 'a')}) {
        CHECK_THROWS_AS(intake::check_submitted_name(name), InputError);
    }
    CHECK(intake::suggest_name("БОРИС", {"Анна", "Борис"}) == "; did you mean \"Борис\"?");
    CHECK(matches::file_name_for("../a b") == "%2E.%2Fa%20b");
}

TEST_CASE("Move times keep their quantiles through storage") {
    model::Usage usage;
    CHECK_FALSE(usage.quantile_ms(0.99));
    for (int move = 1; move <= 1000; ++move) {
        usage.add_move(move * 10'000L);
    }
    const model::Usage stored = model::Usage::unpack(usage.pack());
    CHECK(stored.mean_ms() == Approx(5.005));
    CHECK(stored.worst_ms() == 10);
    CHECK(stored.quantile_ms(0.5) >= 5);
    CHECK(stored.quantile_ms(0.5) <= 5 * 1.13);
}
