// libFuzzer's entry points; FUZZ_TARGET is one of the functions of targets.hpp.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "protocol/random.hpp"
#include "tests/fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    seabattle::test::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Changing bytes mostly breaks the JSON, so every other mutation swaps a number for another value.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    constexpr std::array odd_values{"-1",    "0.5",    "3.0",  "64",   "676", "5000", "2147483648",
                                    "1e300", "1e-300", "null", "true", "[]",  "{}",   "\"\\u001b\""};
    seabattle::Random random(seed);
    std::string text(data, data + size);
    const std::size_t start = text.find_first_of("0123456789", random.below(size));
    if (start == std::string::npos || random.chance(0.5)) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    text.replace(start, text.find_first_not_of("0123456789.", start) - start,
                 random.chance(0.2) ? random.pick(odd_values) : std::to_string(random.below(28)));
    text.resize(std::min(text.size(), max_size));
    std::ranges::copy(text, data);
    return text.size();
}
