// A class's hand-ins as a course site, or a teacher, has put them into one folder or archive.
#pragma once

#include "arena/roster/identify.hpp"
#include "arena/store/submissions.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::roster {

/// What one person or team has handed in.
struct Delivery {
    std::optional<Claim> claim;  ///< Only a course site makes one.
    std::string name;            ///< Without a claim: what its file or folder is called.
    fs::path path;
    bool must_be_a_bot = false;
    std::string problem;  ///< Why it cannot be taken as it stands in its class.
};

struct Download {
    std::vector<Delivery> deliveries;
    std::vector<std::string> skipped;  ///< The printable names of what lay there and is no bot.
    std::vector<std::string> notes;
};

struct DownloadTerms {
    fs::path scratch;          ///< For what has to be unpacked or put together.
    bool has_command = false;  ///< Any folder may then be a bot.
    std::string zip_charset;
};

/// Throws InputError.
Download read_download(const fs::path& given, const DownloadTerms& terms,
                       const store::Submissions& submissions, const StopToken& stop);

/// Whose a file or folder is, if a course site has named it.
std::optional<Claim> claim_in_name(const fs::path& entry, const store::Submissions& submissions);

}  // namespace seabattle::roster
