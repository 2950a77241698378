// Compact binary records: unsigned LEB128 numbers, one after another.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle {

inline void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>(number | 0x80);
    }
    bytes += static_cast<char>(number);
}

class DamagedRecord : public std::runtime_error {
public:
    explicit DamagedRecord(const std::string& what = "a stored record is damaged")
        : std::runtime_error(what) {}
};

/// Throws DamagedRecord rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    bool done() const { return bytes_.empty(); }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !done(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_.front());
            bytes_.remove_prefix(1);
            value |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw DamagedRecord();
    }

    int number_below(int bound) {
        const std::uint64_t value = number();
        if (value >= static_cast<std::uint64_t>(bound)) {
            throw DamagedRecord();
        }
        return static_cast<int>(value);
    }

private:
    std::string_view bytes_;
};

}  // namespace seabattle
