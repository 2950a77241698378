// What a game measures, in terms general enough that statistics and reports need not know the game.
#pragma once

#include <array>
#include <span>
#include <string>

namespace seabattle::games {

enum class MetricKind {
    mean,   ///< Observer::value: a mean over games.
    share,  ///< Observer::share: the sum of parts over the sum of wholes.
    curve,  ///< Observer::curve: a mean at each step. A curve that ends early keeps its last value.
    map,    ///< Observer::cells: how often each cell of a grid is marked.
};

/// Whom an observation is about: the bot in a seat, or a side of the game whoever plays it.
enum class Subject { bot, side };

/// Which of two bots' figures is the better.
enum class Better { neither, higher, lower };

struct Metric {
    std::string key;    ///< The field in JSON and CSV, such as `hits_taken`.
    std::string label;  ///< For people, such as `Hits taken`.
    std::string help;   ///< One sentence that says what is counted.
    MetricKind kind = MetricKind::mean;
    Subject subject = Subject::bot;
    std::string axis;  ///< What a curve's steps are.
    int width = 0;     ///< Of a map.
    int height = 0;
    Better better = Better::neither;

    bool is_side_curve() const { return kind == MetricKind::curve && subject == Subject::side; }
};

/// A position on a shooter's way to sinking a fleet.
struct Waypoint {
    static constexpr int yardsticks = 5;

    // The first three, each the answer for one simple shooter.
    static constexpr int blind = 0;   ///< Fires anywhere.
    static constexpr int random = 1;  ///< Fires wherever a ship could be.
    static constexpr int hunter = 2;  ///< Also finishes each ship that it hits.

    static constexpr int unit = 8;  ///< Whole numbers add up the same in any order.

    int misses = 0;

    /// Measures of the misses still to come, times `unit`. All are 0 once the fleet is sunk.
    std::array<int, yardsticks> left{};
};

/// How far one side's shooting got, from its start to where the game ended.
struct Chase {
    int hits = 0;
    int hits_needed = 0;
    int most_shots = 0;
    std::span<const Waypoint> waypoints;
};

/// `metric` indexes Game::metrics(), and `subject` is a seat or a side, 0 or 1.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void value(int metric, int subject, double value) = 0;
    virtual void share(int metric, int subject, double part, double whole) = 0;
    virtual void curve(int metric, int subject, std::span<const int> steps) = 0;
    virtual void cells(int metric, int subject, std::span<const int> indexes) = 0;

    /// Only where each side's task is its own, whatever the other does meanwhile.
    virtual void chase(int /*seat*/, const Chase& /*chase*/) {}

    /// How far a game that was played out was from going the other way: 0 for a dead heat, at most 1.
    virtual void margin(double margin) = 0;
};

}  // namespace seabattle::games
