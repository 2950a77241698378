// The bots of a tuning or a calibration: entered, copied, and found again when it goes on.
#pragma once

#include <functional>

#include "arena/intake/line_up.hpp"

namespace seabattle::tools {

/// The bot that takes the parameters, and then the others. It is not called if the work goes on from copies.
using FindPlayers = std::function<std::vector<intake::Candidate>()>;

class Players {
public:
    /// Takes up those that were `kept`, or else builds them and starts the others. Throws InputError.
    Players(const intake::Context& context, const host::Job& job, const games::Game& game,
            const model::Settings& settings, const fs::path& folder, std::vector<model::Entrant> kept,
            const FindPlayers& find);

    /// Without its values.
    const model::Entrant& bot() const { return all_.front(); }
    std::span<const model::Entrant> others() const { return std::span(all_).subspan(1); }

    /// From now on each plays from a copy in the folder. Gives them as they are to be kept.
    std::vector<model::Entrant> keep();

private:
    fs::path folder_;
    std::vector<intake::Candidate> candidates_;
    std::vector<model::Entrant> all_;
};

}  // namespace seabattle::tools
