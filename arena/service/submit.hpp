// Takes bots in: copies, builds and checks each, and stores that very copy if it passes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/intake/hand_in.hpp"
#include "arena/model/check_result.hpp"
#include "arena/service/context.hpp"

namespace seabattle::service {

/// What a bot is checked under.
struct SubmitTerms {
    games::GamePointer game;
    model::Settings settings;
};

struct Receipt {
    std::string name;
    model::CheckResult check;
    std::optional<store::Submission> stored;  ///< Only if the check found no problem.
};

/// Throws InputError for a name or files that may not be stored.
Receipt submit_bot(const Context& context, const SubmitTerms& terms, const intake::HandIn& hand_in);

/// Every entry of the folder, under its own name. One entry's fault is in its receipt, and stops no other.
/// `run` is for the folders that have no bot.json.
std::vector<Receipt> submit_class(const Context& context, const SubmitTerms& terms, const fs::path& folder,
                                  const std::vector<std::string>& run);

}  // namespace seabattle::service
