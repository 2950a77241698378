// The site's side of the server's API, and the token that goes with each request.
import { isWhole } from "../../report/web/data.js";
import { hint, sleep } from "../../report/web/dom.js";
import { RECENT_GAMES } from "../../report/web/sample.js";

/** @import { Charts, Headline, Report, Standings, Table } from "../../report/web/data.js" */
/** @import { GameSource } from "../../report/web/sample.js" */

/**
 * What an entrant sees of their own, beside the standings. `ranked` is about the version that has a rank.
 * @typedef {object} Own
 * @property {Headline | null} standing It follows their name. Null until the tournament has heard of them.
 * @property {string | null} leftOutFor Why their bot cannot play.
 * @property {Table} versions
 * @property {Table[]} tables Those of their feedback page.
 * @property {Charts | null} ranked
 */

/**
 * @typedef {{role: "reader" | "organiser", report: Report} | {role: "anonymous", report: Standings} |
 *     {role: "entrant", report: Standings | Report, own: Own}} Audience
 * @typedef {Audience & {name: string, nickname: string | null, contest: string, isPrivate: boolean, isLadder: boolean, offersPractice: boolean}} Page
 */

/**
 * @typedef {object} Upload
 * @property {number} id
 * @property {string} name
 * @property {string} file
 * @property {string} received
 * @property {"queued" | "checking" | "accepted" | "rejected"} state
 * @property {string[]} problems
 * @property {string[]} warnings
 * @property {string} build_output
 * @property {{problem: number, output: string, message: string | null}[]} faults
 * @property {number | null} version
 * @property {boolean} unchanged
 */

/**
 * @typedef {object} Uploads
 * @property {string | null} closed Why none is taken.
 * @property {string | null} deadline
 * @property {number} max_upload_mb
 * @property {number} uploads_per_hour
 * @property {number} quota_mb
 * @property {number} practice_per_hour
 * @property {string} url
 * @property {boolean} view_only
 * @property {string[]} troubles
 * @property {string | null} [waiting] This and the next four are an entrant's own.
 * @property {string | null} [refused] Why their last hand-in was, if none has been accepted.
 * @property {number} [stored_bytes]
 * @property {number | null} [current]
 * @property {number[]} [versions] Those that are in the store.
 * @property {Upload[]} submissions The latest first.
 */

/**
 * @typedef {{name: string, status: string, version: number | null} & Record<string, string | number | null>} EntrantRow
 * @typedef {object} Entrants What the organiser steers by.
 * @property {EntrantRow[]} entrants
 * @property {Table} table The same rows.
 * @property {boolean} closed
 * @property {number} precision
 * @property {number} games
 * @property {string[]} levels_to_add
 */

const TOKEN_KEY = `seabattle token ${new URL(".", location.href).pathname}`;
const UNREACHABLE = "The server cannot be reached.";

/**
 * The one that this page was opened with. A page never acts for anybody but the visitor that it shows.
 * @type {string | null}
 */
let token = null;

/** Takes a token out of the address, so that the address can be shared. */
function storeGivenToken() {
    const [, given] = location.hash.match(/^#token=(\w*)/) ?? [];
    if (given !== undefined) {
        localStorage.setItem(TOKEN_KEY, given);
        history.replaceState(null, "", location.pathname);
    }
}

/** Starts afresh if somebody has signed in or out since, in any tab. Gives whether it does. */
function reloadIfVisitorChanged() {
    const hasChanged = localStorage.getItem(TOKEN_KEY) !== token;
    if (hasChanged) {
        location.reload();
    }
    return hasChanged;
}

export function signIn() {
    storeGivenToken();
    token = localStorage.getItem(TOKEN_KEY);
    addEventListener("hashchange", storeGivenToken);
    // A tab that was asleep, or is brought back by the Back button, has heard no "storage".
    for (const type of ["hashchange", "storage", "pageshow", "visibilitychange"]) {
        addEventListener(type, reloadIfVisitorChanged);
    }
}

export function signOut() {
    if (!reloadIfVisitorChanged()) {
        localStorage.removeItem(TOKEN_KEY);
        location.reload();
    }
}

/** @returns {Record<string, string>} */
function credentials() {
    if (reloadIfVisitorChanged()) {
        cutOff();
    }
    return token === null ? {} : { Authorization: `Bearer ${token}` };
}

/** Its message is for the reader. */
export class Refusal extends Error {
    /**
     * @param {number} status 0 if there was no answer.
     * @param {string} body
     */
    constructor(status, body) {
        // A proxy's refusal is no JSON.
        const reason = body.startsWith("{") ? JSON.parse(body).error : `the server answered ${status}`;
        super(status === 0 ? UNREACHABLE : `Sorry: ${reason}.`);
        this.status = status;
    }
}

/** @returns {never} */
function cutOff() {
    throw new Refusal(0, "");
}

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {string} method
 * @param {string} [body]
 */
export async function askServer(path, headers = {}, method = "GET", body = undefined) {
    // A download may take as long as it needs.
    const signal = path.startsWith("versions/") ? null : AbortSignal.timeout(30_000);
    const response = await fetch(`api/${path}`, { method, headers: { ...credentials(), ...headers }, signal, body }).catch(cutOff);
    if (!response.ok && response.status !== 304) {
        throw new Refusal(response.status, await response.text());
    }
    return response;
}

/**
 * Asks again for as long as the server is still working it out.
 * @param {string} path
 * @param {AbortSignal} [left]
 * @param {"json" | "text"} kind
 */
export async function awaitServer(path, left = undefined, kind = "json") {
    for (;;) {
        const response = await askServer(path);
        if (response.status === 200) {
            return response[kind]();
        }
        await sleep(400);
        left?.throwIfAborted();
    }
}

/**
 * Gives the server's sentence about what it has done.
 * @param {string[]} parts Of the path.
 * @param {Record<string, string>} query
 * @returns {Promise<string>}
 */
export async function changeOnServer(parts, query = {}) {
    const response = await askServer(`${parts.map(encodeURIComponent).join("/")}?${new URLSearchParams(query)}`, {}, "POST");
    return (await response.json()).done ?? "";
}

/**
 * A plain link would carry no token.
 * @param {string} path
 * @param {string} file
 */
export async function download(path, file) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await (await askServer(path)).blob());
    link.download = file;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return "";
}

/**
 * Gives a function that fetches what is at `path`, or null if that is as it last was.
 * @param {string} path
 */
export function changesAt(path) {
    let tag = "none";
    return async () => {
        const response = await askServer(path, { "If-None-Match": tag });
        const content = response.status === 304 ? null : await response.json().catch(cutOff);
        tag = response.headers.get("ETag") ?? tag;
        return content;
    };
}

/**
 * Only XMLHttpRequest tells how far an upload is.
 * @param {string} path
 * @param {File} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{id: string | number}>}
 */
export async function sendUpload(path, file, onProgress) {
    const request = new XMLHttpRequest();
    request.open("PUT", `api/${path}`);
    Object.entries(credentials()).forEach(([name, value]) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    return new Promise((resolve, reject) => {
        request.onloadend = () =>
            request.status === 202 ? resolve(JSON.parse(request.responseText)) : reject(new Refusal(request.status, request.responseText));
        request.send(file);
    });
}

/** @param {Record<string, string | number>} query */
async function findGames(query) {
    const parts = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
    return (await (await askServer(`games?${parts.join("&")}`)).json()).games;
}

/**
 * @param {Page} page
 * @returns {GameSource}
 */
export function serverSource({ role, report }) {
    const seesAll = isWhole(report);
    return {
        find: (filter, from, limit) => findGames({ ...filter, from, limit }),
        whyNone: () => (seesAll ? "No game fits." : "None of your own games fits."),
        recent: async () => (role === "anonymous" ? [] : findGames({ order: "latest", limit: RECENT_GAMES })),
        replay: async (id) => (await askServer(`games/${id}/replay`)).json(),
        review: (id, left) => awaitServer(`games/${id}/review`, left),
        scope: () => (seesAll || role === "anonymous" ? null : hint("You see only your own games. Those between others are private.")),
    };
}
