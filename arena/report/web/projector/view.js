// The contest for a room: what matters now in large type, and then the rest, a page at a time.
import { html, link } from "../dom.js";
import { fitNames, fitPage, headline } from "../fitting.js";
import { howToGoOn, lastGameTime, stateWords } from "../progress.js";
import { keptSection } from "../views/view.js";
import { replayRecentGames } from "./game.js";
import { pagesOf } from "./pages.js";

/** @import { Standings } from "../data.js" */
/** @import { View, Visit } from "../views/view.js" */

/** The first page stays for twice as long, and comes back after so many others. */
const [PAGE_MS, PAGES_BETWEEN] = [10_000, 3];

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/**
 * @param {Standings} report
 * @param {boolean} hasFolder
 */
function stateLine(report, hasFolder) {
    const { state } = report.progress;
    const advice = state === "stopped" ? howToGoOn(report, hasFolder) : [];
    return html("div", { class: `progress ${state}` }, stateWords(report), lastGameTime(report), html("span", {}, ...advice));
}

/** @param {Visit<Standings>} visit */
function slideShow(visit) {
    const [head, sheet, game, state, counter] = [html("div", { class: "head" }), html("div", { class: "sheet one-line" }), html("aside", { class: "one-line" }), html("div"), html("span")];
    const home = link("#", location.host ? (location.host + location.pathname).replace(/\/$/, "") : "The whole report");
    const stage = html("div", { class: "stage" }, sheet, game);
    const screen = html("div", { class: "projector" }, head, stage, html("div", { class: "foot" }, state, html("p", {}, counter, home)));
    let { report } = visit;
    let [number, count, leftAt, timer, isHeld, hasGame] = [0, 1, 0, 0, false, false];

    const draw = () => {
        // The pages are cut to the room that is left between these two.
        screen.className = hasGame ? "projector with-game" : "projector";
        const { lead, rest } = report.projector.champion?.headline ?? report.headline;
        head.replaceChildren(headline([lead], [rest], true));
        state.replaceChildren(stateLine(report, visit.hasFolder));
        counter.textContent = "Held at 00 of 00";
        fitPage();
        const pages = pagesOf(report, sheet);
        count = pages.length;
        number = Math.min(number, count - 1);
        const { kind, content } = pages[number];
        screen.classList.add(`shows-${kind}`);
        head.replaceChildren(...(kind === "champion" ? [] : head.children));
        sheet.replaceChildren(content());
        counter.textContent = count > 1 ? `${isHeld ? "Held at " : ""}${number + 1} of ${count}` : "";
        fitPage();
    };
    /** @param {number} next */
    const turnTo = (next) => {
        number = (next + count) % count;
        clearTimeout(timer);
        timer = isHeld ? 0 : setTimeout(turnByItself, number === 0 ? 2 * PAGE_MS : PAGE_MS);
        draw();
    };
    const turnByItself = () => {
        const next = number === 0 ? (leftAt + 1 < count ? leftAt + 1 : 1) : number % PAGES_BETWEEN === 0 ? 0 : number + 1;
        leftAt = number;
        turnTo(next);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        if ((event.key in KEY_STEPS || event.key === " ") && !event.altKey && !event.metaKey) {
            event.preventDefault();
            isHeld = isHeld !== (event.key === " ");
            turnTo(number + (KEY_STEPS[event.key] ?? 0));
        }
    };
    const occasion = () => JSON.stringify([report.projector.champion, report.projector.round?.title]);
    screen.addEventListener("update", (event) => {
        const before = occasion();
        report = /** @type {CustomEvent<Standings>} */ (event).detail;
        return occasion() === before ? draw() : turnTo(0);
    });
    stage.addEventListener("click", () => turnTo(number + 1));
    addEventListener("keydown", onKey, { signal: visit.left });
    addEventListener("resize", draw, { signal: visit.left });
    visit.left.addEventListener("abort", () => clearTimeout(timer));
    // It can be measured only once it is on the page.
    requestAnimationFrame(() => visit.left.aborted || turnTo(0));
    replayRecentGames(visit, (parts) => {
        game.replaceChildren(...parts);
        if (!hasGame) {
            hasGame = true;
            draw();
        }
        fitNames(game);
    });
    return screen;
}

/**
 * @param {Visit<Standings>} visit
 * @returns {View}
 */
export function projectorView(visit) {
    return { title: "Projector", lead: [], sections: [keptSection(visit, "projector", () => slideShow(visit))], isBare: true };
}
