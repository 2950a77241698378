// Replays the latest games that the reader may see, one after another.
import { html, sleep } from "../dom.js";
import { nameTag } from "../names.js";
import { outcomeWords } from "../outcome.js";
import { viewerOf } from "../replay.js";

/** @import { Replay, Standings } from "../data.js" */
/** @import { GameSource } from "../sample.js" */
/** @import { Visit } from "../views/view.js" */

const GAME_MS = 30_000;
const LONGEST_STEP_MS = 800;
const REST_MS = 4000;

/**
 * The latest that was played out and counts, of those that have been shown the least.
 * @param {GameSource} source
 * @param {Map<number, number>} showings By id.
 * @returns {Promise<Replay | null>}
 */
async function nextReplay(source, showings) {
    const games = (await source.recent()).filter((game) => !game.isForfeit && !game.void && !game.provisional);
    const [game] = games.sort((a, b) => (showings.get(a.id) ?? 0) - (showings.get(b.id) ?? 0));
    if (game === undefined) {
        return null;
    }
    showings.set(game.id, (showings.get(game.id) ?? 0) + 1);
    return source.replay(game.id);
}

/**
 * Goes on until the reader leaves.
 * @param {Visit<Standings>} visit
 * @param {(parts: Element[]) => void} show Is not called while there is no game to show.
 */
export async function replayRecentGames({ report, source, left }, show) {
    const showings = new Map();
    while (!left.aborted) {
        // The page itself tells of a server that does not answer.
        const replay = await nextReplay(source, showings).catch(() => null);
        const viewer = replay && viewerOf(report.kind, replay);
        for (let step = 0; viewer && step <= viewer.lastStep && !left.aborted; step++) {
            const verdict = step === viewer.lastStep ? outcomeWords(replay, nameTag).map((part) => (part instanceof Node ? part : html("span", {}, part))) : [];
            show([html("h2", {}, `Replay of game ${replay.id}`), ...viewer.draw(step, null).panels, html("p", { class: "verdict" }, ...verdict)]);
            await sleep(Math.min(GAME_MS / viewer.lastStep, LONGEST_STEP_MS));
        }
        await sleep(REST_MS);
    }
}
