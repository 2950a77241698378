import { counted } from "../numbers.js";
import { foulingSeat } from "../outcome.js";
import { shotVerdict } from "../review.js";
import { panel } from "./panel.js";
import { drawWaters, Waters, watersKey } from "./waters.js";

/** @import { Replay, Review, Viewer } from "../data.js" */
/** @import { Fleet } from "./waters.js" */

/**
 * `turns` is the JSON text of a list. A turn has one deed, or two if both fire at once. A deed is its seat, with 2 added for a sacrifice, and then
 * its cells, counted row by row.
 * @typedef {{width: number, height: number, fleets: (Fleet | null)[], turns: string}} BattleshipGame
 */

/**
 * The cells in a list that a bot wrote, which may hold anything.
 * @param {unknown} list
 * @returns {number[][]}
 */
function cellsIn(list) {
    const items = Array.isArray(list) ? list : [];
    return items.filter((cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger));
}

/**
 * What the reply that forfeited would have done on each board, as far as it can be read.
 * @param {BattleshipGame} game
 * @param {Replay} replay
 */
function refusals({ fleets }, replay) {
    const refused = fleets.map(() => new Waters(null).refused);
    const seat = foulingSeat(replay);
    let reply;
    try {
        reply = JSON.parse(replay.line);
    } catch {
        return refused;
    }
    if (seat !== null && fleets[seat] === null) {
        const ships = Array.isArray(reply?.ships) ? reply.ships.map(cellsIn) : [];
        refused[seat] = { ships: ships.filter((/** @type {[]} */ cells) => cells.length > 0), cells: cellsIn(reply?.mines) };
    } else if (seat !== null) {
        refused[seat].cells = cellsIn([reply?.sacrifice]);
        refused[1 - seat].cells = cellsIn(reply?.shots);
    }
    return refused;
}

/** @param {Waters} waters */
function watersStatus({ placed, ships, sunk, shots, refused }) {
    if (placed) {
        return `${ships.length - sunk.size} afloat after ${counted(shots.size, "shot")}`;
    }
    return refused.ships.length > 0 ? "its fleet was refused" : "no fleet";
}

/**
 * @param {BattleshipGame} game
 * @param {string[]} names
 * @param {Replay} replay
 * @returns {Viewer}
 */
export function battleshipViewer(game, names, replay) {
    const refused = refusals(game, replay);
    /** @type {number[][][]} */
    const turns = JSON.parse(game.turns);
    /**
     * @param {Waters[]} seats
     * @param {number[]} deed
     */
    const carryOut = (seats, [code, ...indexes]) => {
        const [by, isSacrifice] = [code % 2, code >= 2];
        const waters = seats[isSacrifice ? by : 1 - by];
        const cells = indexes.map((index) => [index % game.width, Math.floor(index / game.width)]);
        waters.latest = cells;
        const words = isSacrifice
            ? waters.giveUp(cells[0])
            : `fires at ${cells.map((cell) => waters.takeShot(cell)).join("; ")}`;
        return `${names[by]} ${words}.`;
    };
    /**
     * @param {number} step
     * @param {Review | null} review
     */
    const draw = (step, review) => {
        const seats = game.fleets.map((fleet) => new Waters(fleet));
        let caption = seats.every((waters) => waters.placed) ? "Both fleets are placed." : "No shot was fired.";
        for (const turn of turns.slice(0, step)) {
            seats.forEach((waters) => (waters.latest = []));
            caption = (turn.length > 1 ? "At once: " : "") + turn.map((deed) => carryOut(seats, deed)).join(" ");
        }
        // The start has no shot of its own, and shows what the first could know.
        for (const { by, chances } of review?.maps.filter(({ move }) => move === Math.max(step, 1)) ?? []) {
            seats[1 - by].chances = chances;
        }
        const shots = review?.shots.filter(({ move }) => move === step) ?? [];
        caption = [caption, ...shots.map(shotVerdict)].join(" ");
        const panels = seats.map((waters, seat) => {
            waters.refused = step === turns.length ? refused[seat] : waters.refused;
            return panel(names[seat], watersStatus(waters), drawWaters(game, waters));
        });
        return { panels, caption };
    };
    const key = watersKey([
        ...(game.fleets.some((fleet) => fleet?.mines.length) ? ["mine"] : []),
        ...(refused.some(({ ships }) => ships.length > 0) ? ["refused ship"] : []),
        ...(refused.some(({ cells }) => cells.length > 0) ? ["refused cell"] : []),
    ]);
    return { lastStep: turns.length, draw, key };
}
