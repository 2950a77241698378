// How a game ended, in words.
import { html } from "./dom.js";
import { nameLink } from "./names.js";

/** @import { Game } from "./data.js" */

/**
 * The seat that forfeited, unless both did or neither.
 * @param {Game} game
 */
export function foulingSeat({ isForfeit, winner }) {
    return isForfeit && winner !== null ? 1 - winner : null;
}

/**
 * A reason stands beside the bot that gave it.
 * @param {Game} game
 * @param {(name: string) => Element} named
 */
function ending({ bots, winner, reason, isForfeit }, named) {
    if (winner === null) {
        return [isForfeit ? `Both forfeit (${reason})` : `A draw (${reason})`];
    }
    if (isForfeit || reason === "resigned") {
        return [named(bots[1 - winner]), isForfeit ? ` forfeits (${reason})` : " resigns"];
    }
    return [named(bots[winner]), " wins"];
}

/**
 * @param {Game} game
 * @param {(name: string) => Element} named
 */
export function outcomeWords(game, named = nameLink) {
    const caveat = game.void ? "Void, and not counted: " : game.provisional ? "From before entry closed, and not counted: " : "";
    return [...(caveat ? [html("b", { class: "uncounted" }, caveat)] : []), ...ending(game, named)];
}
