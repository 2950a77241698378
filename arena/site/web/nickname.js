// What visitors and rivals call an entrant, and the field in which they choose it.
import { hint, html, section } from "../../report/web/dom.js";
import { keptSection } from "../../report/web/views/view.js";
import { changeOnServer } from "./api.js";
import { actionButton, statusLine } from "./controls.js";

/** @import { Standings } from "../../report/web/data.js" */
/** @import { Visit } from "../../report/web/views/view.js" */

/** It outlasts the section, which is made again when the new nickname comes back. */
const outcome = statusLine();

/**
 * @param {Visit<Standings>} visit
 * @param {string} nickname
 * @param {boolean} canChoose
 */
export function nicknameSection(visit, nickname, canChoose) {
    const make = () => {
        const field = html("input", { type: "text", maxlength: 32, value: nickname, "aria-label": "Your nickname" });
        const button = actionButton("Change it", outcome, () => changeOnServer(["nickname"], { nickname: field.value }));
        const words = hint("The others see you as ", html("bdi", {}, nickname), ". Only you and the organiser see your name.");
        return section("nickname", "Nickname", words, ...(canChoose ? [html("div", { class: "steer" }, field, button), outcome] : []));
    };
    return keptSection(visit, "nickname", make, [nickname, canChoose]);
}
