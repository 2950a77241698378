#include "arena/report/table.hpp"

#include "arena/report/markup.hpp"
#include "arena/report/sheet.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

report::Table table_of_secrets() {
    using report::Audience;
    using report::Role;
    report::Table table{"key",
                        "Title",
                        {report::bot_column,
                         {"aim", "Aim", Role::share, Audience::entrant},
                         {"command", "Command", Role::text, Audience::organiser}}};
    table.legend = {{"Aim", "How well."}, {"Command", "What runs."}};
    for (const std::string name : {"<ann>", "=bob"}) {
        table.rows.push_back({name, {name, report::Figure{"50.0%", "± 1.0%"}, "run " + name}});
        for (report::TableCell& cell : table.rows.back().cells) {
            cell.value = cell.shown.margin.empty() ? Json(cell.shown.text) : Json(0.5);
        }
    }
    return table;
}

TEST_CASE("A column reaches only its audience, in whatever form the table is drawn") {
    CHECK(report::table_json(report::for_anyone(table_of_secrets())) ==
          Json::parse(R"([{"name": "<ann>"}, {"name": "=bob"}])"));
    const report::Table own = report::for_entrant(table_of_secrets(), "=bob");
    CHECK(report::sheet_csv(own) == "name,aim\n'=bob,0.5\n");
    for (const std::string& drawn :
         {report::table_text(own, {}), report::table_markdown(own), report::table_html(own)}) {
        CHECK_THAT(drawn, Has("=bob") && Has("50.0% ") && Has("± 1.0%") && !Has("ann") && !Has("run") &&
                              !Has("Command"));
    }
}

TEST_CASE("A column's role, and not its heading, decides how it is drawn") {
    report::Table table = table_of_secrets();
    table.columns[0].heading = "Who";
    CHECK_THAT(report::table_html(table), Has(R"(<bdi class="name">&lt;ann&gt;</bdi>)") && !Has("<ann>"));
    CHECK_THAT(report::table_markdown(table), Has("|:--|--:|:--|"));
}

}  // namespace
}  // namespace seabattle::test
