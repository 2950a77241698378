// A bot's times and memory, in a form that adds up over matches and packs small.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seabattle::model {

/// The time and memory that one bot took.
struct Usage {
    std::int64_t moves = 0;
    std::int64_t total_ns = 0;
    std::int64_t worst_ns = 0;
    std::int64_t startup_ns = 0;  ///< The slowest start.
    std::int64_t peak_kb = 0;
    std::array<std::int64_t, 256> moves_by_time{};  ///< Eight buckets to each doubling.

    void add_move(std::int64_t nanoseconds);
    void add(const Usage& other);

    /// Each gives nothing if there were no moves. A quantile is at most 13% too high.
    std::optional<double> mean_ms() const;
    std::optional<double> worst_ms() const;
    std::optional<double> quantile_ms(double share) const;

    std::string pack() const;
    static Usage unpack(std::string_view bytes);
};

}  // namespace seabattle::model
