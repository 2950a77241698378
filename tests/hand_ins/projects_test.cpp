// Projects as today's tools leave them.
#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A tool's file is never taken for the bot") {
    Classroom room;
    const std::string shell = "#!/bin/sh\nread line\n";
    room.put("class/gradle",
             {{"gradlew", shell}, {"build.gradle", ""}, {"src/main/java/Bot.java", java_bot}});
    room.zip("class/gradle/gradle/wrapper/gradle-wrapper.jar",
             {{"META-INF/MANIFEST.MF", "Main-Class: Wrapper\n"}});
    room.put("class/jest", {{"jest.config.js", "module.exports = {};\n"}, {"src/player.js", javascript_bot}});
    room.put("class/make", {{"src/Makefile", "bot: bot.c\n\t$(CC) -DMADE -o bot bot.c\n"},
                            {"src/bot.c", "#ifdef MADE\n" + c_bot + "#endif\n"},
                            {"tools/plot.gp", "plot x\n"}});
    room.put("class/typescript", {{"src/bot.ts", "const unused: number = 1;\n" + javascript_bot},
                                  {"vite.config.ts", "export default {};\n"}});
    room.write("class/typescript/dist/bot.js", "process.stdin; throw 'stale shots shoot hello';\n");
    room.put("class/module",
             {{"bot.ts",
               "import {createRequire} from 'module';\nconst require = createRequire(import.meta.url);\n" +
                   javascript_bot}});
    for (const auto& [name, data] : Files{{"top", "data/w.dat"}, {"up", "../data/w.dat"}}) {
        std::string source = c_bot;
        source.insert(source.find("    while"), "    if (!fopen(\"" + data + "\", \"r\")) return 1;\n");
        room.put("class/" + name,
                 {{"src/Makefile", "bot: bot.c\n"}, {"src/bot.c", source}, {"data/w.dat", "1"}});
    }
    room.check_taken("class", {"gradle", "jest", "make", "module", "top", "typescript", "up"});

    room.put("kotlin", {{"gradlew", shell}, {"src/main/kotlin/Main.kt", "fun main() {}\n"}});
    const Finished kotlin = room.submit({"kotlin"});
    CHECK_THAT(kotlin.out + kotlin.err, Has("Main.kt") && Has("kotlinc") && !Has("gradlew"));
}

TEST_CASE("A project from today's cargo builds, also from a tarball with what it has built") {
    Classroom room;
    room.put("bot", {{"Cargo.toml", "[package]\nname = \"bot\"\nversion = \"0.1.0\"\nedition = \"2024\"\n"},
                     {"Cargo.lock", "version = 4\n\n[[package]]\nname = \"bot\"\nversion = \"0.1.0\"\n"},
                     {"src/main.rs", rust_bot},
                     {"target/CACHEDIR.TAG", ""},
                     {"target/release/.fingerprint/a", ""},
                     {"target/release/deps/bot-0123", "built"}});
    room.shell(
        "ln bot/target/release/deps/bot-0123 bot/target/release/bot; tar cf bot.tar bot/target/release/deps "
        "bot");
    CHECK(room.submit({"bot.tar", "--json"}).json()["problems"] == Json::array());
}

TEST_CASE("A Git LFS pointer is refused, although the bot would pass without its file") {
    Classroom room;
    room.put("bot", {{"bot.py", "weights = open('weights.pkl', 'rb').read()\n" + room.python_bot},
                     {"weights.pkl", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"}});
    check_refusal(room.submit({"bot"}), "weights.pkl is a Git LFS pointer");
    room.write("bot/bot.py", "# weights.pkl is not used\n" + room.python_bot);
    CHECK(room.submit({"bot"}).status == 0);
    room.write("bot/bot.py", "name = f'{0}.pkl'\n" + room.python_bot);
    check_refusal(room.submit({"bot"}), "weights.pkl is a Git LFS pointer");
}

TEST_CASE("A repository is taken whatever its hash function, and whoever owns it") {
    Classroom room;
    room.put("work", {{"bot.py", room.python_bot}});
    room.shell(
        "cd work; git init -q --object-format=sha256; git add .; git -c user.name=a -c "
        "user.email=a@example.org commit -qm a; "
        "git clone -q --bare . ../bare.git; [ $(id -u) != 0 ] || chown -R nobody .");
    room.shell("tar cf bare.tar bare.git");
    CHECK(room.submit({"bare.git"}).status == 0);
    CHECK(room.submit({"bare.tar"}).status == 0);
    CHECK(room.submit({"file://" + room.path("work").string()}).status == 0);
}
