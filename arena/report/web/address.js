// Where each view is. An address is all in the fragment, so it works in a file as well.

/** @import { Filter } from "./data.js" */

/** @typedef {{parts: string[], section: string, query: URLSearchParams}} Address */

export const PROJECTOR_ADDRESS = "#/projector";

/** @param {(string | number)[]} parts */
export function addressOf(...parts) {
    return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** @param {string} name */
export function botAddress(name) {
    return addressOf("bots", name);
}

/**
 * @param {string} one
 * @param {string} other
 */
export function pairingAddress(one, other) {
    return addressOf("pairings", one, other);
}

/**
 * @param {number | string} id
 * @param {number} [move]
 */
export function gameAddress(id, move) {
    return move === undefined ? addressOf("games", id) : addressOf("games", id, move);
}

/** @param {Filter} filter */
export function gamesAddress(filter) {
    const query = String(new URLSearchParams(Object.entries(filter).filter(([, value]) => value !== "")));
    return addressOf("games") + (query && `?${query}`);
}

/**
 * The overview has no parts: its fragment is the id of a section.
 * @returns {Address}
 */
export function currentAddress() {
    const [, section = "", path = "", query = ""] = location.hash.match(/^#([^/?]*)([^?]*)\??(.*)/) ?? [];
    /** @param {string} part */
    const decoded = (part) => new URLSearchParams(`part=${part.replace(/[+&]/g, encodeURIComponent)}`).get("part");
    return { parts: path.split("/").flatMap((part) => decoded(part) || []), section, query: new URLSearchParams(query) };
}

/**
 * That of the view on show, without a query.
 * @param {string} section If it is the overview.
 */
export function viewAddress(section) {
    const { parts } = currentAddress();
    return parts.length > 0 ? addressOf(...parts) : `#${section}`;
}
