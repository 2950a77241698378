// What is under /api/play: a person's games in the browser, on a contest's site or on their own machine.
#pragma once

#include "arena/site/practice/sessions.hpp"
#include "arena/tools/play/sitting.hpp"

namespace seabattle::site {

/// Who is asking, and whom they may play.
struct PlayOffer {
    std::string owner;
    tools::SittingRequest sitting;         ///< With no opponent.
    std::optional<intake::Candidate> own;  ///< Beside the built-in ones.
    std::string usual;                     ///< The name of the opponent that is chosen at first.
    bool is_fixed = false;                 ///< There is only that one, and only one sitting.
    bool is_on_site = false;
};

/// The names by which the page asks for `PlayOffer::own`, and for the opponent that follows the person's
/// skill.
inline constexpr const char* own_opponent = "own";
inline constexpr const char* adaptive_opponent = "adaptive";

/// Safe to share between threads.
class PlayApi {
public:
    PlayApi(const intake::Context& context, host::TimeShares& shares, std::optional<host::Seconds> patience)
        : context_(context), sessions_(context, shares, patience) {}

    /// For any address from /api/play on. Throws HttpError.
    Answer answer(const Request& request, const PlayOffer& offer);

private:
    Response describe(const PlayOffer& offer) const;
    Response start(const PlayOffer& offer, const std::string& choice);

    intake::Context context_;
    Sessions sessions_;
};

}  // namespace seabattle::site
