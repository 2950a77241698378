// The joint posterior in microseconds, by belief propagation between the ships.
//
// The board is cut into sites (cells, edges and corners), and a site holds at most one ship; a site that was
// hit holds exactly one. Two ships that clash share a patch of sites in which corners - edges + cells = 1, so
// edges enter with the power -1, and each clash counts once. For ships in one line the result is exact.
#pragma once

#include <span>
#include <vector>

#include "bots/inference/density.hpp"

namespace seabattle::inference {

class Belief {
public:
    /// With `set_aside`, every ship is taken to lie on undamaged berths. The value of a damaged berth is then
    /// the odds of a ship lying there instead, which explain_damage() can use.
    enum class Damage { believed, set_aside };

    /// `berth_index` must outlive the belief.
    explicit Belief(const BerthIndex& berth_index, Damage damage = Damage::believed);

    /// Forgets the last position, from which an update otherwise starts.
    void reset();

    /// `prior` is by berth: before the evidence, a fleet is as likely as the product of its berths' priors.
    void update(const Evidence& evidence, std::span<const double> prior, int rounds);

    /// By berth, the expected number of ships on it. Only the values of live berths mean anything.
    std::span<const double> ships() const { return ships_; }

    /// The work of one round, in sites visited.
    long round_cost(const Evidence& evidence) const;

private:
    void find_sites(const Evidence& evidence);
    void mark_hits(const Evidence& evidence);
    void run_rounds(const Evidence& evidence, std::span<const double> prior, int rounds);
    void weigh_berths(const Evidence& evidence, int kind, std::span<const double> prior);
    void claim_sites(const Evidence& evidence, int kind);

    const BerthIndex* berth_index_;
    Damage damage_;
    bool is_cold_ = true;
    int site_count_;
    Lists sites_;                  ///< By berth.
    Lists cell_sites_;             ///< By cell: the sites that any ship on it holds.
    std::vector<double> vacancy_;  ///< By site: 0 if it must hold a ship, otherwise 1.
    std::vector<double> crowd_;    ///< By site: the sum of all ships' claims.
    std::vector<double> room_;     ///< By kind and site: how readily the other ships leave it to this one.
    std::vector<double> claim_;    ///< By kind and site: one ship's odds of holding it, were it alone there.
    std::vector<std::vector<int>> reach_;  ///< By kind: the sites of its live berths.
    std::vector<double> scratch_;
    std::vector<double> ships_;
    Density blind_clues_;
};

}  // namespace seabattle::inference
