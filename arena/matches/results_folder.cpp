#include "arena/matches/results_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <ctime>

#include "arena/matches/logs.hpp"
#include "arena/store/database.hpp"
#include "arena/support/hash.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::matches {
namespace {

fs::path fresh_results_folder(const std::string& label) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%F-%H%M%S", localtime_r(&now, &parts));
    // The random end keeps apart two arenas that start in one second.
    return fs::path("results") /
           fmt::format("{}-{}-{}", stamp.data(), file_name_for(label), random_token().substr(0, 4));
}

}  // namespace

fs::path results_folder(const std::optional<fs::path>& given, const std::string& label) {
    fs::path folder = given ? *given : fresh_results_folder(label);
    store::Database::check_free(folder);
    fs::path nearest = normal_path(folder);
    while (access(nearest.c_str(), F_OK) != 0) {
        nearest = nearest.parent_path();
    }
    if (!fs::is_directory(nearest) || access(nearest.c_str(), W_OK | X_OK) != 0) {
        throw InputError(fmt::format("cannot write to the folder {}: {} is {}", printable(folder.string()),
                                     printable(nearest.string()),
                                     fs::is_directory(nearest) ? "not writable" : "not a folder"));
    }
    return folder;
}

}  // namespace seabattle::matches
