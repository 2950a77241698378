// Points, and the course site's sheet that they go back into.
#include "tests/roster/course.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

const Words short_grading{"grade", "--submitted", "--rules", "small.json", "--games",
                          "120",   "--seed",      "1",       "--out",      "out"};

std::string with(std::string text, const Files& changes) {
    for (const auto& [from, to] : changes) {
        text.replace(text.find(from), from.size(), to);
    }
    return text;
}

/// The first Sam beats `random`, the second resigns.
void hand_in(Course& room, const std::string& first, const std::string& second) {
    const Files files{
        {first + "bot.json", R"({"run": "./level hard"})"},
        {second + "bot.py", room.read("harness.py") + R"(play(lambda line: write('{"resign": true}\n')))"}};
    room.put("download", files);
    room.shell("cp '" + program_path("seabattle-bot").string() + "' 'download/" + first + "level'");
    room.submit({"--each", "download"});
}

}  // namespace

TEST_CASE("Canvas's sheet comes back with one column filled, and follows a withdrawal", "[unsanitized]") {
    Course room;
    room.write("canvas.csv", canvas_sheet);
    room.write("download/mosscy_4003_link.html", "");
    hand_in(room, "reedsam_4001_90001_", "reedsam_4002_90002_");
    room.succeed(short_grading + Words{"--points", "random=50.5", "--fill", "canvas.csv"});
    const std::string filled = with(canvas_sheet, {{"sreed,A,", "sreed,A,50.5"},
                                                   {"\"12.00\"", "0"},
                                                   {"cmoss,A,", "cmoss,A,0"},
                                                   {"dholt,A,", "dholt,A,0"}});
    CHECK(room.read("out/filled.csv") == filled);
    const Json grades = Json::parse(room.read("out/grades.json"));
    CHECK(grades["bots"].size() == 4);
    CHECK(bot_named(grades, "reedsam-4001")["student_id"] == "001");
    CHECK(bot_named(grades, "Dï-Holt")["rejected"] == "nothing was handed in");
    CHECK_THAT(room.read("out/grades.csv"), Has("\"Holt, Dï\",4004,004,dholt,,0"));

    // As Excel saves it in Germany.
    room.write(
        "utf8.csv",
        "Student;ID;Section;Quiz (76);Battleship (77)\r\nReed, Sam;4001;A;1,5\r\nHolt, Dï;4004;A;2,5;\r\n");
    room.shell("iconv -f utf-8 -t cp1252 utf8.csv > excel.csv");
    const Words again{"grade", "out", "--fill", "excel.csv", "--charset", "windows-1252"};
    check_refusal(room.seabattle(again), R"x("Quiz (76)", "Battleship (77)")x");
    check_refusal(room.seabattle(again + Words{"--column", "ID"}), "no column for grades");
    CHECK(room.read("out/filled.csv") == filled);
    CHECK_THAT(room.succeed(again + Words{"--column", "battleship"}).err,
               Has("have no row in excel.csv: mosscy, reedsam-4002"));
    CHECK(room.read("out/filled.csv") ==
          with(room.read("excel.csv"), {{"1,5", "1,5;50,5"}, {"2,5;", "2,5;0"}}));

    room.succeed(short_grading + Words{"--points", "random=70", "--fill", "canvas.csv"});
    CHECK(room.read("out/filled.csv") == with(filled, {{"50.5", "70"}}));
    CHECK(Json::parse(room.read("out/grades.json"))["games"] == grades["games"]);
    room.submit({"minimal.py", "--name", "reedsam-4002"});
    CHECK_THAT(room.succeed({"grade", "out", "--fill", "canvas.csv"}).err,
               Has("is not the one that was graded: reedsam-4002"));
    room.succeed({"withdraw", "out", "reedsam-4001"});
    CHECK(room.read("out/filled.csv") == with(filled, {{"50.5", "0"}}));
}

TEST_CASE("Moodle's worksheet is filled under blind marking, and nobody gets 0 whose bot may be anonymous",
          "[unsanitized]") {
    Course room;
    const std::string sheet =
        "\xEF\xBB\xBFIdentifier,Status,Grade,\"Maximum Grade\"\n\"Participant 13\",,,100.00\n\"Participant "
        "14\",,,100.00\n\"Participant 15\",,,100.00\n";
    room.write("moodle.csv", sheet);
    hand_in(room, "Participant_13_assignsubmission_file/", "Participant_14_assignsubmission_file/");
    room.succeed(short_grading + Words{"--levels", "random"});
    check_refusal(room.seabattle({"grade", "out", "--fill", "moodle.csv"}), "needs --points");
    room.succeed({"grade", "out", "--points", "random=60", "--fill", "moodle.csv"});
    CHECK(room.read("out/filled.csv") ==
          with(sheet, {{"13\",,", "13\",,60"}, {"14\",,", "14\",,0"}, {"15\",,", "15\",,0"}}));

    const std::string named =
        "Identifier,Full name,Grade\nParticipant 13,Ann Lee,\nParticipant 99,Bo Fenn,7\n";
    CHECK_THAT(room.succeed({"grade", "out", "--fill", room.write("named.csv", named)}).err,
               Has("Participant-14 may be theirs"));
    CHECK(room.read("out/filled.csv") == with(named, {{"Lee,", "Lee,60"}}));
    check_refusal(
        room.seabattle({"grade", "out", "--fill", room.write("other.csv", "Name,Grade\nCy Moss,\n")}),
        "no row of");
}

TEST_CASE("Nobody gets 0 who is excused, or whose hand-in may be one that could not be placed") {
    Course room;
    const std::string sheet =
        "ID,Student,Battleship (77)\n,Points Possible,100\n1,Sam Reed,\n2,Sam Reed,\n3,Cy Moss,EX\n4,Di "
        "Holt,88.00\n5,Al Roy,\n";
    room.put("class", {{"Sam Reed.py", room.bot()}, {"Al Roy.py", "raise SystemExit\n"}});
    room.submit({"--each", "class", "--roster", room.write("sheet.csv", sheet)});
    const Words fill = short_grading + Words{"--points", "random=50", "--fill", "sheet.csv"};
    CHECK_THAT(room.succeed(fill).err,
               Has("the hand-in of Sam Reed may be theirs") && Has("Di-Holt had 88.00"));
    CHECK(room.read("out/filled.csv") == with(sheet, {{"88.00", "0"}, {"Roy,", "Roy,0"}}));
    room.submit({"class/Sam Reed.py", "--name", "1"});
    CHECK_THAT(room.succeed(fill).err, Has("Sam-Reed-1 is left as it was: it was not graded"));
    CHECK(room.read("out/filled.csv") ==
          with(sheet, {{"88.00", "0"}, {"Roy,", "Roy,0"}, {"2,Sam Reed,", "2,Sam Reed,0"}}));
}

TEST_CASE("Points that make no sense are refused before anything plays, and an undecided grade has none") {
    Course room;
    room.submit({"minimal.py"});
    for (const auto& [points, cause] : Files{{"easy", "must be like"},
                                             {"easy=-1", "must be like"},
                                             {"esy=1", "did you mean \"easy\""},
                                             {"easy=1,easy=2", "twice"},
                                             {"random=80,easy=10", "gives less for easy"},
                                             {"hard=1", "the levels that are played are random, easy"}}) {
        check_refusal(room.seabattle(short_grading + Words{"--levels", "easy,random", "--points", points}),
                      cause);
    }
    CHECK_FALSE(room.has("out"));
    room.write("sheet.csv", "Name,Grade\nminimal,5\n");
    CHECK_THAT(
        room.succeed(short_grading + Words{"--games", "2", "--points", "Random = 0,5", "--fill", "sheet.csv"})
            .err,
        Has("its grade is undecided"));
    CHECK(room.read("out/filled.csv") == room.read("sheet.csv"));
}
