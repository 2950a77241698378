import { hint, html, nameTag } from "./dom.js";
import { battleshipViewer } from "./games/battleship.js";
import { diceViewer } from "./games/dice.js";
import { duelViewer } from "./games/duel.js";
import { counted, figure } from "./numbers.js";

/** @import { Replay, Report, Viewer } from "./data.js" */

/** @type {Record<string, ((game: any, names: string[]) => Viewer) | undefined>} */
const VIEWERS = { battleship: battleshipViewer, dice: diceViewer, duel: duelViewer };

const SAMPLE_GROUPS = { close: "Closest finishes", forfeit: "Forfeits", random: "Picked at random" };

/** @param {Report} report */
function sampleStatement({ replays, games }) {
    /** @param {Replay["kind"]} kind */
    const count = (kind) => replays.filter((replay) => replay.kind === kind).length;
    const parts = [
        `${counted(count("forfeit"), "forfeit")} (a bot's first for each reason)`,
        `${count("close")} of the closest finishes`,
        `${count("random")} at random`,
    ].filter((part) => !part.startsWith("0 "));
    return hint(
        `A sample of ${figure(replays.length)} out of ${counted(games, "game")}: ${parts.join(", ")}. `,
        html("code", {}, "seabattle replay DIR ID"),
        " shows any other. The arrow keys step.",
    );
}

/** @param {Report} report */
function gameChooser({ replays, bots }) {
    const groups = Object.entries(SAMPLE_GROUPS).map(([kind, label]) => {
        const options = replays
            .filter((replay) => replay.kind === kind)
            .map(({ id, bots: [a, b], reason }) => {
                const text = `Game ${id}: ${bots[a].name} against ${bots[b].name}`;
                return html("option", { value: id }, kind === "forfeit" ? `${text} (${reason})` : text);
            });
        return options.length > 0 ? html("optgroup", { label }, ...options) : null;
    });
    return html("select", { "aria-label": "Game" }, ...groups);
}

/**
 * @param {Replay} replay
 * @param {string[]} names
 */
function outcomeText({ winner, reason, detail, line }, names) {
    return [
        ...(winner === null ? ["A draw"] : [nameTag(names[winner]), " wins"]),
        ` (${reason})${detail ? `: ${detail}` : "."}`,
        line ? html("pre", { "aria-label": "The offending line" }, line) : "",
    ];
}

/**
 * @param {Element} area
 * @param {(steps: number) => void} move
 */
function followArrowKeys(area, move) {
    document.addEventListener("keydown", (event) => {
        const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const { top, bottom } = area.getBoundingClientRect();
        const taken = event.altKey || event.metaKey || document.activeElement?.matches("input, .scroller");
        if (steps !== undefined && !taken && bottom > 0 && top < innerHeight) {
            event.preventDefault();
            move(steps);
        }
    });
}

/**
 * Null if there is nothing to watch.
 * @param {Report} report
 */
export function replayPlayer(report) {
    const makeViewer = VIEWERS[report.kind];
    if (makeViewer === undefined || report.replays.length === 0) {
        return null;
    }
    const chooser = gameChooser(report);
    const back = html("button", { type: "button", "aria-label": "Step back" }, "‹");
    const forward = html("button", { type: "button", "aria-label": "Step forward" }, "›");
    const play = html("button", { type: "button", class: "play" }, "Play");
    const slider = html("input", { type: "range", min: 0, "aria-label": "Step" });
    const counter = html("output");
    const panels = html("div", { class: "panels" });
    const caption = html("p", { class: "caption", "aria-live": "polite" });
    const outcome = html("div", { class: "outcome" });
    /** @type {Viewer} */
    let viewer;
    let timer = 0;

    const pause = () => {
        clearInterval(timer);
        timer = 0;
        play.textContent = "Play";
    };
    /** @param {number} wanted */
    const show = (wanted) => {
        const step = Math.min(Math.max(wanted, 0), viewer.lastStep);
        const drawing = viewer.draw(step);
        slider.valueAsNumber = step;
        counter.textContent = `${step} / ${viewer.lastStep}`;
        panels.replaceChildren(...drawing.panels);
        caption.textContent = drawing.caption;
        if (step === viewer.lastStep) {
            pause();
        }
    };
    /** @param {number} steps */
    const move = (steps) => {
        pause();
        show(slider.valueAsNumber + steps);
    };
    const load = () => {
        const [replay] = report.replays.filter(({ id }) => id === Number(chooser.value));
        const names = replay.bots.map((rank) => report.bots[rank].name);
        viewer = makeViewer(replay.game, names);
        slider.max = String(viewer.lastStep);
        outcome.replaceChildren(...outcomeText(replay, names));
        pause();
        show(replay.kind === "forfeit" ? viewer.lastStep : 0);
    };
    play.addEventListener("click", () => {
        if (timer !== 0) {
            pause();
            return;
        }
        play.textContent = "Pause";
        timer = setInterval(() => show(slider.valueAsNumber + 1), viewer.lastStep > 60 ? 250 : 600);
        show(slider.valueAsNumber === viewer.lastStep ? 0 : slider.valueAsNumber + 1);
    });
    back.addEventListener("click", () => move(-1));
    forward.addEventListener("click", () => move(1));
    slider.addEventListener("input", () => move(0));
    chooser.addEventListener("change", load);
    load();

    const controls = html("div", { class: "controls" }, back, play, forward, slider, counter);
    const player = html("div", { class: "player" }, chooser, outcome, panels, caption, controls);
    followArrowKeys(player, move);
    return html("div", {}, sampleStatement(report), player);
}
