// What was asked of a tool that keeps its state in a results folder, so that it can go on after a stop.
#pragma once

#include <boost/describe/class.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/model/plan.hpp"
#include "arena/support/files.hpp"

namespace seabattle::tools {

/// The request as it was typed, so that it can be repeated or held against another.
struct Order {
    std::string working_folder;
    std::string bot;
    std::map<std::string, std::vector<std::string>> options;  ///< Those that decide the games.
};
BOOST_DESCRIBE_STRUCT(Order, (), (working_folder, bot, options))

/// `work` is such as `a tuning`. Throws InputError.
void require_same_order(const Order& given, const Order& stored, const fs::path& folder,
                        std::string_view work);

/// Of the code and the commands of the bot and of its opponents, and of the rules.
std::string hash_of_players(const model::Entrant& bot, std::span<const model::Entrant> others,
                            const model::Settings& settings);

/// Throws InputError if they differ.
void require_same_players(const std::string& hash, const std::string& stored, const fs::path& folder);

/// Makes the folder ready, and its logs private if a submitted bot plays. Says who may read its other files.
Readers prepare_folder(const fs::path& folder, const model::Entrant& bot,
                       std::span<const model::Entrant> others);

std::string finished_text(const fs::path& folder);
std::string interruption_text(std::int64_t games, const fs::path& folder);

}  // namespace seabattle::tools
