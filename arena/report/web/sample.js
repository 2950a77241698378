// The games that a page holds in itself.
import { hint, html } from "./dom.js";
import { counted, figure, sum } from "./numbers.js";
import { foulingSeat } from "./outcome.js";

/** @import { Filter, Game, Replay, Report, Review } from "./data.js" */

/**
 * Where views get games from. Its promises reject with an error that a reader can be shown.
 * @typedef {object} GameSource
 * @property {(filter: Filter, from: number, most: number) => Promise<Game[]>} find In order of id.
 * @property {(filter: Filter) => string} whyNone For when it finds none.
 * @property {() => Promise<Game[]>} recent A few, the latest first.
 * @property {(id: number) => Promise<Replay>} replay
 * @property {(id: number, left: AbortSignal) => Promise<Review>} [review] It takes a server.
 * @property {() => Element | null} scope Says which games there are.
 */

export const RECENT_GAMES = 40;

/**
 * @param {Game} game
 * @param {Filter} filter
 */
function fitsFilter(game, { bot, opponent, result }) {
    return [0, 1].some((seat) => {
        /** @type {Record<string, boolean>} */
        const results = {
            "": true,
            win: game.winner === seat,
            loss: game.winner === 1 - seat || (game.isForfeit && game.winner === null),
            draw: game.winner === null && !game.isForfeit,
            forfeit: game.isForfeit && foulingSeat(game) !== 1 - seat,
        };
        return ["", game.bots[seat]].includes(bot) && ["", game.bots[1 - seat]].includes(opponent) && results[result];
    });
}

/**
 * Whether the tallies show that such a game was played.
 * @param {Report} report
 * @param {Filter} filter
 */
function wasPlayed({ bots, pairings }, { bot, opponent, result }) {
    /** @type {(one: number, other: number, tally: Record<string, number>) => boolean} */
    const fits = (one, other, tally) => ["", bots[one].name].includes(bot) && ["", bots[other].name].includes(opponent) && (result === "" || tally[result] > 0);
    return pairings.some(([a, b, win, draw, loss]) => fits(a, b, { win, draw, loss }) || fits(b, a, { win: loss, draw, loss: win }));
}

/**
 * The tallies lack games that do not count and bots that have left, and tell no forfeit from a loss.
 * @param {Report} report
 * @param {Filter} filter
 */
function areAllTallied({ pairings, progress, forfeits }, { result }) {
    return sum(pairings.flatMap(([, , ...tally]) => tally)) === progress.played && (result !== "forfeit" || forfeits.rows.length === 0);
}

/**
 * @param {Report} report
 * @returns {GameSource}
 */
export function sampleSource(report) {
    const { replays, progress: { played: games } } = report;
    const sorted = [...replays].sort((a, b) => a.id - b.id);
    return {
        find: async (filter, from, most) =>
            sorted.filter((game) => game.id >= from && fitsFilter(game, filter)).slice(0, most),
        whyNone: (filter) => {
            if (replays.length < games && wasPlayed(report, filter)) {
                return "Such games were played, but this page had no room for them.";
            }
            return replays.length >= games || areAllTallied(report, filter) ? "No game fits." : "This page has no such game, but it holds only a sample.";
        },
        recent: async () => sorted.slice(-RECENT_GAMES).reverse(),
        replay: async (id) => {
            const replay = sorted.find((game) => game.id === id);
            if (replay === undefined) {
                const advice = `It is not in this page's sample. If it was played, see: seabattle replay DIR ${id}`;
                throw new Error(replays.length >= games ? "No game with that id has been played." : advice);
            }
            return replay;
        },
        scope: () =>
            replays.length >= games
                ? null
                : hint(
                      `This page holds a sample of ${figure(replays.length)} out of ${counted(games, "game")}. `,
                      html("code", {}, "seabattle replay DIR ID"),
                      " shows any other, and ",
                      html("code", {}, "seabattle serve DIR"),
                      " has them all.",
                  ),
    };
}
