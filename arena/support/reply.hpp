// Reads the fields of a bot's reply, and words what is wrong with them for its author.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cell.hpp"
#include "protocol/value.hpp"

namespace seabattle {

inline constexpr std::size_t max_reply_bytes = 64 * 1024;

/// One line from a bot. A field that is missing or of the wrong type throws a `bad-reply` Foul.
/// Whole numbers beyond ±10^9 are clamped to that, which no rule allows. Reuse it to avoid allocation.
class Reply {
public:
    /// Throws a `bad-reply` Foul unless the line is a JSON object.
    void parse(std::string_view line);

    /// The same for one entry of a batch, which must stay valid while this is read.
    void take(wire::Value entry);

    /// The `replies` of a batch that held this many requests.
    wire::Value replies(std::size_t requests) const;

    /// Whether the field is there and not null.
    bool has(std::string_view field) const;

    /// Nothing if the field is absent or of another type.
    std::optional<bool> flag(std::string_view field) const;
    std::optional<std::string_view> text(std::string_view field) const;
    std::optional<int> count(std::string_view field) const;  ///< A whole number above 0.

    int integer(std::string_view field) const;
    std::vector<int> integers(std::string_view field) const;
    Cell cell(std::string_view field) const;
    void read_cells(std::string_view field, Cells& cells) const;
    std::vector<Cells> cell_lists(std::string_view field) const;

private:
    wire::Value require(std::string_view field) const;

    wire::MessageParser parser_;
    wire::Value object_;
};

}  // namespace seabattle
