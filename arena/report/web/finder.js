// The list of games, and the form that narrows it.
import { gameAddress, viewAddress } from "./address.js";
import { hint, html, link } from "./dom.js";
import { nameLink, nameTag } from "./names.js";
import { outcomeWords } from "./outcome.js";
import { choices, choose, gamesListed, noteGamesListed } from "./place.js";
import { keptSection } from "./views/view.js";

/** @import { Filter, Game, Standings } from "./data.js" */
/** @import { Visit } from "./views/view.js" */

const GAMES_AT_FIRST = 12;
const GAMES_FOR_MORE = 50;
const MOST_GAMES_AT_ONCE = 990;

/** @type {Filter} */
export const ANY_GAME = { bot: "", opponent: "", result: "" };

/**
 * It is left alone if it has them already, as it may be open.
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 * @param {string} chosen
 */
function offer(select, values, chosen = select.value) {
    const all = [...new Set(["", ...values, chosen])];
    if (all.some((value, index) => select.options[index]?.value !== value)) {
        select.replaceChildren(...all.map((value) => html("option", { value }, value || "any")));
        select.value = chosen;
    }
    return select;
}

/** @param {Standings} report */
function sortedNames(report) {
    return report.bots.map((bot) => bot.name).sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** @param {Game} game */
function gameRow(game) {
    return html(
        "li",
        {},
        link(gameAddress(game.id), `Game ${game.id}`),
        html("span", {}, nameLink(game.bots[0]), html("small", {}, " against "), nameLink(game.bots[1])),
        html("span", {}, ...outcomeWords(game, nameTag), game.isClose ? html("small", {}, " a close finish") : null),
    );
}

function idForm() {
    const input = html("input", { type: "number", min: 0, required: "", "aria-label": "Game id" });
    const form = html("form", {}, html("label", {}, "Game id", input), html("button", {}, "Open"));
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        location.hash = gameAddress(input.valueAsNumber);
    });
    return form;
}

/**
 * @param {Visit<Standings>} visit
 * @param {string | null} title
 * @param {Partial<Filter>} fixed The fields that the view has settled. The reader chooses the others.
 */
export function gamesSection(visit, title, fixed = {}) {
    return keptSection(visit, "games", () => {
        const { parts, update } = gameFinder(visit, fixed);
        const whole = html("section", { id: "replays" }, title && html("h2", {}, title), ...parts);
        whole.addEventListener("update", (event) => update(/** @type {CustomEvent<Standings>} */ (event).detail));
        return whole;
    });
}

/**
 * @param {Visit<Standings>} visit
 * @param {Partial<Filter>} fixed
 */
function gameFinder({ report, source }, fixed) {
    const given = { ...ANY_GAME, ...Object.fromEntries(choices()), ...fixed };
    /** @param {string} label */
    const menu = (label) => html("select", { "aria-label": label });
    const selects = {
        bot: offer(menu("Bot"), sortedNames(report), given.bot),
        opponent: offer(menu("Opponent"), sortedNames(report), given.opponent),
        result: offer(menu("Result"), ["win", "loss", "draw", "forfeit"], given.result),
    };
    const list = html("ol", { class: "games" });
    const note = hint();
    const more = html("button", { type: "button", hidden: "" }, "More games");
    const filter = () => ({ bot: selects.bot.value, opponent: selects.opponent.value, result: selects.result.value });
    let latestRequest = 0;
    let shown = "";

    /**
     * @param {number} from
     * @param {number} count
     */
    const load = async (from, count = GAMES_AT_FIRST) => {
        const request = ++latestRequest;
        const found = await source.find(filter(), from, count + 1).catch((/** @type {Error} */ error) => error);
        const text = JSON.stringify([from, found instanceof Error ? found.message : found]);
        if (request !== latestRequest || text === shown) {
            return;
        }
        shown = text;
        const games = found instanceof Error ? [] : found;
        list.replaceChildren(...(from === 0 ? [] : list.children), ...games.slice(0, count).map(gameRow));
        note.textContent = found instanceof Error ? found.message : list.children.length > 0 ? "" : source.whyNone(filter());
        more.hidden = games.length <= count;
        more.onclick = () => {
            noteGamesListed(list.children.length + GAMES_FOR_MORE);
            load(games[count].id, GAMES_FOR_MORE);
        };
    };
    /** @param {Standings} next */
    const update = (next) => {
        [selects.bot, selects.opponent].forEach((select) => offer(select, sortedNames(next)));
        // New games come at the end, so only a list that is whole can change.
        if (more.hidden && list.children.length < MOST_GAMES_AT_ONCE) {
            load(0, Math.max(list.children.length, GAMES_AT_FIRST));
        }
    };
    const fields = Object.entries(selects).flatMap(([key, select]) => {
        select.addEventListener("change", () => {
            choose({ [key]: select.value ? [select.value] : [] }, viewAddress("replays"));
            noteGamesListed(0);
            load(0);
        });
        const label = html("label", {}, select.getAttribute("aria-label"), select);
        return key in fixed ? [] : label;
    });
    load(0, Math.min(Math.max(gamesListed(), GAMES_AT_FIRST), MOST_GAMES_AT_ONCE));
    const form = html("div", { class: "finder" }, ...fields, Object.keys(fixed).length === 0 ? idForm() : null);
    return { parts: [form, list, note, more, source.scope()], update };
}
