#include "arena/support/unicode.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"
#include "protocol/shape.hpp"
#include "protocol/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitized.hpp"

using namespace seabattle;

namespace {

Rules rules_in(const std::string& bytes) {
    return rules_from_json(parse_json(text_of_file(bytes, "my.json"), "my.json"), "my.json", "my");
}

std::string utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
        bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
    }
    return bytes;
}

}  // namespace

TEST_CASE("Rules survive the file form and the hello form") {
    std::vector<Rules> all = presets();
    REQUIRE(all.size() == 8);
    Random random(1);
    std::generate_n(std::back_inserter(all), test::sanitized ? 3 : 30,
                    [&] { return test::random_rules(random); });
    for (const Rules& rules : all) {
        CHECK(rules_in(json_text(rules_to_json(rules))) == rules);
        CHECK(rules_from_hello(rules_to_hello(rules)) == rules);
    }
}

TEST_CASE("A field left out comes from classic, and the name from the file") {
    Rules expected = *find_preset("Classic");
    expected.name = "my";
    expected.width = 12;
    CHECK(rules_in(R"({"width": 12.0})") == expected);
}

TEST_CASE("A file of any length and script is read alike by the arena and by a bot") {
    const std::u32string alphabet = U"aeo 1\n{\"éßяЖ中文かع🚢\ufffd";
    Random random(5);
    for (int round = 0; round < 2000; ++round) {
        std::string utf8 = round % 2 == 0 ? "//" : "{}";
        std::u16string units(utf8.begin(), utf8.end());
        const std::size_t from = random.below(alphabet.size());
        for (int left = random.below(round % 3 == 0 ? 200 : 8); left > 0; --left) {
            const char32_t character = alphabet[from + random.below(alphabet.size() - from)];
            append_character(utf8, character);
            units += character == U'🚢' ? u"🚢" : std::u16string(1, static_cast<char16_t>(character));
        }
        for (const std::string& bytes :
             {utf8, utf16(units, false), utf16(units, true), utf16(u"\ufeff" + units, false)}) {
            if (text_of_file(bytes, "") != utf8) {
                FAIL(printable(bytes));
            }
        }
    }
    CHECK_THROWS_WITH(text_of_file("{\n\"name\": \"caf\xe9\"}", "my.json"),
                      Has("my.json: line 2: not UTF-8"));
}

TEST_CASE("A rules file opens as people save it") {
    const std::u16string text =
        u"// mine\r\n{ /* small */ \"touching\": \"ANY\",\r\n \"fleet\": [{\"name\": \"крейсер 🚢\", "
        u"\"length\": 3}]}\r\n";
    const std::string utf8 =
        "// mine\r\n{ /* small */ \"touching\": \"ANY\",\r\n \"fleet\": [{\"name\": \"крейсер 🚢\", "
        "\"length\": 3}]}\r\n";
    for (const std::string& bytes :
         {utf8, "\xef\xbb\xbf" + utf8, utf16(u"\ufeff" + text, false), utf16(u"\ufeff" + text, true),
          utf16(text, false), utf16(text, true), "\xef\xbb\xbf\xef\xbb\xbf" + utf8}) {
        const Rules rules = rules_in(bytes);
        CHECK(rules.touching == Touching::any);
        CHECK(rules.fleet == std::vector<ShipKind>{{"крейсер 🚢", 1, line_shape(3)}});
    }
}

TEST_CASE("A wrong rules file is refused with the place and what is allowed") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"[1]", "must be an object"},
        {"{\n\"width\": 8,\n}", "line 3"},
        {"{\"width\": 8,}", "remove the comma"},
        {"{\"name\": \"caf\xe9\"}", "line 1: not UTF-8"},
        {R"({"widht": 8})", "did you mean \"width\""},
        {R"({"width": 8, "width": 9})", "given twice"},
        {R"({"width": 27})", "\"width\" must be a whole number from 1 to 26, not 27"},
        {R"({"height": 2.5})", "\"height\" must be a whole number"},
        {R"({"height": "8"})", "\"height\" must be a whole number"},
        {R"({"touching": "corner"})", "one of none, corners, any"},
        {R"({"shots": "many"})", "\"afloat\""},
        {R"({"shots": 2})", "needs \"shots\" of 1"},
        {R"({"hit_report": "ship"})", "does not go with"},
        {R"({"mines": 1, "turn": "simultaneous"})", "\"mines\" need"},
        {R"({"mines": 81})", "leaves 80 cells free"},
        {R"({"format": 2, "novel": 1})", "newer version"},
        {R"({"name": "\u001b[2J"})", "printable"},
        {R"({"fleet": []})", "1 to 64 ships"},
        {R"({"fleet": [{"length": 2}]})", "fleet[0]: \"name\" is missing"},
        {R"({"fleet": [{"name": "a"}]})", "\"shape\" must be given"},
        {R"({"fleet": [{"name": "a", "length": 1}, {"name": "a", "length": 2}]})",
         "fleet[1]: \"name\" repeats"},
        {R"({"fleet": [{"name": "a", "shape": ["#.", ".#"]}]})", "joined edge to edge"},
        {R"({"fleet": [{"name": "a", "length": 11}]})", "does not fit on a 10x10 board"},
        {R"({"fleet": [{"name": "a", "length": 1, "count": 64}, {"name": "b", "length": 1}]})",
         "1 to 64 ships"},
        {R"({"width": 9, "height": 9, "fleet": [{"name": "a", "length": 1, "count": 26}]})",
         "cannot be placed"},
        {R"({"touching": "corners", "fleet": [{"name": "a", "length": 1, "count": 51}]})", "bounded search"},
        {R"({"width": 3, "height": 3, "touching": "any", "fleet": [{"name": "a", "shape": ["##", "##"], "count": 2}]})",
         "no arrangement fits"},
        {std::string(100, '['), "more than 32 levels"},
        {std::string((1 << 20) + 1, ' '), "1 MiB"},
    };
    for (const auto& [text, message] : cases) {
        INFO(text.substr(0, 200));
        try {
            rules_in(text);
            FAIL("accepted");
        } catch (const InputError& error) {
            CHECK_THAT(error.what(), Has("my.json") && Has(message));
        }
    }
}

TEST_CASE("A shape has each distinct rotation and mirror image once") {
    CHECK(orientations(line_shape(1)).size() == 1);
    CHECK(orientations(line_shape(4)).size() == 2);
    CHECK(orientations(find_preset("carriers")->fleet.front().shape).size() == 4);
    CHECK(orientations({{0, 0}, {0, 1}, {0, 2}, {1, 2}}).size() == 8);
}
