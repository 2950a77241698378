#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

void run_corpus(const std::string& name, void (*target)(std::string_view)) {
    const fs::path folder = source_path("tests/fuzz/corpus/" + name);
    REQUIRE(!fs::is_empty(folder));
    for (const fs::path& file : fs::directory_iterator(folder)) {
        INFO(file.string());
        CHECK_NOTHROW(target(read_file(file)));
    }
}

TEST_CASE("the fuzzers' seeds, and every input that once broke a promise") {
    run_corpus("reply", fuzz_reply);
    run_corpus("rules", fuzz_rules);
}

}  // namespace
}  // namespace seabattle::test
