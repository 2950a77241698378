// Buttons that ask the server for something, and say how that went.
import { html, localTime } from "../../report/web/dom.js";

export const REOPENS = "More time opens the ladder again, and sets its final standings aside. Go on?";

/**
 * The server's words as a sentence, with each moment in the reader's time zone.
 * @param {string} text
 * @param {boolean} isCapitalised Not where it may begin with a name.
 */
export function sentence(text, isCapitalised = true) {
    const whole = (isCapitalised ? text[0].toUpperCase() + text.slice(1) : text) + (text.endsWith(".") ? "" : ".");
    return whole.split(/(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ)/).map((part, index) => (index % 2 === 0 ? part : localTime(part)));
}

export function statusLine() {
    return html("p", { role: "status" });
}

/**
 * @param {string} label
 * @param {Element} status Shows the outcome.
 * @param {() => Promise<string>} act
 * @param {string} question Is asked first, for what cannot be undone.
 */
export function actionButton(label, status, act, question = "") {
    const button = html("button", { type: "button" }, label);
    button.addEventListener("click", async () => {
        if (question && !confirm(question)) {
            return;
        }
        button.disabled = true;
        const [kind, text] = await act().then(
            (done) => ["good", done],
            (/** @type {Error} */ error) => ["foul", error.message],
        );
        button.disabled = false;
        status.className = kind;
        status.replaceChildren(...(text ? sentence(text, text.startsWith("the ")) : []));
    });
    return button;
}

/**
 * A field for a moment in the reader's time zone, and a function that gives it as the server takes it.
 * @param {string} label
 * @param {string | null} moment
 */
export function timeField(label, moment) {
    const input = html("input", { type: "datetime-local" });
    if (moment !== null) {
        const date = new Date(moment);
        input.value = new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
    }
    return { field: html("label", {}, `${label} `, input), time: () => (input.value ? new Date(input.value).toISOString() : "") };
}
