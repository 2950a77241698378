// The box in the masthead that finds a bot by any part of its name.
import { botAddress } from "./address.js";
import { isWhole } from "./data.js";
import { hint, html, link } from "./dom.js";
import { nameTag } from "./names.js";
import { columnTexts } from "./tables.js";

/** @import { Standings } from "./data.js" */

const MOST_FOUND = 8;

/** @param {string} text */
function withoutAccents(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * The name as it was typed comes first, then the same but for its case, its accents or its hyphens, and then the rest by rank.
 * @param {Standings} report
 * @param {string} typed
 */
function botsLike(report, typed) {
    const leftOut = isWhole(report) ? columnTexts(report.excluded, "name").map((name) => ({ name, rank: "out" })) : [];
    const wanted = typed.trim();
    /** @type {((text: string) => string)[]} */
    const spellings = [(text) => text.normalize(), (text) => text.normalize().toLowerCase(), withoutAccents, (text) => withoutAccents(text).replace(/[^\p{L}\p{N}]+/gu, " ")];
    /** @param {{name: string}} bot */
    const likeness = ({ name }) => spellings.filter((spelt) => spelt(name) === spelt(wanted)).length;
    return [...report.bots, ...leftOut]
        .filter((bot) => withoutAccents(wanted).split(/\s+/).every((word) => withoutAccents(bot.name).includes(word)))
        .sort((a, b) => likeness(b) - likeness(a));
}

/** @param {() => Standings} report */
export function botSearch(report) {
    const input = html("input", { type: "search", placeholder: "Find a bot", "aria-label": "Find a bot" });
    const list = html("div", { class: "found" });
    const box = html("div", { class: "search", role: "search" }, input, list);
    const show = () => {
        const found = botsLike(report(), input.value);
        const links = found
            .slice(0, MOST_FOUND)
            .map(({ name, rank }) => link(botAddress(name), html("small", {}, String(rank)), nameTag(name)));
        const more = found.length - links.length;
        const note = links.length === 0 ? "No bot has such a name." : more > 0 ? `and ${more} more` : "";
        list.replaceChildren(...(input.value.trim() ? [...links, note && hint(note)] : []));
    };
    const clear = () => {
        input.value = "";
        input.blur();
        show();
    };
    input.addEventListener("input", show);
    input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && list.querySelector("a")?.click());
    input.addEventListener("focus", show);
    list.addEventListener("click", () => setTimeout(clear));
    addEventListener("click", ({ target }) => (target instanceof Node && box.contains(target)) || list.replaceChildren());
    addEventListener("hashchange", () => list.replaceChildren());
    return box;
}
