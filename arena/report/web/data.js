// What arena/report/page_data.cpp writes into the page. Bots are in rank order, and pairings name them by that index.
// Names and bots' output are untrusted: they only ever go into text nodes.

/**
 * `html` is the table and its legend as the arena has drawn them, with every name escaped. `better` is 1 where a
 * higher figure is the better, -1 where a lower is, and otherwise 0.
 * @typedef {"text" | "bot" | "opponent" | "number" | "rank" | "rating" | "points" | "share" | "game_id"} Role
 * @typedef {{key: string, heading: string, role: Role, better: number}} Column
 * @typedef {[text: string, margin?: string]} Cell
 * @typedef {{key: string, title: string, columns: Column[], rows: Cell[][]}} Cells
 * @typedef {Cells & {html: string}} Table
 */

/** @typedef {[step: number, mean: number, low?: number, high?: number]} Point */

/**
 * @typedef {object} Metric
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {"mean" | "share" | "curve" | "map"} kind
 * @property {boolean} ofSide
 * @property {string} axis
 * @property {number} width
 * @property {number} height
 */

/** @typedef {{games: number, counts: number[], points: Point[]}} Measure */

/** @typedef {[shots: number, low: number, high: number]} Skill */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} rank From 1. Equal bots share one.
 * @property {number} games
 * @property {number} forfeits
 * @property {number} elo
 * @property {number | null} low Null where the results set no limit.
 * @property {number | null} high
 */

/**
 * @typedef {object} Style
 * @property {Skill | null} shooting
 * @property {Skill | null} hiding
 * @property {Point[]} scoreByGame
 * @property {Measure[]} measures Indexed as the metrics.
 */

/** @typedef {Standing & Style} Bot */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string[]} bots By seat.
 * @property {number} first
 * @property {number | null} winner
 * @property {string} reason
 * @property {boolean} isForfeit
 * @property {boolean} void
 * @property {boolean} provisional It was played before entry closed, and no longer counts.
 * @property {boolean} [isClose]
 */

/**
 * `line` is the reply that forfeited, and `game` is for the viewer of this kind of game. Only the site has `stderr`.
 * @typedef {Game & {detail: string, line: string, stderr?: string, game: unknown}} Replay
 */

/**
 * A shot has no chances if no fleet could be found. Each map is from before its salvo, and goes row by row.
 * @typedef {{move: number, by: number, cell: number[], chance: number | null, best_chance: number, best: number[],
 *     exact: boolean}} ReviewedShot
 * @typedef {{shots: ReviewedShot[], worst: ReviewedShot[], caveat: string,
 *     maps: {move: number, by: number, chances: number[]}[]}} Review
 */

/**
 * @typedef {object} Progress
 * @property {"playing" | "resting" | "stopped" | "complete"} state
 * @property {string} title The state in words, which `text` follows.
 * @property {string} text
 * @property {number} played
 * @property {number} scheduled 0 while nothing is to be played.
 * @property {string | null} lastGameAt
 * @property {string} resumedBy The command that goes on with it.
 */

/**
 * `rest` begins with the space or the punctuation that joins it on.
 * @typedef {{lead: string, rest: string}} Headline
 */

/**
 * `round` has the pairings that are being played, as markup.
 * @typedef {{champion: {name: string, how: string, headline: Headline} | null, round: {title: string, html: string} | null, tables: Cells[]}} Show
 */

/**
 * All that anybody may see of a private tournament.
 * @typedef {object} Standings
 * @property {string} kind
 * @property {string} rules
 * @property {string} rulesSummary
 * @property {string} version
 * @property {number} games
 * @property {string} overview
 * @property {Progress} progress
 * @property {string | null} [writtenAt] Of a file that was written while the games went on.
 * @property {Headline} headline
 * @property {Show} projector
 * @property {string[]} caveats
 * @property {Table} leaderboard
 * @property {Standing[]} bots
 */

/** @typedef {{gamesInStep: number, sideConfidence: number, metrics: Metric[], bots: Bot[]}} Charts */

/**
 * @typedef {object} Details
 * @property {string} explanation
 * @property {number[] | null} rivals The places of the two bots that the headline is about.
 * @property {string} firstMove
 * @property {Table} figures
 * @property {Table} usage
 * @property {Table} sideFigures
 * @property {Table} forfeits
 * @property {Table} excluded
 * @property {Measure[][]} sides
 * @property {[a: number, b: number, aWins: number, draws: number, bWins: number][]} pairings
 * @property {Replay[]} replays
 */

/** @typedef {Omit<Standings, "bots"> & Charts & Details} Report */

/**
 * A bot or a side, as a chart shows it. `slot` chooses its colour and dashes.
 * @typedef {{name: string, slot: number, measures: Measure[]}} Subject
 */

/**
 * Draws one game. Its steps are the moves of `seabattle replay`, and 0 is the start.
 * @typedef {object} Viewer
 * @property {number} lastStep
 * @property {(step: number, review: Review | null) => {panels: Element[], caption: string}} draw
 * @property {Element} [key] What the marks mean.
 */

/**
 * An empty field fits any game. `result` is win, loss, draw or forfeit, as seen from `bot`.
 * @typedef {{bot: string, opponent: string, result: string}} Filter
 */

/** @returns {Report} */
export function readReport() {
    return JSON.parse(document.getElementById("data")?.textContent ?? "");
}

/**
 * A private site gives most of its readers only the standings.
 * @param {Standings} report
 * @returns {report is Report}
 */
export function isWhole(report) {
    return "pairings" in report;
}
