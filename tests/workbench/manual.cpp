// Follows the manual's pages for bot authors, as they stand.
#include "tests/end_to_end/arena.hpp"
#include "tests/support/pages.hpp"

namespace seabattle::test {
namespace {

class Reader : public Arena {
public:
    Reader() { env["PATH"] = program_path("seabattle").parent_path().string() + ":" + env["PATH"]; }

    /// Gives all that the commands printed.
    std::string type(const std::string& commands) {
        const Finished finished = run({"bash", "-euo", "pipefail", "-c", commands});
        INFO(commands << finished.out << finished.err);
        REQUIRE(finished.status == 0);
        return finished.out + finished.err;
    }

    void edit(const std::string& file, const std::string& diff) {
        std::string before;
        std::string after;
        for (const std::string& line : lines_of(diff)) {
            before += line.starts_with('+') ? "" : line.substr(1) + "\n";
            after += line.starts_with('-') ? "" : line.substr(1) + "\n";
        }
        std::string code = read(file);
        const std::size_t at = code.find(before);
        INFO(diff);
        REQUIRE(at != std::string::npos);
        REQUIRE(at == code.rfind(before));
        write(file, code.replace(at, before.size(), after));
    }
};

TEST_CASE("The pages for authors take the starter to a bot that beats medium", "[unsanitized]") {
    Reader reader;
    std::string seen;
    for (const std::string page : {"docs/guide/write-a-bot.md", "docs/guide/improve-a-bot.md"}) {
        for (const CodeBlock& block : code_blocks_of(page)) {
            if (block.language == "sh") {
                seen += reader.type(block.text);
            } else if (block.language == "diff") {
                reader.edit("my-bot/bot.py", block.text);
            }
        }
    }
    CHECK_THAT(seen, Has("Mend first: searching") && Has("| ValueError: list.remove") &&
                         Has("the same crash") && Has("The new values are better"));
    const Json board =
        reader.succeed({"run", "./my-bot", "medium", "--games", "200", "--seed", "unseen", "--json"}).json();
    CHECK(board["pairings"][0]["a"] == "my-bot");
    CHECK(board["pairings"][0]["score_low"] > 0.5);
}

TEST_CASE("The recipe for a training set gives labelled positions") {
    Reader reader;
    std::string recipe = commands_of("docs/guide/train-a-model.md").at(1);
    const std::string rules = "--rules american";
    reader.type(recipe.replace(recipe.find(rules), rules.size(), "--rules small.json"));
    const Words lines = lines_of(reader.read("labelled.jsonl"));
    REQUIRE(lines.size() > 50);
    const Json last = Json::parse(lines.back());
    CHECK(last["sunk_board"].size() == 4);
    CHECK(last["probability"].size() == 4);
    CHECK(last["ships"].size() == 2);
}

}  // namespace
}  // namespace seabattle::test
