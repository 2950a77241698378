// The games that fit a filter, and one game.
import { gameAddress, pairingAddress, viewAddress } from "../address.js";
import { hint, html, link } from "../dom.js";
import { gamesSection } from "../finder.js";
import { headline } from "../fitting.js";
import { nameLink } from "../names.js";
import { outcomeWords } from "../outcome.js";
import { choices, choose } from "../place.js";
import { replayPlayer } from "../replay.js";
import { missingView } from "./view.js";

/** @import { Replay, Standings } from "../data.js" */
/** @import { View, Visit } from "./view.js" */

/**
 * @param {Visit<Standings>} visit
 * @returns {View}
 */
export function gamesView(visit) {
    return { title: "Games", lead: [html("h1", {}, "Games")], sections: [gamesSection(visit, null)] };
}

/** @param {Replay} replay */
export function outcomeBox(replay) {
    const { bots, winner, isForfeit, reason, detail, line, stderr } = replay;
    const isGivenAway = winner !== null && (isForfeit || reason === "resigned");
    return html(
        "div",
        { class: "outcome" },
        html("p", {}, ...outcomeWords(replay), ...(isGivenAway ? [", so ", nameLink(bots[winner]), " wins."] : ["."])),
        detail ? html("p", { class: "foul" }, detail) : null,
        line ? html("pre", { "aria-label": "The offending line" }, line) : null,
        stderr ? html("figure", {}, hint("Its stderr ends:"), html("pre", {}, stderr)) : null,
    );
}

/**
 * @param {Visit<Standings>} visit
 * @param {string} id
 * @param {string | undefined} move By default the start, or a forfeit's foul.
 * @returns {Promise<View>}
 */
export async function gameView({ report, source, left }, id, move) {
    const title = `Game ${id}`;
    const replay = /^\d+$/.test(id)
        ? await source.replay(Number(id)).catch((/** @type {Error} */ error) => error)
        : new Error("A game's id is a whole number.");
    if (replay instanceof Error) {
        return missingView(title, replay.message);
    }
    const [one, other] = replay.bots;
    const review = report.kind === "battleship" ? source.review : undefined;
    let address = viewAddress("");
    const player = replayPlayer(report.kind, replay, {
        start: /^\d+$/.test(move ?? "") ? Number(move) : replay.isForfeit ? Infinity : 0,
        onStep: (step) => choose({}, (address = gameAddress(id, step))),
        isReviewed: choices().get("show") === "heat-map",
        // A review may come when the reader has gone on.
        onReview: (isOn) => left.aborted || choose({ show: isOn ? ["heat-map"] : [] }, address),
        review: review ? () => review(replay.id, left) : null,
        left,
    });
    const areRanked = replay.bots.every((name) => report.bots.some((bot) => bot.name === name));
    const lead = [
        headline([title], [": ", nameLink(one), " against ", nameLink(other)]),
        outcomeBox(replay),
        hint(
            `${replay.bots[replay.first]} moves first. The arrow keys step, and the address follows. `,
            areRanked ? link(pairingAddress(one, other), "More games between them") : null,
        ),
    ];
    return { title, lead, sections: [html("section", {}, player)], isStill: true };
}
