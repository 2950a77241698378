#include "arena/model/usage.hpp"

#include <algorithm>
#include <bit>

#include "arena/support/bytes.hpp"

namespace seabattle::model {
namespace {

// A bucket is a tiny float: an exponent and three bits of mantissa, in units of 64 ns.
constexpr int unit_bits = 6;

int bucket_of(std::int64_t nanoseconds) {
    const auto units = static_cast<std::uint64_t>(std::max<std::int64_t>(nanoseconds, 0)) >> unit_bits;
    const int shift = std::max(static_cast<int>(std::bit_width(units)) - 4, 0);
    return std::min(8 * shift + static_cast<int>(units >> shift), 255);
}

std::int64_t bucket_end_ns(int bucket) {
    const int shift = std::max(bucket / 8 - 1, 0);
    return static_cast<std::int64_t>(bucket - 8 * shift + 1) << (shift + unit_bits);
}

}  // namespace

void Usage::add_move(std::int64_t nanoseconds) {
    ++moves;
    total_ns += nanoseconds;
    worst_ns = std::max(worst_ns, nanoseconds);
    ++moves_by_time[bucket_of(nanoseconds)];
}

void Usage::add(const Usage& other) {
    moves += other.moves;
    total_ns += other.total_ns;
    worst_ns = std::max(worst_ns, other.worst_ns);
    startup_ns = std::max(startup_ns, other.startup_ns);
    peak_kb = std::max(peak_kb, other.peak_kb);
    std::ranges::transform(moves_by_time, other.moves_by_time, moves_by_time.begin(), std::plus());
}

std::optional<double> Usage::mean_ms() const {
    return moves == 0 ? std::nullopt
                      : std::optional(static_cast<double>(total_ns) / static_cast<double>(moves) / 1e6);
}

std::optional<double> Usage::worst_ms() const {
    return moves == 0 ? std::nullopt : std::optional(static_cast<double>(worst_ns) / 1e6);
}

std::optional<double> Usage::quantile_ms(double share) const {
    std::int64_t seen = 0;
    for (int bucket = 0; bucket < std::ssize(moves_by_time); ++bucket) {
        seen += moves_by_time[bucket];
        if (seen > 0 && static_cast<double>(seen) >= share * static_cast<double>(moves)) {
            return static_cast<double>(std::min(bucket_end_ns(bucket), worst_ns)) / 1e6;
        }
    }
    return std::nullopt;
}

std::string Usage::pack() const {
    std::string bytes;
    for (const std::int64_t number : {moves, total_ns, worst_ns, startup_ns, peak_kb}) {
        put_number(bytes, number);
    }
    for (std::size_t bucket = 0; bucket < moves_by_time.size(); ++bucket) {
        if (moves_by_time[bucket] > 0) {
            put_number(bytes, bucket);
            put_number(bytes, moves_by_time[bucket]);
        }
    }
    return bytes;
}

Usage Usage::unpack(std::string_view bytes) {
    Usage usage;
    ByteReader reader(bytes);
    // More than two years in nanoseconds. Anything larger could overflow a sum.
    const auto next = [&] {
        const std::uint64_t number = reader.number();
        return number < 1ULL << 56 ? static_cast<std::int64_t>(number) : throw DamagedRecord();
    };
    for (std::int64_t* number :
         {&usage.moves, &usage.total_ns, &usage.worst_ns, &usage.startup_ns, &usage.peak_kb}) {
        *number = next();
    }
    while (!reader.done()) {
        const int bucket = reader.number_below(static_cast<int>(usage.moves_by_time.size()));
        usage.moves_by_time[bucket] = next();
    }
    return usage;
}

}  // namespace seabattle::model
