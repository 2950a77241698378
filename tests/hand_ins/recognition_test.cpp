#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("The script that starts is told from modules, tests and tools") {
    Classroom room;
    const std::string& bot = room.python_bot;
    const std::string guarded =
        "def play():\n    exec('''" + bot + "''', {})\nif __name__ == '__main__':\n    play()\n";
    room.put("class/thin", {{"start.py", "import engine\n"}, {"engine.py", bot}, {"test_engine.py", bot}});
    room.put("class/trained",
             {{"captain.py", guarded}, {"train.py", "import captain\n"}, {"old/captain.py", bot}});
    room.put(
        "class/package",
        {{"navy/__init__.py", ""}, {"navy/__main__.py", "from . import engine\n"}, {"navy/engine.py", bot}});
    for (const auto& [name, start] :
         Files{{"installable", "import navy.engine\n"}, {"relative", "from . import engine\n"}}) {
        room.put("class/" + name, {{"pyproject.toml", ""},
                                   {"src/navy/__init__.py", ""},
                                   {"src/navy/__main__.py", start},
                                   {"src/navy/engine.py", bot}});
    }
    room.put("class/library", {{"bot.py", "import navy\nnavy.play()\n"},
                               {"navy/__init__.py", "from .bot import play\n"},
                               {"navy/bot.py", "def play():\n    exec('''" + bot + "''', {})\n"}});
    room.put("class/data", {{"src/bot.py", "open('data/book.json')\n" + bot}, {"data/book.json", "{}"}});
    room.put("class/node", {{"index.js", "require('./lib/play');\n"},
                            {"lib/play.js", javascript_bot},
                            {"node_modules/a/index.js", javascript_bot}});
    room.write("class/hidden.py.txt", bot);
    room.write("class/bare", with_crlf("#!/opt/elsewhere/bin/python\n" + bot));
    room.write("class/options.py", "#!/usr/bin/env -S python3 -u\n" + room.python_with(", flush=True", ""));
    room.shell("iconv -t UTF-16 minimal.py > class/wide.py");
    room.check_taken("class", {"thin", "trained", "package", "installable", "relative", "library", "data",
                               "node", "hidden", "bare", "options", "wide"});
    CHECK(has_no_forfeits(
        room.succeed({"run", "class/wide.py", "class/bare", "class/thin", "--games", "1", "--json"}).json()));
}

TEST_CASE("Sources are built in each language", "[unsanitized]") {
    Classroom room;
    room.put("class/c", {{"src/main.c", "#include <aid.h>\n" + c_bot + "int used(void) { return aid(); }\n"},
                         {"src/aid.c", "int aid(void) { return 0; }\n"},
                         {"include/aid.h", "int aid(void);\n"},
                         {"tests/check.c", "int main(void) {}\n"},
                         {"bot.exe", std::string("MZ\0\0", 4)}});
    room.write("class/cpp.cc", "\xEF\xBB\xBF" + with_crlf(c_bot));
    room.put("class/make",
             {{"main.c", c_bot},
              {"check.c", "int main(void) {}\n"},
              {"Makefile", with_crlf("all:\n\tcc -o sailor main.c\n\tcc -o checker check.c\n")}});
    room.put("class/cmake",
             {{"main.c", c_bot},
              {"build/CMakeCache.txt", "stale"},
              {"CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.16)\nproject(a C)\nadd_executable(a main.c)\n"}});
    room.write("class/java/Bot (1).java", java_bot);
    room.put("class/maven", {{"pom.xml", ""},
                             {"src/main/java/a/b/Bot.java", "package a.b;\n" + java_bot},
                             {"src/test/java/a/b/BotTest.java", "import org.junit.Test;\n"}});
    room.write("class/rust bot.rs", rust_bot);
    room.put("class/cargo",
             {{"src/main.rs", rust_bot},
              {"Cargo.toml", "[package]\nname = \"a-b\"\nversion = \"0.1.0\"\nedition = \"2021\"\n"}});
    room.put("class/go", {{"main.go", go_bot}, {"main_test.go", "package main\n"}});
    room.write("class/csharp.cs", csharp_bot);
    room.write("class/r.R", r_bot);
    room.write("Bot.java", java_bot);
    room.shell(
        "cc -o class/binary class/make/main.c; chmod -x class/binary;"
        "javac Bot.java; jar cfe class/jar.jar Bot Bot.class");
    room.check_taken("class", {"c", "cpp", "make", "cmake", "java", "maven", "rust-bot", "cargo", "go",
                               "csharp", "r", "binary", "jar"});
    CHECK(has_no_forfeits(room.succeed({"run", "--submitted", "--gauntlet", "c", "--rules", "small.json",
                                        "--games", "1", "--json"})
                              .json()));
}

TEST_CASE("Two readings are both named, and either can be chosen") {
    Classroom room;
    room.put("both", {{"bot.py", room.python_bot}, {"bot.c", c_bot}});
    const Finished asked = room.submit({"both"});
    check_refusal(asked, "can be read in 2 ways");
    CHECK_THAT(asked.err, Has(R"("run": "python3 ./bot.py")") && Has("./bot.c") && Has("--build COMMAND"));
    CHECK_THAT(
        room.submit({"both", "--build", "cc -o mine bot.c"}).out,
        Has(R"({"format": 1, "build": "cc -o mine bot.c", "run": "./mine"})") && Has("Stored as both@1"));
    CHECK_THAT(room.submit({"both", "--run", "python3 bot.py"}).out, Has("Stored as both@2"));
    room.write("notebook/bot.ipynb", "{}");
    check_refusal(room.submit({"notebook"}), "export it as a .py script");
    check_refusal(room.submit({room.write("README.md", "echo hello\n")}), "is no program");
}

TEST_CASE("A command from another system is mended, where it lies and when it is submitted") {
    Classroom room;
    const Words commands{R"(python.exe src\\bot.py)",
                         R"(python src\bot.py)",
                         R"(.venv\\Scripts\\python.exe src/BOT.py)",
                         ".venv/bin/python src/bot.py",
                         R"(C:\\Python312\\python.exe C:\\Users\\a\\navy\\src\\bot.py)",
                         "/opt/homebrew/bin/python3 /Users/a/navy/src/bot.py",
                         "/home/nobody/navy/run.sh",
                         "./src/bot.py",
                         "run.sh",
                         "sh run.sh"};
    Words names;
    for (const std::string& command : commands) {
        INFO(command);
        names.push_back("bot" + std::to_string(names.size()));
        room.put("class/" + names.back(), {{"bot.json", R"({"run": ")" + command + "\"}"},
                                           {"src/bot.py", room.python_bot},
                                           {"run.sh", with_crlf("#!/bin/sh\nexec python3 src/bot.py\n")}});
        CHECK(room.seabattle({"check", "class/" + names.back(), "--rules", "small.json", "--sandbox", "off"})
                  .status == 0);
    }
    room.check_taken("class", names);
}
