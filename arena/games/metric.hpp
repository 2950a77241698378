// What a game measures, in terms general enough that statistics and reports need not know the game.
#pragma once

#include <span>
#include <string>

namespace seabattle::games {

enum class MetricKind {
    mean,          ///< Observer::value: a mean over games.
    distribution,  ///< Observer::value with small whole numbers: a mean and a histogram.
    share,         ///< Observer::share: the sum of parts over the sum of wholes.
    curve,         ///< Observer::curve: a mean at each step. A curve that ends early keeps its last value.
    map,           ///< Observer::cells: how often each cell of a grid is marked.
};

/// Whom an observation is about: the bot in a seat, or a side of the game whoever plays it.
enum class Subject { bot, side };

struct Metric {
    std::string key;    ///< The field in JSON and CSV, such as `mean_shots_to_win`.
    std::string label;  ///< For people, such as `Shots to win`.
    std::string help;   ///< One sentence that says what is counted.
    MetricKind kind = MetricKind::mean;
    Subject subject = Subject::bot;
    std::string axis;  ///< What a curve's steps or a distribution's values are.
    int width = 0;     ///< Of a map.
    int height = 0;
};

/// `metric` indexes Game::metrics(), and `subject` is a seat or a side, 0 or 1.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void value(int metric, int subject, double value) = 0;
    virtual void share(int metric, int subject, double part, double whole) = 0;
    virtual void curve(int metric, int subject, std::span<const int> steps) = 0;
    virtual void cells(int metric, int subject, std::span<const int> indexes) = 0;

    /// How far a game that was played out was from going the other way: 0 for a dead heat, at most 1.
    virtual void margin(double margin) = 0;
};

}  // namespace seabattle::games
