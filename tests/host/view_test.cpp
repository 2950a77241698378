// What a confined bot's names lead to.

#include "arena/host/bot_view.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A confined bot's names lead to what it could see, and to nothing else") {
    const Workspace work;
    for (const char* file : {"mine/src/bot.py", "secret/answers", "open/book", "open/results/seed"}) {
        work.write(file, "text");
    }
    fs::create_symlink("src/bot.py", work.path("mine/inside"));
    fs::create_symlink("../secret/answers", work.path("mine/outside"));
    fs::create_symlink(work.path("secret"), work.path("open/door"));
    fs::create_symlink("loop", work.path("mine/loop"));
    model::Launch launch{
        .folder = work.path("mine"), .confined = true, .readable = {work.path("open")}, .owns_folder = true};
    const host::BotView view(launch, {work.path("open/results")});

    for (const std::string name :
         {"src/bot.py", "inside", "./src/../inside", "/bot/inside", "../bot/src/bot.py"}) {
        CHECK(view.find_file(name) == fs::canonical(work.path("mine/src/bot.py")));
    }
    CHECK(view.find_file(work.path("open/book")));
    CHECK(view.has_program("sh"));
    CHECK(view.has_program("/bin/sh"));

    const std::string secret = work.path("secret/answers");
    for (const std::string& name :
         Words{secret, "../secret/answers", "../../../../../../../.." + secret, "/usr/.." + secret, "outside",
               "loop", "src/bot.py/..", work.path("open/door/answers"), work.path("open/results/seed"),
               work.path("secret") / "../open/book", "/etc/passwd", "/proc/self/environ"}) {
        INFO(name);
        CHECK_FALSE(view.find(name));
    }
    fs::permissions(secret, fs::perms::all);
    launch.env["PATH"] = work.path("secret");
    CHECK_FALSE(view.of(launch).has_program("answers"));
    launch.confined = false;
    CHECK(view.of(launch).has_program("answers"));
}

}  // namespace
}  // namespace seabattle::test
