#include "arena/intake/twins.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/preparation.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {

Twins::Twins(const store::Submissions& submissions) {
    for (const store::Submission& bot : submissions.all()) {
        // Format 1 kept no such hash.
        const std::string& content = contents_[bot.hash] =
            bot.source_hash.empty() ? content_hash(submissions.folder(bot.hash)) : bot.content_hash;
        holders_[content][bot.name] = fmt::format("{}@{}", bot.name, bot.version);
    }
    for (const store::Submission& bot : submissions.current()) {
        holders_[contents_[bot.hash]][bot.name] = bot.name;
    }
    holders_[""].clear();
}

std::string Twins::of(std::span<const store::Submission> versions) const {
    constexpr std::size_t most_shown = 5;
    std::map<std::string, std::string> others;
    for (const store::Submission& bot : versions) {
        if (contents_.contains(bot.hash)) {
            const std::map<std::string, std::string>& holders = holders_.at(contents_.at(bot.hash));
            others.insert(holders.begin(), holders.end());
            others.erase(bot.name);
        }
    }
    std::vector<std::string> shown;
    for (auto other = others.begin(); other != others.end() && shown.size() < most_shown; ++other) {
        shown.push_back(printable(other->second));
    }
    return fmt::format(
        "{}{}", fmt::join(shown, ", "),
        others.size() > most_shown ? fmt::format(" and {} more", others.size() - most_shown) : "");
}

}  // namespace seabattle::intake
