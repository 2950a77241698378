// Class lists as sites and spreadsheets save them.
#include "tests/roster/course.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A plain list gives the same people however it was saved") {
    const std::string saved =
        GENERATE(as<std::string>(), "Name,ID,Email\nZoë Ash,17,zoe@example.edu\nBo Fenn,18,bo@example.edu\n",
                 "\xEF\xBB\xBFsep=;\r\nClass "
                 "9b;;\r\n;;\r\nNachname;Vorname;Matrikelnummer;E-Mail\r\nAsh;Zoe\u0308;17,0;zoe@example."
                 "edu\r\n\r\nFenn;Bo;=\"18\";bo@example.edu;;\r\n",
                 "E-mail address\tStudent ID\tFull name\rmailto:zoe@example.edu\t17\t\"Zoë\u00A0 Ash "
                 "\"\rbo@example.edu\t18\tBo Fenn",
                 "17,Zoë Ash <zoe@example.edu>\n18,Bo Fenn <bo@example.edu>\n17,Zoë Ash <zoe@example.edu>\n");
    INFO(saved);
    Course room;
    CHECK(room.succeed({"roster", "import", room.write("list.csv", saved), "--json"}).json()["added"] == 2);
    CHECK(room.succeed({"roster", "import", "list.csv", "--json"}).json()["added"] == 0);
    CHECK(room.entries() ==
          Words{"Bo-Fenn|Bo Fenn|18|bo@example.edu|0", "Zoë-Ash|Zoë Ash|17|zoe@example.edu|0"});
    CHECK(room.succeed({"roster", "--json"}).json()["nicknames"] == false);
}

TEST_CASE("A list may be in UTF-16, in a code page that is named, or a workbook") {
    Course room;
    room.write("list.csv", "name;id\nZoë Ash;17\n");
    room.shell("iconv -f utf-8 -t utf-16 list.csv > wide.txt; iconv -f utf-8 -t cp1252 list.csv > ansi.csv");
    room.zip(
        "list.xlsx",
        {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="rId1"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml",
          "<sst><si><t>Name</t></si><si><r><t>Zoë </t></r><r><t>Ash</t></r></si></sst>"},
         {"xl/worksheets/sheet1.xml",
          R"(<worksheet><sheetData><row><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>ID</t></is></c></row>
                                        <row><c r="A2" t="s"><v>1</v></c><c r="C2"><v>17</v></c></row></sheetData></worksheet>)"}});
    check_refusal(room.seabattle({"roster", "import", "ansi.csv"}), "--charset");
    for (const Words& file : {Words{"wide.txt"}, {"ansi.csv", "--charset", "windows-1252"}, {"list.xlsx"}}) {
        room.succeed(Words{"roster", "import"} + file);
        CHECK(room.entries() == Words{"Zoë-Ash|Zoë Ash|17||0"});
    }
}

TEST_CASE("A list that cannot be trusted is refused with its line, and changes nothing") {
    Course room;
    for (const auto& [text, cause] :
         Files{{"Name,ID\nAnn Lee,1\nBo Fenn,2.02701E+11\n", "line 3: a spreadsheet has rounded"},
               {"Ann Lee\nBo Fenn\nann lee\n", "line 3: ann lee is there twice"},
               {"Name,Email\nAnn Lee,a@example.edu\nBo Fenn,A@example.edu\n", "same id or e-mail"},
               {"Name,ID,Email\n\"Ann Lee,1,a@example.edu\nBo Fenn,2,b@example.edu\n", "never closed"},
               {"Name,ID\n", "has no name, id or e-mail"}}) {
        check_refusal(room.seabattle({"roster", "import", room.write("list.csv", text)}), cause);
    }
    CHECK(room.entries().empty());
}

TEST_CASE("An id that is no real one makes no two people one") {
    Course room;
    const auto take = [&](const std::string& text) {
        return room.seabattle({"roster", "import", room.write("list.csv", text)});
    };
    take("ID,Name,Email,Student ID\n1,Sam Reed,s@example.edu,TBD\n2,Al Roy,a@example.edu,77\n");
    take("ID,Name,Email,Student ID\n1,Sam Reed,s2@example.edu,TBD\n");
    const Finished clash = take("Name,Email,Student ID\nDi Holt,d@example.edu,77\n");
    CHECK(clash.status == 1);
    CHECK_THAT(clash.err, Has("has the id of Al-Roy"));
    CHECK(room.entries() == Words{"Al-Roy|Al Roy|77|a@example.edu|0", "Sam-Reed|Sam Reed|1|s@example.edu|0",
                                  "Sam-Reed-1|Sam Reed|1|s2@example.edu|0"});
}

TEST_CASE("Canvas's sheet has only its students, who are known by any of their ids") {
    Course room;
    room.succeed({"roster", "import", room.write("canvas.csv", canvas_sheet)});
    CHECK(room.entries() == Words{"Cy-Moss|Moss, Cy|4003||0", "Dï-Holt|Holt, Dï|4004||0",
                                  "Sam-Reed-4001|Reed, Sam|4001||0", "Sam-Reed-4002|Reed, Sam|4002||0"});
    CHECK(room.submit({"minimal.py", "--name", "sreed2", "--json"}).json()["name"] == "Sam-Reed-4002");
    check_refusal(room.submit({"minimal.py", "--name", "Sam Reed"}), "may be Sam-Reed-4001 or Sam-Reed-4002");
    CHECK(room.succeed({"roster", "--json"}).json()["nicknames"] == true);
}

TEST_CASE("A store from before the roster keeps its names and versions") {
    Course room;
    fs::copy(source_path("tests/fixtures/format-2/store"), room.path("old"), fs::copy_options::recursive);
    room.env["SEABATTLE_HOME"] = room.path("old");
    const std::string before = room.read("old/bots.json");
    CHECK(room.entries() == Words{"Student-One|Student One|||1"});
    CHECK(room.read("old/bots.json") == before);
    room.put("canvas", {{"onestudent_4001_90001_bot.py", room.bot()}});
    CHECK_THAT(room.submit({"--each", "canvas"}).err, Has("by name alone"));
    CHECK(room.entries() == Words{"Student-One|Student One|4001||2"});
}
