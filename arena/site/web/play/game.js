// One game: placing, the battle, and its end.
import { html } from "../../../report/web/dom.js";
import { nameTag } from "../../../report/web/names.js";
import { counted, percent } from "../../../report/web/numbers.js";
import { replayPlayer } from "../../../report/web/replay.js";
import { Battle } from "./battle.js";
import { placeFleet } from "./placing.js";

/** @import { Replay, Review } from "../../../report/web/data.js" */
/** @import { Offer, Sitting } from "./state.js" */

/**
 * `signal` is aborted when the person leaves for another opponent.
 * @typedef {{offer: Offer, sitting: Sitting, main: HTMLElement, score: HTMLElement, signal: AbortSignal,
 *     switchTo: (choice: string) => void}} Table
 */

/** @param {Table} table */
function showScore({ score, sitting: { state } }) {
    score.replaceChildren("You ", html("b", {}, `${state.wins[0]} : ${state.wins[1]}`), " ", nameTag(state.opponent));
}

/** @param {Battle} battle */
function howItEnded({ request: { outcome, reason }, seas, state: { opponent, replay } }) {
    const [shots, afloat] = [seas.shots.size, seas.waters.ships.length - seas.waters.sunk.size];
    if (reason === "resigned") {
        return outcome === "win" ? `${opponent} resigned.` : "You resigned.";
    }
    if (reason !== "fleet-sunk") {
        return `${opponent} forfeits (${reason}): ${replay?.detail}.`;
    }
    const left = seas.waters.ships.length - seas.sunk.length;
    const margin = { win: `, and ${counted(afloat, "ship")} of yours stayed afloat`, loss: `, and you had ${counted(left, "ship")} left to sink` }[outcome ?? ""];
    return `You fired ${counted(shots, "shot")}, of which ${percent(seas.hits / Math.max(shots, 1))} hit${margin ?? ""}.`;
}

/**
 * @param {Table} table
 * @param {AbortSignal} left
 */
async function showReview({ sitting, main }, left) {
    await sitting.send({ wish: "review" });
    const { replay, review } = /** @type {{replay: Replay, review: Review}} */ (sitting.state);
    const player = replayPlayer("battleship", replay, { start: review.worst[0]?.move ?? 0, onStep: () => {}, review: async () => review, left });
    const part = html("section", { id: "review" }, html("h2", {}, "Review"), player);
    main.append(part);
    /** @type {HTMLElement | null} */ (player.querySelector(".review button"))?.click();
    part.scrollIntoView({ behavior: "smooth" });
}

/**
 * Returns when the person wants another game against this opponent.
 * @param {Table} table
 * @param {Battle} battle
 */
async function endGame(table, battle) {
    const { offer, sitting, signal, switchTo } = table;
    const { outcome = "" } = battle.request;
    const [again, review] = [html("button", { type: "button", class: "primary" }, "Play again"), html("button", { type: "button" }, "Review")];
    const level = offer.levels.findIndex(({ name }) => name === sitting.state.choice);
    const harder = outcome === "win" && level >= 0 && !offer.isFixed ? offer.levels[level + 1] : undefined;
    const next = harder ? [html("button", { type: "button", title: harder.summary }, `Try ${harder.name}`)] : [];
    next[0]?.addEventListener("click", () => switchTo(harder?.name ?? ""));
    battle.orders.classList.add(outcome);
    battle.heading.textContent = { win: "You win!", loss: "You lose" }[outcome] ?? "A draw";
    battle.news.replaceChildren(html("p", {}, howItEnded(battle)), html("p", { class: "adaptation" }, sitting.state.adaptation));
    battle.buttons.replaceChildren(again, ...next, review);
    again.focus({ preventScroll: true });
    const done = new AbortController();
    signal.addEventListener("abort", () => done.abort());
    while ((await new Promise((resolve) => [again, review].forEach((button) => (button.onclick = () => resolve(button))))) === review) {
        review.disabled = again.disabled = true;
        await showReview(table, done.signal);
        again.disabled = false;
    }
    done.abort();
    await sitting.send({ wish: "again" });
    signal.throwIfAborted();
    scrollTo(0, 0);
}

/** @param {Table} table */
export async function playGame(table) {
    const isPlacing = table.sitting.state.messages.at(-1)?.type === "place";
    showScore(table);
    if (isPlacing) {
        await placeFleet(table);
    }
    const battle = new Battle(table);
    await battle.play(!isPlacing);
    showScore(table);
    await endGame(table, battle);
}
