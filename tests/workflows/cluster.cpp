#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sanitized.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("the GNU parallel recipe gives the games of a single run, and may be run again") {
    const std::string games = sanitized ? "60" : "100";
    Workspace work;
    work.env["PATH"] = program_path("seabattle").parent_path().string() + ":" + work.env["PATH"];
    work.env["HOME"] = work.path();
    const auto recipe = [&](const std::string& count) {
        return work.run(
            {source_path("cluster/parallel.sh"), "my contest", "3", "random", "easy", "--games", count});
    };
    CHECK(recipe("none").status == 1);
    REQUIRE(recipe(games).status == 0);
    const std::string plan = work.read("my contest/plan");
    const std::string seed = plan.substr(0, plan.find('\0'));
    CHECK(seed.size() == 32);
    work.succeed({"run", "random", "easy", "--games", games, "--seed", seed, "--out", "single"});
    CHECK(work.games("my contest/all") == work.games("single"));

    fs::remove_all(work.path("my contest/shard-1"));
    CHECK(recipe(games).status == 0);
    CHECK(work.games("my contest/all") == work.games("single"));
    CHECK(recipe("200").status == 2);
    CHECK(work.read("my contest/plan") == plan);
}

TEST_CASE("inside a Slurm allocation, the GNU parallel recipe gives each shard one job") {
    Workspace work;
    fs::permissions(work.write("bin/seabattle", "#!/bin/sh\necho \"$@\"\n"), fs::perms::owner_all);
    work.env["PATH"] = work.path("bin").string() + ":" + work.env["PATH"];
    work.env["HOME"] = work.path();
    work.env["SLURM_CPUS_PER_TASK"] = "8";
    REQUIRE(work.run({source_path("cluster/parallel.sh"), "contest", "2", "random", "easy"}).status == 0);
    CHECK_THAT(work.read("contest/1.log"), Has("--jobs 1 "));
}

}  // namespace
}  // namespace seabattle::test
