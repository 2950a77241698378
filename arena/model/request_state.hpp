// What a bot's answers decided about its later requests, beyond the moves. With them, the very lines that it
// was sent can be written again.
//
// There is one number for each accepted `hello`: 1 if it declined the board. Under a game clock there is one
// for each accepted move too: by how much `time_left_ms` fell. Nearly all are 0, so runs of 0 are counted.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "arena/support/bytes.hpp"

namespace seabattle::model {

class RequestStateWriter {
public:
    void add(std::uint64_t number) {
        if (number == 0) {
            ++zeros_;
        } else {
            put_number(bytes_, std::exchange(zeros_, 0));
            put_number(bytes_, number);
        }
    }

    /// Never empty, so that it differs from what a tournament of an earlier format has.
    std::string packed() const {
        std::string bytes = bytes_;
        put_number(bytes, zeros_);
        return bytes;
    }

private:
    std::string bytes_;
    std::uint64_t zeros_ = 0;
};

class RequestStateReader {
public:
    /// `packed` must outlive it.
    explicit RequestStateReader(std::string_view packed) : reader_(packed), zeros_(reader_.number()) {}

    /// Throws DamagedRecord past the end.
    std::uint64_t next() {
        if (zeros_ > 0) {
            --zeros_;
            return 0;
        }
        const std::uint64_t number = reader_.number();
        zeros_ = reader_.number();
        return number;
    }

private:
    ByteReader reader_;
    std::uint64_t zeros_;
};

}  // namespace seabattle::model
