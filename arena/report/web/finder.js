// The list of games, and the form that narrows it.
import { gameAddress } from "./address.js";
import { hint, html, link } from "./dom.js";
import { nameLink, nameTag } from "./names.js";
import { outcomeWords } from "./outcome.js";

/** @import { Filter, Game, Report } from "./data.js" */
/** @import { GameSource } from "./sample.js" */

const GAMES_AT_FIRST = 12;
const GAMES_FOR_MORE = 50;

/** @type {Filter} */
export const ANY_GAME = { bot: "", opponent: "", result: "" };

/**
 * @param {string} label
 * @param {string[]} values
 * @param {string} chosen
 */
function choice(label, values, chosen) {
    const options = [...new Set(["", ...values, chosen])].map((value) => html("option", { value }, value || "any"));
    const select = html("select", { "aria-label": label }, ...options);
    select.value = chosen;
    return select;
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
 * @param {Report} report
 * @param {GameSource} source
 * @param {Filter} given
 * @param {(keyof Filter)[]} fixed The fields that the view has settled.
 * @param {(filter: Filter) => void} [onChange]
 */
export function gameFinder(report, source, given, fixed, onChange) {
    const names = report.bots.map((bot) => bot.name).sort(new Intl.Collator("en", { numeric: true }).compare);
    const selects = {
        bot: choice("Bot", names, given.bot),
        opponent: choice("Opponent", names, given.opponent),
        result: choice("Result", ["win", "loss", "draw", "forfeit"], given.result),
    };
    const list = html("ol", { class: "games" });
    const note = hint();
    const more = html("button", { type: "button", hidden: "" }, "More games");
    const filter = () => ({ bot: selects.bot.value, opponent: selects.opponent.value, result: selects.result.value });
    let latestRequest = 0;

    /** @param {number} from */
    const load = async (from) => {
        const request = ++latestRequest;
        const count = from === 0 ? GAMES_AT_FIRST : GAMES_FOR_MORE;
        const found = await source.find(filter(), from, count + 1).catch((/** @type {Error} */ error) => error);
        if (request !== latestRequest) {
            return;
        }
        const games = found instanceof Error ? [] : found;
        list.replaceChildren(...(from === 0 ? [] : list.children), ...games.slice(0, count).map(gameRow));
        note.textContent = found instanceof Error ? found.message : list.children.length > 0 ? "" : "No game fits.";
        more.hidden = games.length <= count;
        more.onclick = () => load(games[count].id);
    };
    const fields = Object.entries(selects).flatMap(([key, select]) => {
        select.addEventListener("change", () => {
            onChange?.(filter());
            load(0);
        });
        const label = html("label", {}, select.getAttribute("aria-label"), select);
        return fixed.some((settled) => settled === key) ? [] : label;
    });
    load(0);
    const form = html("div", { class: "finder" }, ...fields, fixed.length === 0 ? idForm() : null);
    return html("div", {}, form, list, note, more, source.scope());
}
