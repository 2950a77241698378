#include "arena/matches/seeds.hpp"

#include <fmt/format.h>

#include "arena/support/hash.hpp"

namespace seabattle::matches {

MatchSeeds::MatchSeeds(std::string tournament_seed, const std::array<std::string, 2>& names,
                       std::int64_t offset)
    : key_(std::move(tournament_seed)), offset_(offset), lesser_seat_(names[1] < names[0] ? 1 : 0) {
    // With their lengths, no two pairs of names give one label.
    const std::string& lesser = names[lesser_seat_];
    const std::string& greater = names[1 - lesser_seat_];
    label_ = fmt::format("{}:{} {}:{} {}", lesser.size(), lesser, greater.size(), greater, offset);
}

Seed MatchSeeds::derive(int game, std::string_view purpose) const {
    return keyed_hash(key_, fmt::format("{} {} {}", label_, game, purpose));
}

std::uint64_t MatchSeeds::bot_seed(int seat, int game) const {
    // 53 bits, which every JSON reader holds exactly.
    return derive(game, seat == lesser_seat_ ? "bot 0" : "bot 1")[0] >> 11;
}

games::GameSetup MatchSeeds::setup(int game) const {
    return {game, static_cast<int>((lesser_seat_ + offset_ + game) % 2), derive(game, "referee")};
}

MatchSeeds match_seeds(const model::Plan& plan, const ScheduledMatch& match) {
    return {plan.stages[match.stage].seed,
            {plan.lasting_name(match.seeded_as.value_or(match.bots[0])), plan.lasting_name(match.bots[1])},
            match.offset};
}

}  // namespace seabattle::matches
