import { html } from "../dom.js";
import { nameTag } from "../names.js";

/**
 * One player's half of a replay.
 * @param {string} name
 * @param {string} status
 * @param {Element} content
 */
export function panel(name, status, content) {
    return html(
        "figure",
        { class: "panel" },
        html("figcaption", {}, nameTag(name), html("small", {}, status)),
        content,
    );
}
