// The organiser's controls for the whole ladder, beside its terms.
import { hint, html, localTime, section } from "../../report/web/dom.js";
import { counted } from "../../report/web/numbers.js";
import { keptSection } from "../../report/web/views/view.js";
import { changeOnServer } from "./api.js";
import { actionButton, REOPENS, statusLine, timeField } from "./controls.js";

/** @import { Visit } from "../../report/web/views/view.js" */
/** @import { Entrants, Uploads } from "./api.js" */

/** It outlasts the section, which is made again when what it has changed comes back. */
const outcome = statusLine();

/**
 * @param {string} label
 * @param {string} action
 * @param {() => Record<string, string>} query
 * @param {string} question
 */
function ladderButton(label, action, query = () => ({}), question = "") {
    return actionButton(label, outcome, () => changeOnServer(["ladder", action], query()), question);
}

/**
 * @param {string | null} deadline
 * @param {Entrants} entrants
 */
function ladderControls(deadline, { closed, precision, games, levels_to_add: levels }) {
    const { field, time } = timeField("Deadline", deadline);
    const width = html("input", { type: "number", min: 1, step: "any", value: precision });
    const most = html("input", { type: "number", min: 1, value: games });
    const level = html("select", { "aria-label": "Level" }, ...levels.map((name) => html("option", {}, name)));
    const doubt = closed ? REOPENS : "";
    const rows = [
        [field, ladderButton("Set the deadline", "deadline", () => ({ time: time() }), doubt), deadline && ladderButton("Lift it", "deadline", () => ({ time: "none" }), doubt)],
        [
            html("label", {}, "Precision, in Elo ", width),
            html("label", {}, "Most games ", most),
            ladderButton("Apply", "update", () => ({ precision: width.value, games: most.value })),
        ],
        levels.length > 0 && !closed ? [level, ladderButton("Add the level", "update", () => ({ level: level.value }))] : [],
        [
            closed
                ? ladderButton("Reopen the ladder", "reopen", undefined, "Take versions again, and set the final standings aside?")
                : ladderButton("Close the ladder", "close", undefined, "Take no more versions, and rate the last ones on fresh games?"),
        ],
    ];
    return rows.filter((row) => row.length > 0).map((row) => html("div", { class: "steer" }, ...row));
}

/**
 * @param {Visit} visit
 * @param {Uploads} uploads
 * @param {Entrants} entrants
 */
export function termsSection(visit, uploads, entrants) {
    const { deadline, url, max_upload_mb: megabytes, uploads_per_hour: perHour, quota_mb: quota, view_only: viewOnly } = uploads;
    const { closed, precision, games, levels_to_add: levels } = entrants;
    const make = () =>
        section(
            "terms",
            "Terms",
            html("p", { class: "deadline" }, closed ? "The ladder is closed. " : "", ...(deadline === null ? ["There is no deadline."] : ["The deadline is ", localTime(deadline), ", in your time zone."])),
            hint(`Each entrant has ${counted(perHour, "upload")} an hour of up to ${megabytes} MB, and a quota of ${quota} MB.`, url && ` Links begin with ${url}.`),
            ...(viewOnly ? [] : ladderControls(deadline, entrants)),
            outcome,
        );
    return keptSection(visit, "terms", make, [deadline, url, megabytes, perHour, quota, viewOnly, closed, precision, games, levels]);
}
