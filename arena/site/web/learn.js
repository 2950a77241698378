// The pages that teach the game: this contest's rules, and the manual.
import { addressOf } from "../../report/web/address.js";
import { hint, html, link, scroller, section } from "../../report/web/dom.js";
import { drawWaters, Waters } from "../../report/web/games/waters.js";
import { counted, figure } from "../../report/web/numbers.js";
import { missingView } from "../../report/web/views/view.js";
import { awaitServer } from "./api.js";

/** @import { Address } from "../../report/web/address.js" */
/** @import { View } from "../../report/web/views/view.js" */
/** @import { Uploads } from "./api.js" */
/** @import { Rules } from "./play/state.js" */

/**
 * @typedef {{rules: {name: string}, description: string, battleship: Rules | null, match_length: number, move_ms: number,
 *     startup_ms: number, game_ms: number | null, memory_mb: number, lanes: number}} Contest
 * @typedef {{language: string, name: string, version: string, is_library: boolean}} Installed
 */

export const RULES_ADDRESS = addressOf("rules");
export const FIRST_STEPS_ADDRESS = addressOf("manual", "guide", "enter-a-contest");
const PROTOCOL_ADDRESS = addressOf("manual", "reference", "protocol");

/** @param {[string, string | Element][]} rows */
function factList(rows) {
    return html("dl", { class: "facts" }, ...rows.flatMap(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]));
}

/** @param {Rules} rules */
function battleshipSections(rules) {
    const { example, kinds, sentences } = rules;
    const picture = html("figure", { class: "panel" }, drawWaters(rules, new Waters(example)), hint("One way to place the fleet."));
    const ships = kinds.map(({ name, count, outlines }) => html("li", {}, `${count} × ${name}, of ${counted(outlines[0].length, "cell")}`));
    const words = html("div", {}, ...sentences.map((text) => html("p", {}, text)), html("ul", {}, ...ships));
    const mines = example.mines.length > 0 ? `, "mines": ${JSON.stringify(example.mines)}` : "";
    const reply = `{"ships": [${example.ships.map(({ cells }) => JSON.stringify(cells)).join(", ")}]${mines}}`;
    return [
        section("game", "The game", html("div", { class: "beside" }, words, picture)),
        section(
            "placing",
            "Placing your ships",
            html("p", {}, "To place the fleet in the picture, a bot answers ", html("code", {}, "place"), " with this one line. A cell is ", html("code", {}, "[x, y]"), ", counted from 0, so A1 is ", html("code", {}, "[0,0]"), " and C1 is ", html("code", {}, "[2,0]"), "."),
            html("pre", {}, reply),
            html("p", {}, "Or it answers ", html("code", {}, '{"ships": "auto"}'), " for a random fleet. ", link(PROTOCOL_ADDRESS, "The protocol"), " has every message."),
        ),
    ];
}

/**
 * @param {Contest} contest
 * @param {Uploads | null} uploads
 */
function limitsSection({ match_length: length, move_ms: moveMs, startup_ms: startupMs, game_ms: gameMs, memory_mb: memory, lanes, battleship }, uploads) {
    /** @type {(milliseconds: number) => string} */
    const clock = (milliseconds) => (moveMs === 0 ? "No limit" : `${figure(milliseconds)} ms`);
    /** @type {[string, string | false][]} */
    const rows = [
        ["A move", clock(moveMs)],
        ["Placing the fleet", battleship !== null && clock(5 * moveMs)],
        ["Starting, and answering hello", clock(startupMs)],
        ["All moves of one game", gameMs === null ? "No limit" : `${figure(gameMs)} ms`],
        ["Memory", `${figure(memory)} MB`],
        ["The machine", "One core, only while your bot owes a reply, and no network"],
        ["A match", `${counted(length, "game")} against one opponent, in one process${lanes > 0 ? `; up to ${lanes} at once, if your bot offers lanes` : ""}`],
        ["An upload", uploads !== null && `Up to ${uploads.max_upload_mb} MB, and ${uploads.uploads_per_hour} an hour`],
        ["Practice", uploads !== null && uploads.practice_per_hour > 0 && `${counted(uploads.practice_per_hour, "game")} an hour`],
    ];
    const facts = factList(/** @type {[string, string][]} */ (rows.filter(([, text]) => text)));
    return section("limits", "Clocks and limits", facts, hint("A bot that is late, crashes or breaks a rule loses that game, and is started again for the next."));
}

/** It fills itself in, as the server takes a moment to find out. */
function installedSection() {
    const content = html("div", {}, hint("Asking the server…"));
    /** @param {{installed: Installed[]}} answer */
    const show = ({ installed }) => {
        /** @param {Installed[]} some */
        const listed = (some) => some.map(({ name, version }) => `${name} ${version}`.trim()).join(", ");
        const rows = [...new Set(installed.filter((one) => !one.is_library).map(({ language }) => language))].map((language) => {
            const [tools, libraries] = [false, true].map((kind) => installed.filter((one) => one.language === language && one.is_library === kind));
            return /** @type {[string, Element]} */ ([language, html("div", {}, listed(tools), libraries.length > 0 ? hint(`Libraries: ${listed(libraries)}`) : null)]);
        });
        const more = link(addressOf("manual", "reference", "hand-ins", "kinds-of-bot"), "How each kind is built and started");
        content.replaceChildren(factList(rows), hint("Nothing can be downloaded or installed, so put any other library in your bot's folder. ", more));
    };
    awaitServer("installed").then(show, (/** @type {Error} */ error) => content.replaceChildren(hint(error.message)));
    return section("installed", "Languages and libraries", content);
}

/**
 * @param {boolean} hasLink
 * @param {Uploads | null} uploads
 * @returns {Promise<View>}
 */
async function rulesView(hasLink, uploads) {
    /** @type {Contest} */
    const contest = await awaitServer("contest");
    const others = link(addressOf("manual", "reference", "other-games"), "How this game is played");
    const game = contest.battleship ? battleshipSections(contest.battleship) : [section("game", "The game", html("pre", {}, contest.description), hint(others))];
    const lead = [html("h1", {}, `The rules: ${contest.rules.name}`), hint("New here? Begin with ", link(FIRST_STEPS_ADDRESS, "the first steps"), ".")];
    return { title: "Rules", lead, sections: [...game, limitsSection(contest, uploads), hasLink && installedSection()], isStill: true };
}

/**
 * @param {string[]} parts The page's folder and name, and perhaps a heading.
 * @returns {Promise<View>}
 */
async function manualView([folder, page, heading]) {
    const text = html("section", { class: "manual" });
    // It is the manual's own Markdown, and the server lets no markup through.
    text.innerHTML = (await awaitServer(`manual/${encodeURIComponent(folder)}/${encodeURIComponent(page)}`)).html;
    for (const anchor of text.querySelectorAll("a")) {
        const target = new URL(anchor.getAttribute("href") ?? "", `manual://docs/docs/${folder}/${page}.md`);
        const [, ...path] = target.pathname.match(/^\/docs\/(\w+)\/([\w-]+)\.md$/) ?? [];
        anchor.replaceWith(path.length > 0 ? link(addressOf("manual", ...path, ...(target.hash ? [target.hash.slice(1)] : [])), ...anchor.childNodes) : html("span", {}, ...anchor.childNodes));
    }
    text.querySelectorAll("table").forEach((table) => table.replaceWith(scroller("Table", /** @type {Element} */ (table.cloneNode(true)))));
    const slugOf = (/** @type {Element} */ { textContent }) => textContent?.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
    const wanted = [...text.querySelectorAll("h2, h3")].find((one) => slugOf(one) === heading);
    setTimeout(() => wanted?.scrollIntoView());
    const title = text.querySelector("h1");
    return { title: title?.textContent ?? "Manual", lead: [title], sections: [text], isStill: true };
}

/**
 * Null for an address that is none of these.
 * @param {Address} address
 * @param {boolean} hasLink
 * @param {Uploads | null} uploads
 */
export function learningViewAt({ parts: [kind, ...rest] }, hasLink, uploads) {
    const view = kind === "rules" ? rulesView(hasLink, uploads) : kind === "manual" ? manualView(rest) : null;
    return view?.catch((/** @type {Error} */ error) => missingView("Nothing is here", error.message)) ?? null;
}
