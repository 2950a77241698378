// The box in the masthead that finds a bot by any part of its name.
import { botAddress } from "./address.js";
import { hint, html, link } from "./dom.js";
import { nameTag } from "./names.js";

/** @import { Standing } from "./data.js" */

const MOST_FOUND = 8;

/** @param {string} text */
function withoutAccents(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * A whole name comes before those that only hold it.
 * @param {Standing[]} bots
 * @param {string} typed
 */
function botsLike(bots, typed) {
    const wanted = withoutAccents(typed.trim());
    /** @param {Standing} bot */
    const isWhole = (bot) => Number(withoutAccents(bot.name) === wanted);
    return bots
        .filter((bot) => wanted.split(/\s+/).every((word) => withoutAccents(bot.name).includes(word)))
        .sort((a, b) => isWhole(b) - isWhole(a));
}

/** @param {() => Standing[]} bots */
export function botSearch(bots) {
    const input = html("input", { type: "search", placeholder: "Find a bot", "aria-label": "Find a bot" });
    const list = html("div", { class: "found" });
    const box = html("div", { class: "search", role: "search" }, input, list);
    const show = () => {
        const found = botsLike(bots(), input.value);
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
    input.addEventListener("keydown", ({ key }) => key === "Enter" && list.querySelector("a")?.click());
    list.addEventListener("click", () => setTimeout(clear));
    return box;
}
