// What a format adds to the reports of one tournament at one moment. By default the ratings say it all. Text
// is printable, and has no markup.
#pragma once

#include <map>

#include "arena/report/bracket.hpp"
#include "arena/report/headline.hpp"
#include "arena/report/results.hpp"
#include "arena/support/files.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

struct Table;
class BotTable;

/// Tables that stand side by side on a page. One that is alone, and has the group's key, keeps its own title.
struct TableGroup {
    std::string key;
    std::string title;
    std::vector<Table> tables;
    bool is_for_organiser = false;
};

/// How the command that played ends.
struct Ending {
    bool is_success = true;
    std::vector<std::string> notes;
};

class Presentation {
public:
    virtual ~Presentation() = default;

    /// By bot, and lower is better. Empty where the ratings decide the ranks.
    virtual std::vector<int> places() const { return {}; }

    /// As in stats::Ranking.
    virtual std::int64_t games_to_count() const { return 0; }

    virtual std::optional<int> champion(const Results& /*results*/) const { return std::nullopt; }

    /// How that champion has won. It follows the bot's name.
    virtual Headline how_won(const Results& results, int champion) const;

    /// Each adds to the overview, after a comma.
    virtual std::vector<std::string> description(const Results& results) const { return {results.system}; }

    /// How far one is that is not complete. `played` is a number, and `scheduled` a number of games.
    virtual std::string progress(const Results& results, const std::string& played,
                                 const std::string& scheduled) const;

    /// The same, while nothing is to be played.
    virtual std::string idle_text(const Results& results) const;

    virtual Headline headline(const Results& results) const;

    /// The two bots that the headline is about, if there are two. By default the first two in rank.
    virtual std::optional<std::array<int, 2>> rivals(const Results& results) const;

    /// Tells an entrant how that bot, which has games and a rank, has done. It follows the bot's name.
    virtual std::string standing_of(const Results& results, int bot) const;

    /// If the headline is the verdict of a test, the figures of that test.
    virtual std::string evidence() const { return ""; }

    /// For when the games cannot tell shooting from hiding.
    virtual std::string advice_on_skills() const { return ""; }

    /// The confidence of intervals about the game's sides.
    virtual double side_confidence() const { return stats::usual_confidence; }

    /// Beside the usual tables: in the terminal and Markdown, on a page, and in both.
    virtual std::vector<Table> tables(const Results& results) const;
    virtual std::vector<TableGroup> page_tables(const Results& results) const;
    virtual std::vector<Bracket> brackets(const Results& /*results*/) const { return {}; }

    /// The rounds that a page lists, as they are in no bracket.
    virtual std::vector<BracketRound> listed_rounds(const Results& /*results*/) const { return {}; }

    /// For the projector: the pairings that are being played, and tables of a name and a figure or two.
    virtual std::optional<BracketRound> round_in_play(const Results& results) const;
    virtual std::vector<Table> short_tables(const Results& results) const;

    /// False where the ranking would give away each bot's assessment, which is private.
    virtual bool has_public_ranking() const { return true; }

    /// What tells an entrant how they did, in place of their rank. It has no columns if their rank does.
    virtual Table assessment(const Results& results) const;

    /// Its own fields of each bot in leaderboard.json and .csv, and the `rounds` of the first.
    virtual void add_bot_fields(BotTable& /*table*/) const {}
    virtual Json rounds_json(const Results& results) const;

    /// Further files of the results folder, by name.
    virtual std::map<std::string, std::string> files(const Results& /*results*/) const { return {}; }

    /// What a command prints. The JSON and the ending are those of a command that played.
    virtual std::string text(const Results& results, const fs::path& folder, Style style) const;
    virtual Json json(const Results& results) const;
    virtual Ending ending(const Results& results, const fs::path& folder, bool was_interrupted) const;
};

}  // namespace seabattle::report
