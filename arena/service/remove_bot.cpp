#include "arena/service/remove_bot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {

store::Submissions::Removal remove_bot(const store::Submissions& submissions, const std::string& given) {
    const std::pair<std::string, std::optional<int>> wanted = intake::split_version(given);
    const std::vector<store::Submission> all = submissions.all();
    const auto is_wanted = [&](const store::Submission& bot) {
        return bot.name == wanted.first && bot.version == wanted.second.value_or(bot.version);
    };
    if (std::ranges::none_of(all, is_wanted)) {
        std::vector<std::string> names;
        std::ranges::transform(all, std::back_inserter(names), &store::Submission::name);
        throw InputError(intake::is_level(given)
                             ? fmt::format("{} is a built-in level, and cannot be removed", given)
                             : fmt::format("no submitted bot is named \"{}\"{}", printable(given, 70),
                                           intake::suggest_name(given, names)));
    }
    return submissions.remove(wanted.first, wanted.second);
}

}  // namespace seabattle::service
