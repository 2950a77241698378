// What arena/report/page_data.cpp writes into the page. Bots are in rank order, and pairings name them by that index.
// Names and bots' output are untrusted: they only ever go into text nodes.

/** @typedef {{title: string, alignment: string, rows: string[][], legend: string[]}} Table */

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
 * @typedef {object} Bot
 * @property {string} name
 * @property {number} rank From 1. Equal bots share one.
 * @property {number} games
 * @property {number} forfeits
 * @property {number} elo
 * @property {number | null} low Null where the results set no limit.
 * @property {number | null} high
 * @property {Skill | null} shooting
 * @property {Skill | null} hiding
 * @property {Point[]} scoreByGame
 * @property {Measure[]} measures Indexed as the metrics.
 */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string[]} bots By seat.
 * @property {number} first
 * @property {number | null} winner
 * @property {string} reason
 * @property {boolean} isForfeit
 * @property {boolean} isClose
 * @property {string} detail
 */

/**
 * `line` is the reply that forfeited, and `game` is for the viewer of this kind of game.
 * @typedef {Game & {line: string, game: unknown}} Replay
 */

/**
 * Of a result that is not final. `asOf` is in seconds since 1970.
 * @typedef {{text: string, played: number, scheduled: number, asOf: number}} Progress
 */

/**
 * @typedef {object} Report
 * @property {string} kind
 * @property {string} rules
 * @property {string} rulesSummary
 * @property {string} version
 * @property {number} games
 * @property {string} overview
 * @property {Progress | null} progress
 * @property {string} headline
 * @property {string} explanation
 * @property {string[]} caveats
 * @property {string} firstMove
 * @property {number} gamesInStep
 * @property {number} sideConfidence
 * @property {Table} leaderboard
 * @property {Table} play
 * @property {Table} usage
 * @property {Table} sideFigures
 * @property {Table} forfeits
 * @property {Table} excluded
 * @property {Metric[]} metrics
 * @property {Measure[][]} sides
 * @property {[a: number, b: number, aWins: number, draws: number, bWins: number][]} pairings
 * @property {Replay[]} replays
 * @property {Bot[]} bots
 */

/**
 * A bot or a side, as a chart shows it. `slot` chooses its colour and dashes.
 * @typedef {{name: string, slot: number, measures: Measure[]}} Subject
 */

/**
 * Draws one game. Its steps are the moves of `seabattle replay`, and 0 is the start.
 * @typedef {object} Viewer
 * @property {number} lastStep
 * @property {(step: number) => {panels: Element[], caption: string}} draw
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
