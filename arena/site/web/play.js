// The entry point of the page on which a person plays a bot.
import { hint, html, link } from "../../report/web/dom.js";
import { askServer, Refusal, signIn } from "./api.js";
import { playGame } from "./play/game.js";
import { opponentPicker } from "./play/opponents.js";
import { Sitting } from "./play/state.js";

/** @import { Offer } from "./play/state.js" */

/** @param {Offer} offer */
function showPage(offer) {
    const [score, main] = [html("div", { class: "score" }), html("main")];
    const alarm = html("p", { class: "alarm", role: "alert", hidden: "" });
    let leave = new AbortController();
    let isUnderWay = () => false;

    /** @param {() => Promise<Sitting>} open */
    const sit = async (open) => {
        leave.abort();
        const { signal } = (leave = new AbortController());
        /** @type {Sitting | undefined} */
        let sitting;
        try {
            sitting = await open();
            picker.show(sitting.state.choice);
            isUnderWay = () => sitting?.state.board !== undefined && sitting.state.replay === undefined;
            for (;;) {
                await playGame({ offer, sitting, main, score, signal, switchTo });
            }
        } catch (error) {
            if (signal.aborted) {
                return;
            }
            if (!(error instanceof Refusal)) {
                throw error;
            }
            isUnderWay = () => false;
            if (error.status === 409 && sitting !== undefined) {
                sit(sitting.catchUp.bind(sitting));
                return;
            }
            const again = html("button", { type: "button", class: "primary" }, "Start a new game");
            again.addEventListener("click", () => switchTo(picker.choice()));
            main.replaceChildren(html("section", { class: "orders" }, html("h1", {}, "The game has stopped"), html("p", { role: "alert" }, error.message), again));
        }
    };
    /** @param {boolean} isCutOff */
    const onContact = (isCutOff) => {
        Object.assign(alarm, { hidden: !isCutOff, textContent: "The server cannot be reached. Trying again…" });
    };
    /** @param {string} choice */
    const switchTo = (choice) => sit(() => Sitting.start(choice, onContact));
    const picker = opponentPicker(offer, switchTo, () => isUnderWay());
    const name = html("strong", {}, "Sea Battle Arena");
    const rules = html("details", { class: "rules" }, html("summary", {}, `The rules: ${offer.rules.name}`), ...offer.rules.sentences.map((text) => html("p", {}, text)));
    document.body.append(alarm, html("header", { class: "masthead" }, offer.isOnSite ? link("./", name) : name, score, picker.element), main, html("footer", {}, rules));
    const { sitting } = offer;
    sit(async () => (sitting && (await Sitting.rejoin(sitting, onContact))) || Sitting.start(offer.usual, onContact));
}

addEventListener("DOMContentLoaded", async () => {
    signIn();
    const offer = await askServer("play").then((response) => response.json(), (/** @type {Error} */ error) => error);
    if (offer instanceof Error) {
        document.body.append(html("header", {}, html("h1", {}, "You cannot play here"), hint(offer.message), hint(link("./", "Back to the standings"))));
    } else {
        showPage(offer);
    }
});
