// The round robin, which is the default: every bot plays every other, or in a gauntlet one plays the rest.
// Its schedule is worked out and not stored, so it can be sharded and extended.
#pragma once

#include "arena/contest/format.hpp"

namespace seabattle::formats {

class RoundRobin : public contest::Format {
public:
    static constexpr std::string_view system_name = "round-robin";

    std::string_view name() const override { return system_name; }

    std::vector<Option> options() const override;
    std::vector<std::string> stored_keys() const override;
    void read_options(const Arguments& arguments, const games::Game& game,
                      model::Settings& settings) const override;
    std::optional<std::string> required_bot(const model::Settings& settings) const override;
    void fit_options(const store::Submissions& submissions, model::Plan& plan) const override;
    bool is_coherent(const model::Plan& plan) const override;

    std::string why_not(contest::Change change, const model::Plan& plan) const override;
    void after_extension(model::Plan& plan, const model::Plan& before) const override;

    bool stops_early(const model::Plan& plan) const override;
    std::unique_ptr<matches::Schedule> schedule(const model::Plan& plan) const override;
    std::unique_ptr<contest::Director> director(const model::Plan& plan,
                                                const games::Game& game) const override;
};

}  // namespace seabattle::formats
