// Bots' names, which must stay apart however alike they are.
import { botAddress } from "./address.js";
import { html } from "./dom.js";

/** @type {Set<string>} */
let rankedNames = new Set();

/** @type {string | null} */
let readersBot = null;

/**
 * @param {{name: string}[]} bots Those that have a page.
 * @param {string | null} own The reader's, which is marked wherever it stands.
 */
export function setBots(bots, own) {
    [rankedNames, readersBot] = [new Set(bots.map((bot) => bot.name)), own];
}

/** @param {string} name */
export function isOwn(name) {
    return name === readersBot;
}

/**
 * A name, kept from reordering the text around it.
 * @param {string} name
 */
export function nameTag(name) {
    return html("bdi", { class: isOwn(name) ? "name mine" : "name" }, name);
}

/** @param {string} name */
export function nameLink(name) {
    return rankedNames.has(name) ? html("a", { href: botAddress(name) }, nameTag(name)) : nameTag(name);
}

/**
 * How many of its first letters a name shares with the one that is most alike.
 * @param {string} name
 */
function sharedStart(name) {
    let most = 0;
    for (const other of rankedNames) {
        while (other !== name && most < name.length && other.startsWith(name.slice(0, most + 1))) {
            most++;
        }
    }
    return [...name.slice(0, most)].length;
}

/**
 * As much of a name as fits, always with the word in which it first differs from the most alike.
 * @param {string} name
 * @param {(text: string) => boolean} fits
 */
export function shortName(name, fits) {
    const letters = [...name];
    const alike = Math.min(sharedStart(name), letters.length - 1);
    const isBreak = (/** @type {string} */ letter) => /[^\p{L}\p{N}]/u.test(letter);
    const wordStart = letters.slice(0, alike).findLastIndex(isBreak) + 1;
    const wordEnd = alike + 1 + [...letters.slice(alike + 1), " "].findIndex(isBreak);
    /** @type {(from: number, to?: number) => string} */
    const part = (from, to) => letters.slice(from, to).join("");
    /** @param {number} count Of the letters that are kept. */
    const cutTo = (count) => {
        if (count >= wordEnd || count > alike + 3) {
            return `${part(0, count)}…`;
        }
        const from = Math.max(wordStart, Math.min(wordEnd - count, alike));
        const head = count - (letters.length - from);
        return head >= 0 ? `${part(0, head)}…${part(from)}` : `…${part(from, from + count)}…`;
    };
    let text = name;
    for (let count = letters.length - 2; count > 0 && !fits(text); count--) {
        text = cutTo(count);
    }
    return text;
}
