#include "bots/levels/other_games.hpp"
#include "protocol/messages.hpp"

namespace seabattle::bots {
namespace {

class DuelPlayer : public sdk::Responder {
public:
    explicit DuelPlayer(Tactics tactics) : tactics_(tactics) {}

    void respond(std::string_view type, const sdk::Value& message, std::string& reply) override {
        if (type == "hello") {
            random_ = Random(static_cast<std::uint64_t>(message["seed"].integer()));
            reply += "{}";
        } else if (type == "aim") {
            message["units"].read_items(units_);
            message["enemies"].read_items(enemies_);
            // Two kills of one enemy waste a shot, so an even spread kills the most.
            std::size_t next = 0;
            reply += R"({"targets":)";
            append_list(reply, units_, [&](const sdk::Value& /*unit*/) {
                const std::size_t enemy =
                    tactics_ == Tactics::chance ? random_.below(enemies_.size()) : next++ % enemies_.size();
                append_number(reply, enemies_[enemy].integer());
            });
            reply += '}';
        }
    }

private:
    Tactics tactics_;
    Random random_{0};
    std::vector<sdk::Value> units_;
    std::vector<sdk::Value> enemies_;
};

}  // namespace

std::unique_ptr<sdk::Responder> duel_player(Tactics tactics) {
    return std::make_unique<DuelPlayer>(tactics);
}

}  // namespace seabattle::bots
