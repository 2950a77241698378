// Each course site's download, and who is who in it.
#include "tests/roster/course.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("Students are named as Moodle names them, from its one big zip") {
    Classroom room;
    const std::string& bot = room.python_bot;
    room.zip("download.zip", {{"Week 3/Ann O'Neil_11_assignsubmission_file/bot.py", bot},
                              {"Week 3/Ann O'Neil_11_assignsubmission_onlinetext/onlinetext.html", ""},
                              {"Week 3/Li Wei_12_assignsubmission_file_/bot.py", bot},
                              {"Week 3/Li Wei_13_assignsubmission_file_/bot.py", bot},
                              {"Week 3/Zoe\u0308 Б_14_assignsubmission_file_main.py", "import engine\n"},
                              {"Week 3/Zoe\u0308 Б_14_assignsubmission_file_engine.py", bot},
                              {"Week 3/hard.py", bot},
                              {"Week 3/grades.csv", "a,b\n"},
                              {"Week 3/slides/a.pdf", ""}});
    room.check_taken("download.zip", {"Ann-O-Neil", "Li-Wei-12", "Li-Wei-13", "Zoë-Б", "hard-bot"});
    const Finished again = room.submit({"--each", "download.zip"});
    CHECK(again.status == 0);
    CHECK_THAT(again.err, Has("skipped grades.csv") && Has("skipped slides"));
    CHECK_THAT(again.out, Has("unchanged, version 1") && !Has("passed, version"));
    CHECK_THAT(room.succeed({"bots"}).out, Has("Ann-O-Neil (Ann O'Neil)"));
    room.write("late/Dara K_15_assignsubmission_file/report.pdf", "");
    CHECK_THAT(room.submit({"--each", "late"}).out, Has("holds no program") && Has("0 of 1 passed"));
}

TEST_CASE("Students are named as Canvas and GitHub Classroom name them") {
    Classroom room;
    room.put("canvas", {{"doejan_4711_90001_main.py", "import engine\n"},
                        {"doejan_4711_90002_engine-2.py", room.python_bot},
                        {"doejan_4711_90003_report.pdf", ""}});
    room.zip("canvas/roeada_LATE_4712_90004_my_bot-1.zip", {{"bot.py", room.python_bot}});
    room.check_taken("canvas", {"doejan", "roeada"});
    for (const char* repository :
         {"sea-war-submissions/sea-war-ann-a", "clones/week-3-bo", "clones/week-3-cy-z"}) {
        room.put(repository, {{"bot.py", room.python_bot}, {".git/HEAD", ""}});
    }
    room.check_taken("sea-war-submissions", {"ann-a"});
    room.check_taken("clones", {"bo", "cy-z"});
}

TEST_CASE("Canvas namesakes keep their own bots, whichever of them hand in") {
    Course room;
    const std::string second = room.bot();
    room.put("one", {{"reedsam_4001_90001_bot.py", room.bot()},
                     {"mosscy_4003_link.html", "<a>"},
                     {"holtdi_4004_text.html", "<p>"}});
    room.put("two", {{"reedsam_LATE_4002_90002_bot.py", second}});
    room.put("three", {{"reedsam_4001_90003_bot-1.py", room.bot()},
                       {"reedsam_4002_90004_bot-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.py", room.bot()}});
    auto first = room.submit_each("one");
    CHECK_THAT(first["mosscy"]["problems"].dump(), Has("it is a link"));
    CHECK_THAT(first["holtdi"]["problems"].dump(), Has("text that was typed"));
    room.check_taken("two", {"reedsam-4002"});
    room.check_taken("three", {"reedsam", "reedsam-4002"});
    CHECK(room.entries() == Words{"holtdi|holtdi|4004||0", "mosscy|mosscy|4003||0", "reedsam|reedsam|4001||2",
                                  "reedsam-4002|reedsam|4002||2"});
    CHECK(room.stored("reedsam-4002@1", "bot.py") == second);

    room.put("anonymous",
             {{"LATE_anon_Xk3pQ_90005_bot.py", room.bot()}, {"2fast_4005_90006_bot.py", room.bot()}});
    room.check_taken("anonymous", {"anon-Xk3pQ", "2fast"});
}

TEST_CASE("No file of a hand-in is overwritten or dropped") {
    Course room;
    room.put("canvas", {{"ada_4001_90001_bot-1.py", "open('net-3.json')\n" + room.bot()},
                        {"ada_4001_90002_layer-1.json", "1"},
                        {"ada_4001_90003_layer-2.json", "2"},
                        {"ada_4001_90004_net-3.json", "3"},
                        {"bo_4002_90005_bot.py", room.bot()},
                        {"bo_4002_90006_bot.py", room.bot()}});
    auto receipts = room.submit_each("canvas");
    CHECK(room.stored("ada", "layer-1.json") + room.stored("ada", "layer-2.json") +
              room.stored("ada", "net-3.json") ==
          "123");
    CHECK_THAT(receipts["bo"]["problems"].dump(), Has("two of its files are called bot.py"));
}

TEST_CASE("Moodle namesakes are told apart by each assignment's worksheet, or else refused") {
    Course room;
    const std::string heading = "Identifier,Full name,Email address,Status,Grade\n";
    const std::string later = room.bot();
    room.put("one", {{"Kim Park_13_assignsubmission_file/bot.py", room.bot()},
                     {"Kim Park_14_assignsubmission_file/bot.py", room.bot()},
                     {"Al Roy_15_assignsubmission_file/bot.py", room.bot()}});
    room.put("two", {{"Kim Park_53_assignsubmission_file/bot.py", later},
                     {"Al Roy_55_assignsubmission_file/bot.py", room.bot()}});
    room.write(
        "one.csv",
        heading + "Participant 13,Kim Park,kp@example.edu,,\nParticipant 14,Kim Park,kp2@example.edu,,\n");
    room.write(
        "two.csv",
        heading + "Participant 54,Kim Park,kp@example.edu,,\nParticipant 53,Kim Park,kp2@example.edu,,\n");
    room.check_taken("one", {"Kim-Park-13", "Kim-Park-14", "Al-Roy"});
    auto doubtful = room.submit_each("two");
    CHECK_THAT(doubtful["Kim-Park-53"]["problems"].dump(), Has("cannot tell") && Has("--roster"));
    CHECK(doubtful["Al-Roy"]["version"] == 2);

    room.succeed({"roster", "import", "one.csv"});
    room.check_taken("two", {"Kim-Park-14", "Al-Roy"}, {"--roster", "two.csv"});
    CHECK(room.entries() == Words{"Al-Roy|Al Roy|||2", "Kim-Park-13|Kim Park||kp@example.edu|1",
                                  "Kim-Park-14|Kim Park||kp2@example.edu|2"});
    CHECK(room.stored("Kim-Park-14", "bot.py") == later);

    room.put("blind", {{"Participant_71_assignsubmission_file/bot.py", room.bot()},
                       {"Participant_72_assignsubmission_file/bot.py", room.bot()}});
    room.check_taken("blind", {"Participant-71", "Participant-72"});
}

TEST_CASE(
    "A Moodle hand-in that was taken by its name alone is given back when a worksheet shows a namesake") {
    Course room;
    room.put("one/unpacked", {{"Kim Park_13_assignsubmission_file/bot.py", room.bot()}});
    room.put("two", {{"Kim Park_53_assignsubmission_file_bot.py", room.bot()},
                     {"Kim Park_53_assignsubmission_file_data/w.txt", "1"}});
    const std::string heading = "Identificativo,Nome completo,Posta,Voto\n";
    room.check_taken(
        "one", {"Kim-Park"},
        {"--roster", room.write("one.csv", heading + "Partecipante 13,Kim Park,kp@example.edu,\n")});
    CHECK_THAT(room.submit({"--each", "two", "--roster", "one.csv"}).err,
               Has("by name alone") && Has("another assignment"));
    room.write(
        "two.csv",
        heading + "Partecipante 53,Kim Park,kp2@example.edu,\nPartecipante 54,Kim Park,kp@example.edu,\n");
    CHECK_THAT(room.succeed({"roster", "import", "two.csv"}).err,
               Has("roster part Kim-Park@VERSION kp2@example.edu"));
    room.succeed({"roster", "part", "Kim-Park@2", "kp2@example.edu"});
    CHECK(room.entries() ==
          Words{"Kim-Park|Kim Park||kp@example.edu|1", "Kim-Park-kp2|Kim Park||kp2@example.edu|1"});
    CHECK(room.stored("Kim-Park-kp2", "data/w.txt") == "1");
}

TEST_CASE("Of several hand-ins on Blackboard or Brightspace, the latest counts") {
    Course room;
    const std::string latest = room.bot();
    const std::string attempt = "Week 1_b_fenn_attempt_2027-01-1";
    const std::string receipt = "Name: Bo Fenn (b_fenn)\nAssignment: Week 1\n";
    room.put("blackboard", {{attempt + "1-10-15-00.txt", receipt},
                            {attempt + "1-10-15-00_bot.py", room.bot()},
                            {attempt + "2-09-00-00.txt", receipt},
                            {attempt + "2-09-00-00_bot.py", latest}});
    room.check_taken("blackboard", {"Bo-Fenn"});
    CHECK(room.stored("Bo-Fenn", "bot.py") == latest);

    room.put("unreceipted", {{"Week 2_b_fenn_attempt_2027-01-18-10-15-00_bot.py", room.bot()},
                             {"Week 2_c_fenn_attempt_2027-01-18-10-16-00_bot.py", room.bot()}});
    room.check_taken("unreceipted", {"Bo-Fenn", "c_fenn"});

    room.put("brightspace", {{"20202-29393 - Jan Doe - Sep 20, 2027 1126 AM/bot.py", room.bot()},
                             {"20202-29393 - Jan Doe - Sep 20, 2027 926 PM/bot.py", latest},
                             {"20203-29393 - Jan Doe - Sep 21, 2027 100 PM/bot.py", room.bot()},
                             {"index.html", ""}});
    room.check_taken("brightspace", {"Jan-Doe-20202", "Jan-Doe-20203"});
    CHECK(room.stored("Jan-Doe-20202", "bot.py") == latest);
    CHECK(room.entries().front() == "Bo-Fenn|Bo Fenn|b_fenn||2");
}

TEST_CASE("Gradescope's metadata names each submission, and a team has one entry") {
    Course room;
    const Files submissions{{"export/submission_1000001/bot.py", room.bot()},
                            {"export/submission_1000002/bot.py", room.bot()}};
    room.zip("bare.zip", submissions);
    CHECK_THAT(room.submit({"--each", "bare.zip"}).out,
               Has("no submission_metadata.yml") && Has("0 of 2 passed"));
    Files whole = submissions;
    whole["export/submission_metadata.yml"] = R"(---
submission_1000001:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: ann@example.edu
  - :name: Bo Fenn
    :email: bo@example.edu
submission_1000002:
  :submitters:
  - :name: "Cy Moss"
    :email: cy@example.edu
)";
    room.zip("whole.zip", whole);
    room.check_taken("whole.zip", {"Ann-Lee", "Cy-Moss"});
    CHECK(room.entries() == Words{"Ann-Lee|Ann Lee; Bo Fenn|007|ann@example.edu; bo@example.edu|1",
                                  "Cy-Moss|Cy Moss||cy@example.edu|1"});
}

TEST_CASE("A zip with names in a code page is refused until its code page is given") {
    Course room;
    room.write("pack.py", R"(import sys, zipfile
page, names = sys.argv[1], [name.encode(sys.argv[1]) for name in sys.argv[2:]]
with zipfile.ZipFile("class.zip", "w") as archive:
    for number, name in enumerate(names):
        archive.writestr(str(number) * len(name) + "/bot.py", f"# {name}\n" + open("minimal.py").read())
data = open("class.zip", "rb").read()
for number, name in enumerate(names):
    data = data.replace(b"%d" % number * len(name) + b"/", name + b"/")
open("class.zip", "wb").write(data)
)");
    // The second byte of the first Japanese letter is a backslash.
    for (const Words& page : {Words{"cp866", "Иванов", "Петров"}, {"cp932", "能登", "田中"}}) {
        REQUIRE(room.run(Words{"python3", "pack.py"} + page).status == 0);
        check_refusal(room.submit({"--each", "class.zip"}), "--zip-charset");
        room.check_taken("class.zip", {page[1], page[2]}, {"--zip-charset", page[0]});
    }
    check_refusal(room.submit({"--each", "class.zip", "--zip-charset", "klingon"}),
                  "must name a character set");
}
