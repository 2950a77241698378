// Unpacks an archive that is not trusted, with libarchive.
#pragma once

#include <cstdint>

#include "arena/model/problem.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::intake {

/// How much an archive may hold, litter apart.
struct Allowance {
    std::string_view holder;  ///< Such as `a bot`.
    std::uintmax_t bytes = 0;
    int files = 0;
};

inline constexpr Allowance bot_allowance{"a bot", store::max_bot_bytes, store::max_bot_files};
inline constexpr Allowance class_allowance{"a class", std::uintmax_t{4} << 30, 400'000};

/// Makes the folder `target`, and writes nothing outside it. Litter is left out. Links are made as they are,
/// so check them before following any. Names that are not in UTF-8 are read in `charset`, or else stay as
/// they are. Throws InputError.
void unpack(const fs::path& archive, const fs::path& target, const Allowance& allowance,
            const std::string& charset, const StopToken& stop);

/// Why such a name is refused, with the cure for each reader.
model::Problem code_page_problem(const std::string& name);

}  // namespace seabattle::intake
