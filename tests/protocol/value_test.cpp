#include "protocol/value.hpp"

#include "protocol/json.hpp"
#include "protocol/random.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::wire {
namespace {

std::string drawn_text(Random& random) {
    const std::array<std::string, 8> pieces{"a", "b", "\"", "\\", "\n", "é", "🚢", std::string(5'000, 'x')};
    std::string text;
    for (int count = random.below(4); count > 0; --count) {
        text += pieces[random.below(random.below(20) == 0 ? 8 : 7)];
    }
    return text;
}

Json drawn_value(Random& random, int depth) {
    const int kind = random.below(depth == 0 ? 5 : 9);
    if (kind < 5) {
        return std::array<Json, 5>{nullptr, random.below(2) == 0, random.below(2'000) - 1'000,
                                   random.below(100) + 0.25, drawn_text(random)}[kind];
    }
    Json container = kind < 7 ? Json::array() : Json::object();
    for (int count = random.below(6); count > 0; --count) {
        (kind < 7 ? container.emplace_back() : container[drawn_text(random)]) =
            drawn_value(random, depth - 1);
    }
    return container;
}

bool is_same(Value read, const Json& written) {
    if (written.is_object()) {
        const auto items = written.items();
        return read.is_object() && !read["absent"] &&
               std::all_of(items.begin(), items.end(),
                           [&](const auto& item) { return is_same(read[item.key()], item.value()); });
    }
    if (written.is_array()) {
        return std::ranges::equal(read.items(), written, is_same);
    }
    return written.is_string()    ? read.text() == written.get<std::string>()
           : written.is_boolean() ? read.flag() == written.get<bool>()
           : written.is_number()
               ? read.number() == written.get<double>() && read.is_integer() == written.is_number_integer()
               : !read;
}

TEST_CASE("The quick parser reads what another library wrote, and refuses it when cut short") {
    Random random(1);
    MessageParser parser;
    for (int round = 0; round < 500; ++round) {
        const Json written{{"value", drawn_value(random, 4)}};
        const std::string line = written.dump(round % 3 - 1, ' ', round % 2 == 0);
        INFO(line.substr(0, 300));
        Value read;
        CHECK(parser.try_parse(line.substr(0, random.below(static_cast<int>(line.size()))), read) ==
              Syntax::invalid);
        REQUIRE(parser.try_parse(line, read) == Syntax::valid);
        CHECK(is_same(read, written));
        CHECK(Json::parse(read.json()) == written);
    }
}

TEST_CASE("The quick parser agrees with another library on a compact line with any one byte changed") {
    const std::string line =
        R"({"a":[[0,10],[],{}],"":"x","b":{"c":true,"d":null,"e":false},"f":123456789012345678})";
    wire::MessageParser parser;
    for (std::size_t at = 0; at < line.size(); ++at) {
        for (const std::string other :
             {"", "0", "9", "\"", "\\", ",", ":", "[", "]", "{", "}", "-", ".", "t", " ", "\n", "\x80"}) {
            for (const std::size_t removed : {0, 1}) {
                const std::string changed = std::string(line).replace(at, removed, other);
                INFO(changed);
                wire::Value value;
                const bool is_valid = parser.try_parse(changed, value) == wire::Syntax::valid;
                REQUIRE(is_valid == Json::accept(changed));
                // The two may round a long fraction differently.
                CHECK((!is_valid || other == "." || Json::parse(value.json()) == Json::parse(changed)));
            }
        }
    }
}

TEST_CASE("The quick parser has room for the densest line of each length") {
    for (const std::string_view item : {"0,", "[],", "[0],", R"({"":0},)", R"("\n",)"}) {
        MessageParser parser;
        std::string line = "[";
        for (std::size_t count = 1; line.size() < 2'200; ++count, line += item) {
            Value read;
            REQUIRE(parser.try_parse(line + "7", read) == Syntax::invalid);
            REQUIRE(parser.parse(line + "7]").at(count - 1).integer() == 7);
        }
    }
}

}  // namespace
}  // namespace seabattle::wire
