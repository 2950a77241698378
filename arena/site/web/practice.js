// An entrant's practice: trying an upload, the runs so far, and each run's games.
import { addressOf } from "../../report/web/address.js";
import { hint, html, link, localTime, section } from "../../report/web/dom.js";
import { counted, figure, percent } from "../../report/web/numbers.js";
import { replayPlayer } from "../../report/web/replay.js";
import { outcomeBox } from "../../report/web/views/games.js";
import { keptSection, missingView } from "../../report/web/views/view.js";
import { awaitServer, changeOnServer, download } from "./api.js";
import { actionButton, statusLine } from "./controls.js";
import { dropZone, starterLinks } from "./handin.js";
import { checkFindings } from "./uploads.js";

/** @import { Game, Replay, Standings } from "../../report/web/data.js" */
/** @import { View, Visit } from "../../report/web/views/view.js" */

/**
 * `file` is null for a bot that ran on its entrant's own computer.
 * @typedef {{id: string, against: string, file: string | null, started: string, games_asked: number, problems: string[],
 *     state: "waiting" | "checking" | "playing" | "done" | "stopped", games: number, wins: number, forfeits: number,
 *     score: number | null, score_low: number, score_high: number}} RunSummary
 * @typedef {RunSummary & {warnings: string[], build_output: string, faults: import("./api.js").Upload["faults"], stderr: string, played: (Game & {detail: string})[]}} Run
 * @typedef {{levels: string[], practice_per_hour: number, games_left: number, uploads_per_hour: number,
 *     max_upload_mb: number, takes_uploads: boolean, runs: RunSummary[]}} Practice
 */

export const PRACTICE_ADDRESS = addressOf("practice");

/** @param {RunSummary} run */
function runWords({ state, games, games_asked: asked, wins, against }) {
    const words = { waiting: "Waiting for its turn", checking: "Being built and checked", playing: `Playing ${against}: ${games} of ${counted(asked, "game")}` };
    if (state !== "done" && state !== "stopped") {
        return words[state];
    }
    return games === 0 ? (state === "done" ? "It cannot play" : "Stopped before any game") : `Won ${wins} of ${counted(games, "game")} against ${against}${state === "stopped" ? ", and was stopped" : ""}`;
}

/**
 * @param {Visit<Standings>} visit
 * @param {Practice} practice
 */
function trialSection({ left }, { levels, max_upload_mb: megabytes, uploads_per_hour: perHour }) {
    const select = html("select", {}, ...levels.map((name) => html("option", {}, name)));
    select.value = levels[Math.floor((levels.length - 1) / 2)];
    const zone = dropZone(
        {
            label: "Drop or choose a bot to try",
            megabytes,
            pathFor: (file) => `practice/uploads/${encodeURIComponent(file)}?against=${encodeURIComponent(select.value)}`,
            onSent: ({ id }) => (location.hash = addressOf("practice", id)),
        },
        left,
    );
    const terms = hint(`The server builds, checks and plays it, and does not enter it. You may try ${counted(perHour, "upload")} an hour.`);
    return section("try", "Try an upload", html("p", {}, html("label", {}, "Against ", select)), zone, terms);
}

/**
 * @param {Visit<Standings>} visit
 * @returns {Promise<View>}
 */
async function practiceView(visit) {
    /** @type {Practice} */
    const practice = await awaitServer("practice");
    const { runs, games_left: left, practice_per_hour: perHour } = practice;
    const rows = runs.map((run) =>
        html("li", { class: "line" }, link(addressOf("practice", run.id), runWords(run)), html("bdi", {}, run.file ?? "from your computer"), localTime(run.started)),
    );
    const own = section(
        "own-computer",
        "On your own computer",
        html("p", {}, "Every starter holds a script that plays your bot from Windows, macOS or Linux, with your own stderr and debugger:"),
        html("pre", {}, 'python practice.py --link "YOUR LINK" --against medium'),
        hint(...starterLinks(), "."),
    );
    return {
        title: "Practice",
        lead: [html("h1", {}, "Practice"), hint(`It is against the built-in levels, and never counts. You have ${figure(left)} of this hour's ${counted(perHour, "game")} left.`)],
        sections: [
            practice.takes_uploads && keptSection(visit, "try", () => trialSection(visit, practice)),
            own,
            section("runs", "Your latest runs", rows.length > 0 ? html("ol", { class: "uploads" }, ...rows) : hint("You have not practised yet.")),
        ],
        isPolled: true,
    };
}

/** @param {Run} run */
function playedSection({ id, played }) {
    const rows = played.map(({ id: game, winner, reason, isForfeit, detail }) => {
        const isOwnFault = isForfeit && winner !== 0;
        const result = isOwnFault ? "Forfeit" : winner === null ? "Draw" : winner === 0 ? "Win" : "Loss";
        const title = isForfeit ? `${reason}: ${detail}` : result;
        return html("a", { href: addressOf("practice", id, game), class: result.toLowerCase(), title }, html("small", {}, String(game)), result);
    });
    return section("played", "Games", html("div", { class: "played" }, ...rows));
}

/**
 * @param {string} id
 * @returns {Promise<View>}
 */
async function runView(id) {
    /** @type {Run} */
    const run = await awaitServer(`practice/${encodeURIComponent(id)}`);
    const hasEnded = ["done", "stopped"].includes(run.state);
    const status = statusLine();
    const forfeit = run.played.find(({ isForfeit, winner }) => isForfeit && winner !== 0);
    const score = run.score === null ? "" : `Its score is ${percent(run.score)}, and with 95% confidence from ${percent(run.score_low)} to ${percent(run.score_high)}.`;
    const findings = checkFindings(run);
    const verdict = run.problems.length > 0 ? "As an upload, it would be rejected" : "It passes the check for uploads";
    return {
        title: "Practice",
        lead: [
            html("h1", {}, runWords(run)),
            score ? html("p", { class: "explanation" }, score) : null,
            forfeit ? html("p", { class: "foul" }, `It forfeited ${counted(run.forfeits, "game")}. The first was `, link(addressOf("practice", id, forfeit.id), `game ${forfeit.id}`), `: ${forfeit.detail}`) : null,
            hint(html("bdi", {}, run.file ?? "From your computer"), ", ", localTime(run.started), ". This does not count. ", link(PRACTICE_ADDRESS, "Back to practice")),
            hasEnded ? null : html("div", {}, actionButton("Stop", status, () => changeOnServer(["practice", id, "stop"])), status),
        ],
        sections: [
            run.file !== null && (run.games > 0 || findings.length > 0) && section("check", verdict, html("div", { class: "uploads" }, ...findings)),
            run.games > 0 && playedSection(run),
            run.file !== null && run.games > 0 && section("stderr", "Its stderr", run.stderr ? html("pre", { class: "log" }, run.stderr) : hint("It wrote nothing to stderr.")),
        ],
        isPolled: !hasEnded,
        isStill: hasEnded,
    };
}

/**
 * @param {Visit<Standings>} visit
 * @param {string} id
 * @param {string} game
 * @returns {Promise<View>}
 */
async function practiceGameView({ report, left }, id, game) {
    const path = `practice/${encodeURIComponent(id)}/games/${encodeURIComponent(game)}`;
    /** @type {Replay} */
    const replay = await awaitServer(`${path}/replay`);
    const review = report.kind === "battleship" ? () => awaitServer(`${path}/review`, left) : null;
    const player = replayPlayer(report.kind, replay, { start: replay.isForfeit ? Infinity : 0, onStep: () => {}, review, left });
    const input = await awaitServer(`${path}/input`, left, "text").catch(() => "");
    const status = statusLine();
    const lines = input.trimEnd().split("\n");
    const inputSection = section(
        "input",
        "What your bot was sent",
        html("p", {}, "To repeat this game on your own computer, download these lines and give them to your bot, as in ", html("code", {}, "python bot.py < input.jsonl"), "."),
        actionButton(`Download all ${counted(lines.length, "line")}`, status, () => download(`${path}/input`, "input.jsonl")),
        status,
        hint("The last of them:"),
        html("pre", { class: "log" }, lines.slice(-3).join("\n")),
    );
    const lead = [html("h1", {}, `Practice game ${game}, against ${replay.bots[1]}`), outcomeBox(replay), hint(link(addressOf("practice", id), "All games of this run"))];
    return { title: `Practice game ${game}`, lead, sections: [html("section", {}, player), input !== "" && inputSection], isStill: true };
}

/**
 * @param {Visit<Standings>} visit
 * @param {string[]} parts A run's id and a game's, as far as the address has them.
 */
export function practiceViewAt(visit, [id, game]) {
    const view = id === undefined ? practiceView(visit) : game === undefined ? runView(id) : practiceGameView(visit, id, game);
    return view.catch((/** @type {Error & {status?: number}} */ error) => ({ ...missingView("Practice", error.message), isPolled: error.status === 0 }));
}
