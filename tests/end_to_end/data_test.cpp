// A folder bot's data is part of the bot, and its folder may move.
#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

/// A tournament in project/out with the bot project/net, which has weights and writes `memory` itself.
class Project : public Arena {
public:
    Project() {
        write("project/net/bot.py", "import os\nopen('memory', 'a').write('.')\n" + read("minimal.py"));
        write("project/net/bot.json", R"({"run": ["python3", "bot.py"]})");
        for (const std::string file : {"data/weights.bin", "memory", "README.md"}) {
            write("project/net/" + file, "old");
        }
    }

    void start(const std::string& out = "project/out", const Words& options = {}) {
        succeed(Words{"run", "random", "project/net", "--rules", "small.json", "--games", "2",
                      "--match-length", "1", "--out", out} +
                options);
    }
};

}  // namespace

TEST_CASE("Changed weights stop a resume, until they are put back or unwatched") {
    Project project;
    project.start();
    const Words resume{"resume", "project/out", "--games"};
    project.write("project/net/data/weights.bin", "new");
    check_refusal(project.seabattle(resume + Words{"3"}), "data/weights.bin is not the same file");
    fs::remove(project.path("project/net/data/weights.bin"));
    check_refusal(project.seabattle(resume + Words{"3"}), "data/weights.bin is missing");
    project.write("project/net/data/weights.bin", "old");
    project.succeed(resume + Words{"3"});

    project.write("project/net/data/weights.bin", "new");
    project.succeed(resume + Words{"4", "--unwatch", "project/net/data/weights.bin"});
    project.write("project/net/data/weights.bin", "newer");
    project.succeed(resume + Words{"5"});
    check_refusal(project.seabattle(resume + Words{"6", "--unwatch", "small.json"}), "in no bot's folder");
}

TEST_CASE("What a bot writes itself, notes and new files do not stop a resume") {
    Project project;
    project.start();
    REQUIRE(project.read("project/net/memory") != "old");
    for (const std::string file : {"memory", "README.md", "plot.png"}) {
        project.write("project/net/" + file, "new");
    }
    CHECK(project.succeed({"resume", "project/out", "--games", "3", "--json"}).json()["games"] == 3);
}

TEST_CASE("A project that was moved along with its results resumes") {
    Project project;
    project.start();
    fs::create_directory(project.path("archive"));
    fs::rename(project.path("project"), project.path("archive/new name"));
    CHECK(has_no_forfeits(
        project.succeed({"resume", "archive/new name/out", "--games", "3", "--json"}).json()));

    fs::rename(project.path("archive/new name"), project.path("third"));
    project.write("third/net/data/weights.bin", "new");
    check_refusal(project.seabattle({"resume", "third/out", "--games", "4"}),
                  "third/net/data/weights.bin is not the same");
    fs::remove_all(project.path("third/net"));
    check_refusal(project.seabattle({"resume", "third/out", "--games", "4"}), "net is missing");
}

TEST_CASE("Shards that played with different weights do not merge") {
    Project project;
    project.start("first", {"--seed", "s", "--shard", "0/2"});
    project.start("second", {"--seed", "s", "--shard", "1/2"});
    project.write("project/net/data/weights.bin", "new");
    project.start("retrained", {"--seed", "s", "--shard", "1/2"});
    project.succeed({"merge", "first", "second", "--out", "whole"});
    check_refusal(project.seabattle({"merge", "first", "retrained", "--out", "mixed"}),
                  "data/weights.bin differs");
}
