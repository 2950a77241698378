// The games that a page holds in itself.
import { hint, html } from "./dom.js";
import { counted, figure } from "./numbers.js";
import { foulingSeat } from "./outcome.js";

/** @import { Filter, Game, Replay, Report, Review } from "./data.js" */

/**
 * Where views get games from. Its promises reject with an error that a reader can be shown.
 * @typedef {object} GameSource
 * @property {(filter: Filter, from: number, most: number) => Promise<Game[]>} find In order of id.
 * @property {(id: number) => Promise<Replay>} replay
 * @property {(id: number, left: AbortSignal) => Promise<Review>} [review] It takes a server.
 * @property {() => Element | null} scope Says which games there are.
 */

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
 * @param {Report} report
 * @returns {GameSource}
 */
export function sampleSource({ replays, games }) {
    const sorted = [...replays].sort((a, b) => a.id - b.id);
    return {
        find: async (filter, from, most) =>
            sorted.filter((game) => game.id >= from && fitsFilter(game, filter)).slice(0, most),
        replay: async (id) => {
            const replay = sorted.find((game) => game.id === id);
            if (replay === undefined) {
                throw new Error(`It is not in this page's sample. If it was played, see: seabattle replay DIR ${id}`);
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
