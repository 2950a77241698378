#include "arena/report/escape.hpp"

#include "protocol/text.hpp"
#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

using namespace report;

TEST_CASE("text never becomes a spreadsheet formula or another field") {
    CHECK(csv_text("анна-2") == "анна-2");
    for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"}) {
        CHECK(csv_text(formula) == "'" + formula);
    }
    CHECK(csv_text("\t=1") == "\\x09=1");
    CHECK(csv_text("a;=1") == "\"a;=1\"");
    CHECK(csv_text("=\"a\",b\r\n") == "\"'=\"\"a\"\",b\\x0d\\x0a\"");
}

TEST_CASE("text never becomes Markdown") {
    CHECK(markdown_text("v1.2-beta: 50%") == "v1.2-beta: 50%");
    CHECK(markdown_text("<b>&amp;") == "&lt;b&gt;&amp;amp;");
    CHECK(markdown_text("![a](b)|`c`*d*_e_~f~\\") == R"(!\[a\](b)\|\`c\`\*d\*\_e\_\~f\~\\)");
    CHECK(markdown_text("http://a WWW.b c@d :+1:") == R"(http\://a WWW\.b c\@d \:+1:)");
    CHECK(markdown_text("a\n# b") == R"(a\\x0a# b)");
}

TEST_CASE("text never ends a PGN tag, and different names stay different") {
    CHECK(pgn_text("a\"][Result \\") == "a%22%5D%5BResult %5C");
    CHECK(pgn_text("%22") != pgn_text("\""));
}

TEST_CASE("names in a PGN differ within the 63 bytes that BayesElo keeps") {
    std::string start;
    for (int length = 1; length <= 70; ++length) {
        start += length % 5 == 0 ? "\"" : "я";
        const std::string name = pgn_name(start + "1");
        CHECK((name.size() <= 63 && is_utf8(name) && name != pgn_name(start + "2")));
    }
    CHECK(pgn_name(std::string(63, 'a')) == std::string(63, 'a'));
}

TEST_CASE("hostile names and output stay text in every report") {
    const std::string markup = "</script><!--<img src=x>\x1b[2J\xff";
    model::Plan plan = plan_for({markup, "=cmd()", "\"data slot\" /* script */"});
    plan.settings.rules_name = markup;
    plan.excluded = {{markup, markup}};
    MadeUp tournament(plan);
    tournament.add({0, 1}, "wtwl", markup);
    tournament.add({2, 1}, "wtwl", "=cmd()");

    for (const std::string& text : {tournament.file("report.html"), tournament.file("leaderboard.md")}) {
        CHECK_THAT(text, Has("img src=x") && !Has("<img") && !Has("<!--") && !Has("\xff"));
    }
    for (const std::string& text :
         {tournament.file("leaderboard.csv"), tournament.exported(ExportFormat::csv)}) {
        CHECK_THAT(text, Has(",'=cmd()") && !Has(",=") && !Has("\x1b"));
    }
    CHECK_THAT(tournament.text() + tournament.exported(ExportFormat::pgn), Has("\\x1b[2J") && !Has("\x1b"));
    CHECK(Json::accept(tournament.file("leaderboard.json")));
}

}  // namespace
}  // namespace seabattle::test
