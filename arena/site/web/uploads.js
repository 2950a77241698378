// The list of uploads, each with the state of its check.
import { hint, html, localTime, section } from "../../report/web/dom.js";
import { nameLink } from "../../report/web/names.js";
import { keptSection } from "../../report/web/views/view.js";
import { actionButton, statusLine } from "./controls.js";
import { download } from "./api.js";

/** @import { Standings } from "../../report/web/data.js" */
/** @import { Visit } from "../../report/web/views/view.js" */
/** @import { Upload } from "./api.js" */

/** @param {Upload} upload */
function stateWords({ state, version, unchanged }) {
    const accepted = unchanged ? `The same as version ${version}` : `Accepted as version ${version}`;
    return { queued: "Waiting for its check", checking: "Being checked", accepted, rejected: "Rejected" }[state];
}

/** @param {Pick<Upload, "problems" | "warnings" | "build_output" | "faults">} upload */
export function checkFindings(upload) {
    /** @type {(title: string, text: string | null | undefined) => Element[]} */
    const quoted = (title, text) => (text && !upload.build_output ? [hint(title), html("pre", { class: "log" }, text)] : []);
    return [
        ...upload.problems.flatMap((problem, index) => {
            const fault = upload.faults.find((one) => one.problem === index);
            return [html("p", { class: "foul" }, problem), ...quoted("Its stderr ends:", fault?.output), ...quoted("It was handling:", fault?.message)];
        }),
        ...upload.warnings.map((warning) => hint(`Warning: ${warning}`)),
        ...(upload.build_output ? [html("pre", { "aria-label": "The output of the build" }, upload.build_output)] : []),
    ];
}

/**
 * @param {Upload} upload
 * @param {boolean} isOpen
 * @param {boolean} namesEntrant
 */
function uploadRow(upload, isOpen, namesEntrant) {
    const file = html("span", {}, ...(namesEntrant ? [nameLink(upload.name), ": "] : []), html("bdi", {}, upload.file));
    const line = [html("b", { class: `state ${upload.state}` }, stateWords(upload)), file, localTime(upload.received)];
    const findings = checkFindings(upload);
    if (upload.faults.some(({ message }) => message)) {
        const status = statusLine();
        const button = actionButton("Download the input that repeats this", status, () => download(`submissions/${upload.id}/input`, "input.jsonl"));
        findings.push(button, status, hint("Give it to your bot on your own computer, as in ", html("code", {}, "python bot.py < input.jsonl"), "."));
    }
    return findings.length === 0
        ? html("li", {}, html("div", { class: "line" }, ...line))
        : html("li", {}, html("details", isOpen ? { open: "" } : {}, html("summary", { class: "line" }, ...line), ...findings));
}

/**
 * An entrant's latest is open, so that they read why at once.
 * @param {Visit<Standings>} visit
 * @param {Upload[]} uploads
 * @param {boolean} areOfAll
 */
export function uploadsSection(visit, uploads, areOfAll) {
    const make = () => {
        const rows = uploads.map((upload, index) => uploadRow(upload, index === 0 && !areOfAll, areOfAll));
        const list = html("ol", { class: "uploads scroller", tabindex: 0, "aria-label": "Uploads" }, ...rows);
        return section("uploads", "Uploads", rows.length > 0 ? list : hint("Nothing has been uploaded yet."));
    };
    return keptSection(visit, "uploads", make, uploads);
}
