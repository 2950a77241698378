// The reader's place in one step of the history: how far down they are, what they chose and what they unfolded.
import { currentAddress } from "./address.js";

/**
 * `query` has the choices that go into the address, so that a shared link has them too.
 * @typedef {{id: number, scroll: number | null, query: string, open: Record<string, boolean>, gamesListed: number}} Place
 */

/** Browsers refuse to change the history much more often than this. */
const SAVING_MS = 400;

/**
 * The history cannot be written for a step that Back has left already.
 * @type {Map<number, Place>}
 */
const places = new Map();

/** @type {Place} */
let place = { id: 0, scroll: null, query: "", open: {}, gamesListed: 0 };
let [path, isOnShow, savedAt, saving] = ["", false, -Infinity, 0];

function save() {
    clearTimeout(saving);
    savedAt = performance.now();
    if (history.state?.id === place.id) {
        history.replaceState(place, "", path ? path + (place.query && `?${place.query}`) : undefined);
    }
}

function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, savedAt + SAVING_MS - performance.now());
}

export function followReader() {
    history.scrollRestoration = "manual";
    const note = () => {
        if (isOnShow && history.state?.id === place.id) {
            place.scroll = scrollY;
            saveSoon();
        }
    };
    addEventListener("scroll", note);
    // A link may be followed before the scrolling that led to it has been told.
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && (note(), save()), { capture: true });
    /** @param {Event} event */
    const onToggle = ({ target }) => {
        if (target instanceof HTMLDetailsElement && target.id) {
            place.open[target.id] = target.open;
            saveSoon();
        }
    };
    addEventListener("toggle", onToggle, { capture: true });
}

/** @param {boolean} isSameView What the reader has chosen and unfolded there stays as it is. */
export function arrive(isSameView) {
    /** @type {Place | null} */
    const known = history.state?.id ? (places.get(history.state.id) ?? history.state) : null;
    const fresh = { query: String(currentAddress().query), open: {}, gamesListed: 0 };
    const { query, open, gamesListed } = isSameView ? place : (known ?? fresh);
    place = { id: known?.id ?? performance.timeOrigin + performance.now(), scroll: known?.scroll ?? null, query, open, gamesListed };
    [path, isOnShow] = ["", false];
    places.set(place.id, place);
    history.replaceState(place, "");
}

/** Unfolds what the reader had unfolded. */
export function restoreFolds() {
    for (const fold of document.querySelectorAll("details")) {
        fold.open = place.open[fold.id] ?? fold.open;
    }
}

/** @param {Element | null} section Where a reader who is new here begins. */
export function scrollBack(section) {
    const height = place.scroll ?? (section ? section.getBoundingClientRect().top + scrollY - 8 : 0);
    // A list of games may still be on its way.
    document.body.style.minHeight = place.scroll ? `${height + innerHeight}px` : "";
    scrollTo(0, height);
    isOnShow = true;
}

export function choices() {
    return new URLSearchParams(place.query);
}

/**
 * Without a step in the history.
 * @param {Record<string, string[]>} changes
 * @param {string} address Without a query.
 */
export function choose(changes, address) {
    const query = choices();
    for (const [key, values] of Object.entries(changes)) {
        query.delete(key);
        values.forEach((value) => query.append(key, value));
    }
    [place.query, path] = [String(query), address];
    saveSoon();
}

export function gamesListed() {
    return place.gamesListed;
}

/** @param {number} count */
export function noteGamesListed(count) {
    place.gamesListed = count;
    saveSoon();
}
