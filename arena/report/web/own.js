// The bot that a reader with no link of their own has called theirs. Their browser remembers it for this page.
import { html } from "./dom.js";

const KEY = `seabattle own bot ${location.pathname}`;

/** @type {string | null} */
let chosen = null;

/** @param {() => unknown} use A page in a sandboxed frame has no storage, and then forgets at a reload. */
function withStorage(use) {
    try {
        use();
    } catch {
        return;
    }
}

withStorage(() => (chosen = localStorage.getItem(KEY)));

export function chosenBot() {
    return chosen;
}

/** @param {string} name */
export function ownBotButton(name) {
    const button = html("button", { type: "button", class: "plain" }, chosen === name ? "Stop marking it as yours" : "Mark it as yours, in every table and chart");
    button.addEventListener("click", () => {
        chosen = chosen === name ? null : name;
        withStorage(() => (chosen === null ? localStorage.removeItem(KEY) : localStorage.setItem(KEY, chosen)));
        dispatchEvent(new HashChangeEvent("hashchange"));
    });
    return button;
}
