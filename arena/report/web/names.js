// Bots' names, which must stay apart however alike they are.
import { botAddress } from "./address.js";
import { html } from "./dom.js";

/** @type {Set<string>} */
let namesWithPages = new Set();

/** @param {{name: string}[]} bots */
export function setBotsWithPages(bots) {
    namesWithPages = new Set(bots.map((bot) => bot.name));
}

/**
 * A name, kept from reordering the text around it.
 * @param {string} name
 * @param {string} shown
 */
export function nameTag(name, shown = name) {
    return html("bdi", shown === name ? { class: "name" } : { class: "name", title: name }, shown);
}

/**
 * @param {string} name
 * @param {string} shown
 */
export function nameLink(name, shown = name) {
    const tag = nameTag(name, shown);
    return namesWithPages.has(name) ? html("a", { href: botAddress(name) }, tag) : tag;
}

/**
 * For where a name cannot wrap. A long one keeps the part where it first differs from the most alike.
 * @param {string[]} names
 * @param {number} limit In letters. A name that cannot be told from another within it stays whole.
 */
export function shortNames(names, limit) {
    const spelt = names.map((name) => [...name]);
    const short = spelt.map((letters, index) => {
        if (letters.length <= limit) {
            return names[index];
        }
        const shared = spelt.map((other) => {
            const differsAt = letters.findIndex((letter, at) => letter !== other[at]);
            return other === letters ? 0 : differsAt < 0 ? letters.length - 1 : differsAt;
        });
        const alike = Math.max(...shared);
        if (alike < limit - 1) {
            return `${letters.slice(0, limit - 1).join("")}…`;
        }
        const wordStart = letters.slice(0, alike).findLastIndex((letter) => /[^\p{L}\p{N}]/u.test(letter)) + 1;
        const from = Math.max(wordStart, alike - limit + 3);
        const rest = letters.slice(from);
        return rest.length < limit ? `…${rest.join("")}` : `…${rest.slice(0, limit - 2).join("")}…`;
    });
    return short.map((text, index) => (short.indexOf(text) === short.lastIndexOf(text) ? text : names[index]));
}
