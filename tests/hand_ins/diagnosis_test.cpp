#include "arena/support/shell.hpp"
#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

struct Case {
    std::string name;
    Files files;
    Words said;
    Words unsaid;
    Words options;
};

void check_diagnoses(Classroom& room, const std::vector<Case>& cases) {
    for (const Case& one : cases) {
        INFO(one.name);
        room.put(one.name, one.files);
        const Words options = Words{"./" + one.name, "--rules", "small.json", "--json"} + one.options;
        const Json problems = room.seabattle(Words{"submit"} + options).json()["problems"];
        REQUIRE(problems.size() == 1);
        for (const std::string& phrase : one.said) {
            CHECK_THAT(problems[0].get<std::string>(), Has(phrase));
        }
        for (const std::string& phrase : one.unsaid) {
            CHECK_THAT(problems[0].get<std::string>(), !Has(phrase));
        }
        CHECK(room.seabattle(Words{"check", "--sandbox", "all"} + options).json()["problems"] == problems);
    }
}

}  // namespace

TEST_CASE("What keeps a bot from starting is named by check and submit alike") {
    Classroom room;
    const std::string& bot = room.python_bot;
    room.put("work", {{"main.c", c_bot}, {"aid.c", "int aid;\n"}});
    room.shell(
        "cd work; cc -o plain main.c; cc -shared -o libaid.so aid.c; cc -o needy main.c -L. "
        "-Wl,--no-as-needed -laid");
    const std::string windows = std::string("MZ\x90") + std::string(57, '\0') +
                                std::string("\x40\0\0\0PE\0\0\x64\x86", 10) + std::string(900, '\0');
    check_diagnoses(
        room,
        {
            {"exe",
             {{"bot.exe", windows}},
             {"built for Windows", "this machine is Linux", "hand in the source"}},
            {"mac",
             {{"bot", std::string("\xcf\xfa\xed\xfe\x0c\0\0\x01\0\0\0\0\x02", 13) + std::string(99, '\0')}},
             {"macOS", "arm64"}},
            {"mips",
             {{"bot", room.read("work/plain").replace(18, 1, "\x08")}},
             {"another processor", "MIPS"}},
            {"library", {{"bot", room.read("work/needy")}}, {"library libaid.so", "-static"}},
            {"module",
             {{"bot.py", "import nonesuch\n" + bot}},
             {"module nonesuch", "pip install --target", "organiser"}},
            {"package",
             {{"bot.js", "require('nonesuch');\n" + javascript_bot}},
             {"module nonesuch", "node_modules"}},
            {"header", {{"bot.c", "#include <nonesuch.h>\n" + c_bot}}, {"header nonesuch.h"}},
            {"writer", {{"bot.py", "open('state.json', 'w')\n" + bot}}, {"read-only", "/tmp is not"}},
            {"appender", {{"bot.py", "open('log', 'a')\n" + bot}, {"log", ""}}, {"/tmp is not"}},
            {"latin", {{"bot.py", "name = 'Zo\xeb'\n" + bot}}, {"bot.py is not saved as UTF-8"}},
            {"rich", {{"bot.py", "{\\rtf1\\ansi " + bot}}, {"bot.py is saved as rich text"}},
            {"spaces", {{"a.c", c_bot}, {"Makefile", "bot: a.c\n    cc -o bot a.c\n"}}, {"make needs a tab"}},
            {"moved",
             {{"bot.py", "open(r'C:\\Users\\a\\Book.json')\n" + bot}, {"data/book.json", "{}"}},
             {"that file is data/book.json"}},
            {"lost", {{"bot.py", "open('book.json')\n" + bot}}, {"FileNotFoundError"}, {"that file is"}},
            {"and",
             {{"bot.json", R"({"build": "mkdir -p out && cc *.c", "run": "./a.out"})"}},
             {"sh -c 'mkdir -p out && cc *.c'"}},
            {"star",
             {{"bot.json", R"({"build": "cc *.c", "run": "./a.out"})"}, {"a.c", c_bot}},
             {"sh -c 'cc *.c'"}},
            {"variable", {{"bot.json", R"({"run": "A=1 python3 bot.py"})"}}, {"No shell"}},
            {"source", {{"bot.json", R"({"run": "./a.c"})"}, {"a.c", c_bot}}, {"a.c is source"}},
            {"tool",
             {{"bot.json", R"({"run": "nonesuch bot"})"}},
             {"nonesuch is not installed"},
             {"--allow-read"}},
            {"typo",
             {{"bot.py", "print(nonesuch)\n" + bot}},
             {"NameError"},
             {"install", "shell", "UTF-8", "/tmp"}},
            {"runtime",
             {{"bot.js", javascript_bot}},
             {"node itself cannot start", "--memory-mb"},
             {},
             {"--memory-mb", "3"}},
            {"greedy",
             {{"bot.py", "hoard = b'x' * 200_000_000\n" + bot}},
             {"limit of 64 MB"},
             {"itself"},
             {"--memory-mb", "64"}},
            {"picky",
             {{"bot.py", room.python_with("reply = {}", "reply = {'unsupported': 'only chess'}")}},
             {"declines", "only chess", "--rules"},
             {"bad-reply"}},
        });
}

TEST_CASE("A late or misshapen reply is told from what looks like it") {
    Classroom room;
    const Words quick{"--startup-ms", "1500", "--move-ms", "300"};
    const auto with = [&](const std::string& from, const std::string& to) {
        return Files{{"bot.py", room.python_with(from, to)}};
    };
    check_diagnoses(
        room, {
                  {"slow",
                   with("for line", "import time; time.sleep(30)\nfor line"),
                   {"start-up limit"},
                   {"flush"},
                   quick},
                  {"loader",
                   with("reply = {}", "import time; time.sleep(30)"),
                   {"start-up limit"},
                   {"flush"},
                   quick},
                  {"buffered", with(", flush=True", ""), {"forgot to flush"}, {"start-up limit"}, quick},
                  {"indented",
                   with("dumps(reply)", "dumps(reply or {'board': True}, indent=2)"),
                   {"a reply is one line"},
                   {"debugging"},
                   quick},
                  {"dict",
                   with("json.dumps(reply)", "reply or {'board': True}"),
                   {"Python dict", "json.dumps"},
                   {"debugging"},
                   quick},
                  {"prompt",
                   with("    print(", "    print('> ', end=''); print("),
                   {"leave out prompts"},
                   {"debugging"},
                   quick},
                  {"dump",
                   with("    print(", "    print(json.dumps(message, indent=1))\n    print("),
                   {"debugging to stderr"},
                   {"one line"}},
                  {"echo",
                   with("    print(", "    print(message)\n    print("),
                   {"debugging to stderr"},
                   {"json.dumps"}},
              });
}

TEST_CASE("check warns of a bot that would fail submit") {
    Classroom room;
    room.put("mine", {{"bot.py", "import helper\n" + room.python_bot}, {"helper.py", ""}});
    CHECK_THAT(room.succeed({"check", "mine/bot.py"}).out,
               Has("would fail `submit`") && Has("hand in the whole folder"));
    CHECK_THAT(room.succeed({"check", "mine"}).out, !Has("warning"));
    CHECK(room.succeed({"bots", "--json"}).json()["refused"].empty());
}

TEST_CASE("A hidden tool is named with the --allow-read that cures it") {
    Classroom room;
    room.put("opt", {{"kit/bin/sail", "#!/bin/sh\nexec python3 \"$@\"\n"}, {"links/other", ""}});
    room.shell("chmod -R a+rx opt; ln -s ../kit/bin/sail opt/links/sail");
    room.env["PATH"] = room.path("opt/links").string() + ":/usr/bin:/bin";
    const std::string problem =
        room.submit({"minimal.py", "--run", "sail minimal.py", "--json"}).json()["problems"][0];
    REQUIRE_THAT(problem, Has("which the sandbox hides; add --allow-read "));
    const Words cure = split_command(problem.substr(problem.find("--allow-read")), "");
    CHECK(room.submit(Words{"minimal.py", "--run", "sail minimal.py"} + cure).status == 0);
}
