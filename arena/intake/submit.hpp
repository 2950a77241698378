// Takes bots in: copies, builds and checks each, and stores that very copy if it passes.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/intake/context.hpp"
#include "arena/intake/hand_in.hpp"
#include "arena/intake/names.hpp"
#include "arena/model/check_result.hpp"

namespace seabattle::intake {

/// What a bot is checked under.
struct SubmitTerms {
    games::GamePointer game;
    model::Settings settings;
    std::string note;                 ///< Kept with each version or refusal.
    std::vector<std::string> hidden;  ///< Folders to keep out of its sight, beside the store.
    std::optional<int> quota_mb;      ///< For all the stored versions of its name together.
};

struct Receipt {
    Author author;
    model::CheckResult check;
    std::optional<store::Manifest> manifest;  ///< Once its commands are known.
    bool is_decided = false;                  ///< They were worked out or mended.
    std::optional<store::Submission> stored;  ///< Only if the check found no problem.
    bool unchanged = false;                   ///< `stored` is the version that the name had already.
    std::optional<int> playing;               ///< The name's current version, stored now or before.
    std::string twins;                        ///< The warning, if any, that names others with its content.
};

/// A refusal is remembered. Throws UnfitHandIn for files that may not be stored. Whatever else it throws,
/// nothing is held against the entrant.
Receipt submit_bot(const Context& context, const SubmitTerms& terms, const HandIn& hand_in,
                   const Author& author);

/// One of many hand-ins.
struct BatchEntry {
    Author author;
    HandIn hand_in;
    bool must_be_a_bot = false;  ///< If not, what turns out to hold no program is passed over.
    std::string problem;         ///< Why it is refused unseen, if it is.
};

/// Checks `jobs` at once. One entry's fault is in its receipt, and stops no other. One that was passed over
/// has none.
std::vector<std::optional<Receipt>> submit_batch(const Context& context, const SubmitTerms& terms,
                                                 std::span<const BatchEntry> entries, int jobs);

using BuiltBotUse =
    std::function<void(const host::Job&, const model::Entrant& bot, const model::CheckResult&)>;

/// Copies, builds and checks it as submit_bot() does, and stores nothing. If it could be built, `use` is
/// given it, whatever the check found; that may be empty.
model::CheckResult try_bot(const Context& context, SubmitTerms terms, const HandIn& hand_in,
                           const fs::path& staging_area, const BuiltBotUse& use);

/// What `submit` would refuse it for; nothing if bots cannot be confined here. It stores nothing.
std::vector<std::string> problems_if_submitted(const Context& context, const SubmitTerms& terms,
                                               const HandIn& hand_in);

/// Such as `Version 2 still plays.`
std::string still_playing_text(const std::optional<int>& version);

}  // namespace seabattle::intake
