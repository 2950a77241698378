// Steps through one game.
import { html } from "./dom.js";
import { battleshipViewer } from "./games/battleship.js";
import { diceViewer } from "./games/dice.js";
import { duelViewer } from "./games/duel.js";
import { foulingSeat } from "./outcome.js";
import { reviewPanel } from "./review.js";

/** @import { Replay, Review, Viewer } from "./data.js" */

/** @type {Record<string, (game: any, names: string[], replay: Replay) => Viewer>} */
const VIEWERS = { battleship: battleshipViewer, dice: diceViewer, duel: duelViewer };

/**
 * @param {string} kind
 * @param {Replay} replay
 */
export function viewerOf(kind, replay) {
    return VIEWERS[kind](replay.game, replay.bots, replay);
}

/**
 * @param {(steps: number) => void} move
 * @param {AbortSignal} left
 */
function followKeys(move, left) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
        if (steps !== undefined && !event.altKey && !event.metaKey && !document.activeElement?.matches("input")) {
            event.preventDefault();
            move(steps);
        }
    };
    document.addEventListener("keydown", onKey, { signal: left });
}

/**
 * @param {string} kind
 * @param {Replay} replay
 * @param {object} options
 * @param {number} options.start
 * @param {(step: number) => void} options.onStep
 * @param {(() => Promise<Review>) | null} options.review
 * @param {boolean} [options.isReviewed] At first.
 * @param {(isReviewed: boolean) => void} [options.onReview]
 * @param {AbortSignal} options.left When the reader has gone to another view.
 */
export function replayPlayer(kind, replay, { start, onStep, review, isReviewed = false, onReview, left }) {
    const viewer = viewerOf(kind, replay);
    const back = html("button", { type: "button", "aria-label": "Step back" }, "‹");
    const forward = html("button", { type: "button", "aria-label": "Step forward" }, "›");
    const play = html("button", { type: "button", class: "play" }, "Play");
    const slider = html("input", { type: "range", min: 0, max: viewer.lastStep, "aria-label": "Move" });
    const counter = html("output");
    const panels = html("div", { class: "panels" });
    const caption = html("p", { class: "caption", "aria-live": "polite" });
    const fouler = foulingSeat(replay);
    let timer = 0;
    /** @type {Review | null} */
    let reviewOnShow = null;

    const pause = () => {
        clearInterval(timer);
        timer = 0;
        play.textContent = "Play";
    };
    /** @param {number} wanted */
    const show = (wanted) => {
        const step = Math.min(Math.max(wanted, 0), viewer.lastStep);
        const drawing = viewer.draw(step, reviewOnShow);
        slider.valueAsNumber = step;
        counter.textContent = `${step} / ${viewer.lastStep}`;
        panels.replaceChildren(...drawing.panels);
        caption.textContent = drawing.caption;
        if (step === viewer.lastStep) {
            caption.append(fouler === null ? "" : html("b", { class: "foul" }, ` ${replay.bots[fouler]} forfeits.`));
            pause();
        }
        return step;
    };
    /** @param {number} steps */
    const move = (steps) => {
        pause();
        onStep(show(slider.valueAsNumber + steps));
    };
    play.addEventListener("click", () => {
        if (timer !== 0) {
            pause();
            return;
        }
        play.textContent = "Pause";
        timer = setInterval(() => onStep(show(slider.valueAsNumber + 1)), viewer.lastStep > 60 ? 250 : 600);
        onStep(show(slider.valueAsNumber === viewer.lastStep ? 0 : slider.valueAsNumber + 1));
    });
    back.addEventListener("click", () => move(-1));
    forward.addEventListener("click", () => move(1));
    slider.addEventListener("input", () => move(0));
    left.addEventListener("abort", pause);
    followKeys(move, left);
    show(start);

    const controls = html("div", { class: "controls" }, back, play, forward, slider, counter);
    /** @param {Review | null} shown */
    const onToggle = (shown) => {
        reviewOnShow = shown;
        onReview?.(shown !== null);
        show(slider.valueAsNumber);
    };
    /** @param {number} step */
    const goTo = (step) => move(step - slider.valueAsNumber);
    const reviewing = review && viewer.lastStep > 0 ? reviewPanel(replay.bots, review, onToggle, goTo) : null;
    if (isReviewed) {
        reviewing?.querySelector("button")?.click();
    }
    return html("div", { class: "player" }, panels, controls, caption, viewer.key ?? null, reviewing);
}
