// `Week 1_bfenn_attempt_2027-01-11-10-15-00_bot.py`, beside a receipt that ends in `.txt` after the time.

#include <fmt/format.h>

#include <algorithm>

#include "arena/roster/sites/piece.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::roster {

namespace {

constexpr std::string_view attempt_name = R"(^((.+_([^_]+))_\p{L}+_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt)$)";

}  // namespace

std::string blackboard_assignment(const std::vector<fs::path>& entries) {
    std::optional<std::string> shared;
    for (const fs::path& entry : entries) {
        if (const auto parts = search_pattern(entry.filename().string(), attempt_name)) {
            const std::string& start = (*parts)[2];
            shared.emplace(start.begin(), std::ranges::mismatch(start, shared.value_or(start)).in1);
        }
    }
    return shared ? shared->substr(0, shared->rfind('_') + 1) : "";
}

std::optional<Piece> blackboard_piece(const fs::path& entry, const std::string& assignment) {
    const std::string name = entry.filename();
    const auto parts = search_pattern(name, attempt_name);
    if (!parts) {
        return std::nullopt;
    }
    // Only the receipt has the student's name, and shows where a user name with an underscore begins.
    const std::string receipt = file_start(entry.parent_path() / ((*parts)[1] + ".txt"), 1 << 20);
    const auto named = search_pattern(receipt, R"(\A[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*$)");
    const bool is_named = named && (*parts)[2].ends_with("_" + (*named)[2]);
    const std::string login = is_named             ? (*named)[2]
                              : assignment.empty() ? (*parts)[3]
                                                   : (*parts)[2].substr(assignment.size());
    const std::optional<std::string> original = captured(
        receipt, fmt::format(R"(^\t[^:\n]+: ([^/\r\n]+)\r?\n\t[^:\n]+: {}\r?$)", literal_pattern(name)));
    const bool is_receipt = (*parts)[5].empty();
    return Piece{{{{.name = is_named ? (*named)[1] : "", .ids = {{"login", login}}}}},
                 "blackboard " + login,
                 original.value_or((*parts)[5]),
                 is_receipt ? Piece::Kind::other : Piece::Kind::upload,
                 (*parts)[4]};
}

}  // namespace seabattle::roster
