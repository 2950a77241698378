#include "protocol/text.hpp"

#include "arena/support/reply.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/random.hpp"
#include "protocol/reason.hpp"
#include "tests/support/catch.hpp"

using namespace seabattle;

namespace {

Cells shots_in(const std::string& line) {
    Reply reply;
    reply.parse(line);
    Cells cells;
    reply.read_cells("shots", cells);
    return cells;
}

}  // namespace

TEST_CASE("A reply may be loosely written") {
    CHECK(shots_in("\xef\xbb\xbf { \"shots\" : [[3.0, 4e0]], \"mood\": {\"a\": [null]} }\r") ==
          Cells{{3, 4}});
    CHECK(shots_in(R"({"id": 123456789012345678901234567890, "shots": [[1, 2]]})") == Cells{{1, 2}});
    CHECK(
        shots_in(
            R"({"a": "12345678901234567890", "b": [0.1234567890123456789012, 100000000000000000000], "shots": []})")
            .empty());
    CHECK(shots_in(R"({"shots": [[1e30, -99999999999999999999]]})") ==
          Cells{{1'000'000'000, -1'000'000'000}});
}

TEST_CASE("Any valid JSON may stand in a field that is ignored") {
    const std::string value = GENERATE(as<std::string>(), "1e999", "-1E+99999999999999999999",
                                       "1e-99999999999", "0e00000000000000000000001", R"("\ud800")",
                                       R"("\uDC00\ud800 x")", R"({"\udfff": "\\ud800\u0000"})", "-0");
    CHECK(shots_in(R"({"note": )" + value + R"(, "shots": [[1, 2]]})") == Cells{{1, 2}});
}

TEST_CASE("A reply of the wrong shape is a bad reply") {
    const std::string line =
        GENERATE(as<std::string>(), "", "thinking", "[[1, 2]]", "{}", R"({"shots": [1, 2]})",
                 R"({"shots": [[1.5, 2]]})", R"({"shots": [["1", 2]]})", R"({"shots": [[1, 2, 3]]})",
                 R"({"shots": [[true, 2]]})", R"({"shots": [[1e999, 2]]})", R"({"shots": [[1, 2]]} x)",
                 "{\"a\": \"\xff\", \"shots\": [[1, 2]]}", std::string(60'000, '['));
    try {
        shots_in(line);
        FAIL("accepted " + line);
    } catch (const Foul& foul) {
        CHECK(foul.reason() == Reason::bad_reply);
        CHECK(printable(foul.what()) == foul.what());
    }
}

TEST_CASE("Untrusted text cannot steer a terminal") {
    CHECK(printable("a\x1b[2Jb\r\n") == "a\\x1b[2Jb\\x0d\\x0a");
    CHECK(printable("\xc2\x9b\xff\xc0\xaf") == "\\u009b\\xff\\xc0\\xaf");
    CHECK(printable("Борис 提督") == "Борис 提督");
    CHECK(printable("Борис", 3) == "Бор...");
}

TEST_CASE("Text is as wide as a terminal draws it") {
    CHECK(display_width("Борис") == 5);
    CHECK(display_width("提督🚢") == 6);
    CHECK(display_width("Zoe\u0308") == 3);
    CHECK(display_width("\u1112\u1161\u11ab") == 2);
    CHECK(display_width(Style{true}.paint(Tint::red, "ab")) == 2);
}

TEST_CASE("A whole number is one with any run of zeros after its point") {
    for (int zeros = 1; zeros < 40; ++zeros) {
        for (int x = 0; x < max_board_side; ++x) {
            const std::string number = std::to_string(x) + "." + std::string(zeros, '0');
            REQUIRE(shots_in(R"({"shots": [[)" + number + ", 1e+00]]}") == Cells{{x, 1}});
        }
    }
}

TEST_CASE("A near miss gets a suggestion, and a far one none") {
    CHECK(did_you_mean("hrad", {"easy", "hard"}) == "; did you mean \"hard\"?");
    CHECK(did_you_mean("zebra", {"easy", "hard"}).empty());
}

TEST_CASE("Cells are named as people write them") {
    CHECK(cell_name({3, 4}) == "D5");
    CHECK(parse_cell("d5") == Cell{3, 4});
    CHECK(parse_cell("Z26") == Cell{25, 25});
    CHECK_FALSE(parse_cell("a0"));
    CHECK_FALSE(parse_cell("a1x"));
}

TEST_CASE("The generator is xoshiro256**") {
    Random random(Seed{1, 2, 3, 4});
    for (const std::uint64_t expected : {11520ULL, 0ULL, 1509978240ULL, 1215971899390074240ULL}) {
        CHECK(random.next() == expected);
    }
}
