// Where a bot broke, in each language.
#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

Json checked(Arena& arena, const std::string& file, const std::string& source) {
    arena.write(file, source);
    return arena.seabattle(Words{"check", file, "--json"} + small_rules).json();
}

TEST_CASE("A crash or a failed build names its file and its line", "[unsanitized]") {
    Arena arena;
    const auto [file, source] = GENERATE(table<std::string, std::string>({
        {"my bot.py", "import json\n\njson.loads('{')\n"},
        {"syntax.py", "import json\n\nif json pass\n"},
        {"bot.js", "// JSON\n\nJSON.parse(null).shots;\n"},
        {"bot.sh", "# json\nset -e\nno_such_command\n"},
        {"bot.c", "#warning json\nint main(void) {\n    return lacking;\n}\n"},
        {"bot.cpp", "#include <cassert>\nint main() {\n    assert(!\"json\");\n}\n"},
        {"template.cpp",
         "#include <utility>\nint main(int json, char**) {\n    std::exchange(json, &json);\n}\n"},
        {"Bot.java",
         "class Bot {\n    public static void main(String[] words) {\n        Integer.parseInt(\"json\");\n  "
         "  }\n}\n"},
        {"bot.rs", "fn main() {\n    let json: Option<u8> = None;\n    json.unwrap();\n}\n"},
    }));
    const Json result = checked(arena, file, source);
    INFO(result.dump());
    REQUIRE(result["faults"].size() == 1);
    CHECK(result["faults"][0]["file"] == file);
    CHECK(result["faults"][0]["line"] == 3);
    CHECK_THAT(result["faults"][0]["output"].get<std::string>(), Has(file) && !Has("\\x09"));
    CHECK_THAT(result["problems"][0].get<std::string>(), Has(file + ", line 3") && !Has("RUST_BACKTRACE"));
}

TEST_CASE("A crash that names no line is traced to one, confined or not", "[unsanitized]") {
    Arena arena;
    const auto [file, source, command] = GENERATE(table<std::string, std::string, std::string>({
        {"bot.c", "int* volatile json;\nint main(void) {\n    *json = 1;\n}\n", "submit"},
        {"deep.c",
         "int main(int json, char** words) {\n\n    volatile int kept = main(json + 1, words); return kept; "
         "}\n",
         "check"},
        {"bot.cpp", "#include <array>\nint main(int json, char**) {\n    return std::array{1}.at(json);\n}\n",
         "submit"},
        {"bot.R", "json <- function(all) {\n  one <- 1\n  all[[2]]\n}\njson(list())\n", "submit"},
        {"Bot.cs", "class Bot {\n    static void Main() {\n        int.Parse(\"json\");\n    }\n}\n",
         "submit"},
    }));
    arena.write(file, source);
    const Finished finished = arena.seabattle(Words{command, file} + small_rules);
    CHECK_THAT(finished.out + finished.err, Has(file + ", line 3") && Has(file + ":3") && !Has("Sanitizer"));
    CHECK_THAT(finished.out + finished.err, !Has("says: Execution halted") && !Has("says: at "));
}

TEST_CASE("A crash is blamed on the message that caused it, and its input repeats it") {
    Arena arena;
    const auto [type, game] = GENERATE(table<std::string, std::string>(
        {{"game_over", "1"}, {"game_over", "5"}, {"new_game", "1"}, {"place", "1"}}));
    std::string source = arena.read("minimal.py");
    source.insert(source.find("    if message"), "    assert (message['type'], message.get('game')) != ('" +
                                                     type + "', " + game + "), 'planted'\n");
    const Json result = checked(arena, "bot.py", source);
    CHECK_THAT(result["problems"][0].get<std::string>(), Has("crash on \"" + type + "\"") && Has("line 6"));
    CHECK(Json::parse(result["faults"][0]["message"].get<std::string>())["type"] == type);
    CHECK_THAT(arena.run({"python3", "bot.py"}, result["input"]).err, Has("planted"));
}

TEST_CASE("A chained exception is named by an error, and not by the sentence that joins the two") {
    Arena arena;
    const Json result =
        checked(arena, "bot.py",
                "try:\n    {}['json']\nexcept KeyError as cause:\n    raise RuntimeError from cause\n");
    CHECK_THAT(result["problems"].dump(), Has("says: KeyError"));
}

TEST_CASE("A failure at the end of input is not blamed on the last message") {
    Arena arena;
    const Json result =
        checked(arena, "bot.py", arena.read("minimal.py") + "sys.exit('after ' + message['type'])\n");
    CHECK_THAT(result["problems"].dump(), Has("end of input means exit with status 0"));
}

TEST_CASE("A console game is told that it is no bot, and a bot that prints is not") {
    Arena arena;
    const std::string welcome = GENERATE("print('Welcome aboard')\n", "");
    const Json game = checked(arena, "game.py", welcome + "shots = int(input('Your shot: '))\n");
    REQUIRE(game["problems"].size() == 1);
    CHECK_THAT(game["problems"][0].get<std::string>(),
               Has("does not speak the bot protocol") && Has("starter") && !Has("stderr"));
    CHECK_THAT(
        checked(arena, "bot.py", "print('Welcome aboard')\n" + arena.read("minimal.py"))["problems"].dump(),
        Has("debugging to stderr"));
}

}  // namespace
}  // namespace seabattle::test
