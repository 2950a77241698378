// Random numbers that a seed fixes on every machine.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace seabattle {

using Seed = std::array<std::uint64_t, 4>;

/// xoshiro256** (Blackman and Vigna) with distributions of its own: those of the standard library differ
/// between implementations, and a seed must give the same games everywhere.
class Random {
public:
    /// Takes 256 well-mixed bits as they are.
    explicit Random(const Seed& seed) : state_(seed) {}

    /// Spreads a short seed with SplitMix64.
    explicit Random(std::uint64_t seed) {
        for (std::uint64_t& word : state_) {
            seed += 0x9e3779b97f4a7c15ULL;
            word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9ULL;
            word = (word ^ (word >> 27)) * 0x94d049bb133111ebULL;
            word ^= word >> 31;
        }
    }

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Uniform in [0, bound), to within bound / 2^64.
    template <typename Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>((static_cast<__uint128_t>(next()) * static_cast<std::uint64_t>(bound)) >>
                                    64);
    }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    bool chance(double probability) { return unit() < probability; }

    Seed next_seed() { return {next(), next(), next(), next()}; }

    template <typename Range>
    const auto& pick(const Range& range) {
        return range[below(range.size())];
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (std::size_t left = range.size(); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    Seed state_{};
};

}  // namespace seabattle
