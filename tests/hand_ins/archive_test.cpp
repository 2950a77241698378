#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A bot is found in any archive or repository, below wrappers and litter") {
    Classroom room;
    const std::string& bot = room.python_bot;
    room.put("work/my bot", {{"main.py", "open('weights.txt')\n" + bot}, {"weights.txt", "1"}});
    room.zip(
        "class/mac.zip",
        {{"a/b/bot.py", bot}, {"a/b/.DS_Store", ""}, {"__MACOSX/a/b/._bot.py", ""}, {"a/report.pdf", ""}});
    room.zip("class/windows.ZIP", {{"top\\bot.json.txt", R"({"run": "py -3 src\\Bot.py"})"},
                                   {"top\\src\\bot.py", with_crlf(bot)}});
    room.zip("class/venv.zip", {{"bot.py", bot}, {"env/pyvenv.cfg", ""}, {"env/Scripts/other.py", bot}});
    room.zip("class/folder/entry.zip", {{"/absolute/bot.py", bot}});
    room.write("class/folder/report.docx", "");
    room.shell(R"(cd work
        for kind in z:gz j:bz2 J:xz; do cmake -E tar c${kind%:*}f ../class/tar-${kind#*:}.tar.${kind#*:} 'my bot'; done
        cmake -E tar cf ../class/zstd.tar.zst --zstd 'my bot'
        cmake -E tar cf ../class/seven.7z --format=7zip 'my bot'
        (cd ../class; cmake -E tar cf nested.zip --format=zip seven.7z; cp mac.zip no-extension)
        cd 'my bot'; git init -q; git add .; git -c user.name=a -c user.email=a@example.org commit -qm bot
        git clone -q . ../../class/checkout; git clone -q --bare . ../../class/bare.git
        gzip < ../../minimal.py > ../../class/gzipped.py.gz)");
    room.check_taken("class", {"mac", "windows", "venv", "folder", "tar-gz", "tar-bz2", "tar-xz", "zstd",
                               "seven", "nested", "no-extension", "gzipped.py", "checkout", "bare"});
    room.succeed({"bots", "get", "venv", "copy"});
    CHECK_FALSE(room.has("copy/env/Scripts"));
    const std::string url = "file://" + room.path("class/bare.git").string();
    CHECK(room.submit({url, "--json"}).json()["unchanged"] == true);
    CHECK(has_no_forfeits(room.succeed({"run", url, "class/seven.7z", "--games", "1", "--json"}).json()));
    check_refusal(room.submit({"file://" + room.path("absent").string()}), "cannot clone");
}

TEST_CASE("Nothing lands outside the bot's folder, and the limits hold while unpacking") {
    Classroom room;
    room.zip("up.zip", {{"../../escaped.py", room.python_bot}});
    room.write("pack.py", R"(import io, os, tarfile, zipfile
def tar(name, *members):
    with tarfile.open(name, "w") as archive:
        for path, kind, link in members + (("bot.py", tarfile.REGTYPE, ""),):
            member = tarfile.TarInfo(path)
            member.type, member.linkname = kind, link
            archive.addfile(member, io.BytesIO())
here = os.getcwd()
tar("through.tar", ("out", tarfile.SYMTYPE, here), ("out/escaped.py", tarfile.REGTYPE, ""))
tar("links.tar", ("out", tarfile.SYMTYPE, here), ("out/escaped.py", tarfile.SYMTYPE, "x"))
tar("loot.tar", ("loot", tarfile.SYMTYPE, here + "/small.json"))
tar("hard.tar", ("loot", tarfile.LNKTYPE, "../../../small.json"))
tar("pipe.tar", ("pipe", tarfile.FIFOTYPE, ""))
with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("bot.py", "w") as file:
    for _ in range(260):
        file.write(bytes(1 << 20))
with zipfile.ZipFile("deep.zip", "w") as archive:
    for number in range(400):
        archive.writestr(f"{number}/" + "a/" * 62 + "bot.py", "")
with zipfile.ZipFile("locked.zip", "w") as archive:
    archive.writestr("bot.py", "x" * 40)
data = bytearray(open("locked.zip", "rb").read())
data[6] = data[data.index(b"PK\1\2") + 8] = 1
open("locked.zip", "wb").write(data)
with zipfile.ZipFile("page.zip", "w") as archive:
    archive.write("minimal.py", "JXrgen.py")
data = open("page.zip", "rb").read()
open("page.zip", "wb").write(data.replace(b"JXrgen", b"J\x81rgen"))
)");
    room.shell(
        "python3 pack.py; cp minimal.py plain.zip; tar czf - minimal.py small.json | head -c 200 > cut.tgz");
    const Files causes{{"up.zip", "outside the bot's folder"},
                       {"through.tar", "one name for two things"},
                       {"links.tar", "one name for two things"},
                       {"loot.tar", "loot.tar/loot is a link"},
                       {"hard.tar", "outside the bot's folder"},
                       {"pipe.tar", "not a file, a folder or a link"},
                       {"bomb.zip", "too large"},
                       {"deep.zip", "folders that lie deep"},
                       {"locked.zip", "password"},
                       {"page.zip", R"(J\x81rgen.py is not in UTF-8)"},
                       {"plain.zip", "is no archive"},
                       {"cut.tgz", "cannot be unpacked"}};
    for (const auto& [archive, cause] : causes) {
        check_refusal(room.submit({archive}), cause);
    }
    CHECK_FALSE(fs::exists(fs::symlink_status(room.path("escaped.py"))));
    CHECK(fs::is_empty(fs::path(room.env["SEABATTLE_HOME"]) / "staging"));
}

TEST_CASE("Any command takes an archive or a source file, and a tournament of them resumes") {
    Classroom room;
    room.zip("anna.zip", {{"bot.py", room.python_bot}});
    room.zip("other/anna.zip", {{"bot.py", "# other\n" + room.python_bot}});
    room.write("boris.c", c_bot);
    const Finished run = room.succeed({"run", "boris.c", "--gauntlet", "./anna.zip", "--rules", "small.json",
                                       "--games", "2", "--out", "out"});
    CHECK_THAT(run.err, Has(R"(boris is taken as {"format": 1, "build": "gcc )"));
    CHECK_THAT(room.succeed({"resume", "out", "--add", "anna.zip"}).err, Has("in the tournament already"));
    fs::remove(room.path("boris.c"));
    const Json board =
        room.succeed({"resume", "out", "--games", "4", "--add", "other/anna.zip", "--json"}).json();
    CHECK(board["bots"].size() == 3);
    CHECK(has_no_forfeits(board));
    CHECK(room.succeed({"bench", "anna.zip", "--games", "2", "--sandbox", "all", "--json"})
              .json()["bots"][0]["forfeits"] == 0);
    CHECK(room.succeed({"check", "anna.zip", "--run", "python3 -u bot.py", "--json"})
              .json()["warnings"]
              .empty());
}
