// Limits what all clients together, and each by its address, may ask of the server.
#pragma once

#include <chrono>
#include <map>
#include <string>

namespace seabattle::site {

/// An empty address is this machine's own, which a whole class shares behind a proxy. It only counts towards
/// the total. For use by one thread.
class Throttle {
public:
    struct Limits {
        int connections = 4'096;
        int connections_from_one = 1'024;  ///< Room for a school that has one address.
        int requests_a_second_from_one = 1'000;
    };

    explicit Throttle(Limits limits) : limits_(limits) {}

    /// Call disconnect() for each that was let in.
    bool connect(const std::string& address) {
        const auto own = connections_.find(address);
        if (total_ >= limits_.connections ||
            (!address.empty() && own != connections_.end() && own->second >= limits_.connections_from_one)) {
            return false;
        }
        ++total_;
        ++connections_[address];
        return true;
    }

    void disconnect(const std::string& address) {
        --total_;
        if (--connections_[address] == 0) {
            connections_.erase(address);
        }
    }

    bool request(const std::string& address, std::chrono::steady_clock::time_point now) {
        if (now - second_ >= std::chrono::seconds(1)) {
            second_ = now;
            requests_.clear();
        }
        return address.empty() || ++requests_[address] <= limits_.requests_a_second_from_one;
    }

private:
    Limits limits_;
    int total_ = 0;
    std::map<std::string, int> connections_;
    std::chrono::steady_clock::time_point second_;
    std::map<std::string, int> requests_;
};

}  // namespace seabattle::site
