// Includes every header that version 1.0 installed, and calls the helpers that a bot could have linked.
#include <bots/sdk/bot.hpp>
#include <bots/sdk/hello.hpp>
#include <bots/sdk/line_loop.hpp>
#include <bots/sdk/value.hpp>
#include <protocol/berths.hpp>
#include <protocol/board.hpp>
#include <protocol/cell.hpp>
#include <protocol/document.hpp>
#include <protocol/error.hpp>
#include <protocol/event.hpp>
#include <protocol/fleet.hpp>
#include <protocol/fleet_sampler.hpp>
#include <protocol/geometry.hpp>
#include <protocol/json.hpp>
#include <protocol/json_fwd.hpp>
#include <protocol/messages.hpp>
#include <protocol/packing.hpp>
#include <protocol/perimeter.hpp>
#include <protocol/random.hpp>
#include <protocol/reason.hpp>
#include <protocol/rules.hpp>
#include <protocol/rules_json.hpp>
#include <protocol/shape.hpp>
#include <protocol/text.hpp>

// The SDK has Boost.JSON compiled in, which a bot may count on.
#include <boost/json/parse.hpp>

using namespace seabattle;
using namespace std::literals;

int main() try {
    const Json document = parse_document("\xff\xfe{\0\"\0a\0\"\0:\0 \0\x37\0}\0"sv, "UTF-16");
    std::string_view letter = "я";
    std::string again;
    append_character(again, take_character(letter).value());
    sdk::MessageParser parser;
    const sdk::Value message = parser.parse(R"({"cell": [3, 4]})");
    const FleetSampler sampler(*find_preset("classic"));
    Random random(1);
    const bool works = Fields(document, "").integer("a", 0, 9) == 7 && again == "я" && is_utf8(again) &&
                       decode_text("\0[\0]"sv, "") == "[]" && cell_name(message["cell"].cell()) == "D5" &&
                       perimeter_fleet(sampler, random).ships.size() == 10 &&
                       boost::json::parse("[1]").is_array();
    return works ? 0 : 1;
} catch (...) {
    return 1;
}
