// The view at each address.
import { projectorView } from "./projector/view.js";
import { botView } from "./views/bot.js";
import { gamesView, gameView } from "./views/games.js";
import { overview } from "./views/overview.js";
import { pairingView } from "./views/pairing.js";
import { missingView } from "./views/view.js";

/** @import { Address } from "./address.js" */
/** @import { Standings } from "./data.js" */
/** @import { Visit } from "./views/view.js" */

/**
 * Those that need no more than the standings.
 * @param {Visit<Standings>} visit
 * @param {Address} address
 */
export function commonViewAt(visit, { parts: [kind, ...rest] }) {
    if (kind === "games" && rest.length <= 2) {
        return rest.length === 0 ? gamesView(visit) : gameView(visit, rest[0], rest[1]);
    }
    if (kind === "projector" && rest.length === 0) {
        return projectorView(visit);
    }
    return missingView("Nothing is here", "The address may have been cut short.");
}

/**
 * @param {Visit} visit
 * @param {Address} address
 */
export function reportViewAt(visit, address) {
    const [kind, ...rest] = address.parts;
    if (kind === undefined) {
        return overview(visit);
    }
    if (kind === "bots" && rest.length === 1) {
        return botView(visit, rest[0]);
    }
    if (kind === "pairings" && rest.length === 2) {
        return pairingView(visit, rest);
    }
    return commonViewAt(visit, address);
}
