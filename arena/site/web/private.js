// The views of a site with entrants: for anybody, for an entrant, and what the organiser has beyond the report.
import { addressOf } from "../../report/web/address.js";
import { figureCards } from "../../report/web/cards.js";
import { botCharts } from "../../report/web/charts.js";
import { crosstableSection } from "../../report/web/crosstable.js";
import { isWhole } from "../../report/web/data.js";
import { hint, html, link, section } from "../../report/web/dom.js";
import { gamesSection } from "../../report/web/finder.js";
import { headline } from "../../report/web/fitting.js";
import { commonViewAt, reportViewAt } from "../../report/web/routes.js";
import { nameLink, nameTag } from "../../report/web/names.js";
import { skillsSection } from "../../report/web/skills.js";
import { columnTexts, tableWithLegend } from "../../report/web/tables.js";
import { botLead, botView } from "../../report/web/views/bot.js";
import { contestSections, leaderboardSection, reportHeadline, standingsId } from "../../report/web/views/overview.js";
import { pairingView } from "../../report/web/views/pairing.js";
import { keptSection, missingView } from "../../report/web/views/view.js";
import { askServer } from "./api.js";
import { entrantsSection } from "./entrants.js";
import { handInSection } from "./handin.js";
import { nicknameSection } from "./nickname.js";
import { termsSection } from "./steering.js";
import { uploadsSection } from "./uploads.js";
import { versionsSection } from "./versions.js";

/** @import { Address } from "../../report/web/address.js" */
/** @import { Headline, Standings } from "../../report/web/data.js" */
/** @import { View, Visit } from "../../report/web/views/view.js" */
/** @import { Entrants, Own, Uploads } from "./api.js" */

/** @typedef {{name: string, nickname: string | null, own: Own, uploads: Uploads | null}} Entrant */

/**
 * @param {string} name
 * @returns {Promise<View>}
 */
async function logView(name) {
    const title = `Stderr of ${name}`;
    const text = await askServer(`logs/${encodeURIComponent(name)}`).then(
        (response) => response.text(),
        (/** @type {Error} */ error) => error,
    );
    if (text instanceof Error) {
        return missingView(title, text.message);
    }
    const lead = [headline(["Stderr of ", nameLink(name)]), hint("The start of what it wrote, and the last of it before each forfeit.")];
    const content = text ? html("pre", { class: "log" }, text) : hint("It has written nothing to stderr.");
    return { title, lead, sections: [html("section", {}, content)], isStill: true };
}

/**
 * For an entrant of whom the tournament has not heard.
 * @param {Uploads | null} uploads
 * @returns {Headline}
 */
function newcomerStanding(uploads) {
    const states = uploads?.submissions.map(({ state }) => state) ?? [];
    if (uploads === null || (uploads.closed !== null && states.every((state) => state === "rejected"))) {
        return { lead: "has no bot in this tournament", rest: "" };
    }
    if (uploads.current) {
        return { lead: uploads.closed === null ? "is about to enter" : "has handed in a bot", rest: "" };
    }
    if (states.includes("queued") || states.includes("checking")) {
        return { lead: "has a bot being checked", rest: "" };
    }
    return { lead: states.length > 0 || uploads.refused ? "has no bot that passed its check" : "has not handed in a bot yet", rest: "" };
}

/**
 * @param {Standings} report
 * @param {Entrant} entrant
 */
function entrantLead(report, { name, own, uploads }) {
    const place = report.bots.findIndex((bot) => bot.name === own.ranked?.bots[0].name);
    const isAwaited = uploads?.current && uploads.closed === null && !columnTexts(own.versions, "name").includes(`${name}@${uploads.current}`);
    // An upload's own problems stand beside it, so this is for a hand-in that came another way.
    const refusal = uploads?.refused && uploads.submissions.length === 0 ? `Your hand-in was refused: ${uploads.refused}` : null;
    const news = own.leftOutFor ? `Left out: ${own.leftOutFor}.` : isAwaited && own.standing ? `Version ${uploads.current} is about to enter.` : (refusal ?? uploads?.waiting);
    const { lead, rest } = own.standing ?? newcomerStanding(uploads);
    const isGraded = own.tables.some(({ key }) => key === "grade");
    return [
        headline([nameTag(name), ` ${lead}`], [rest]),
        news ? html("p", { class: "explanation" }, news) : null,
        hint(report.overview),
        report.bots[place]?.games > 0 && !isGraded ? html("div", { class: "not-on-phone" }, figureCards(report.leaderboard, place)) : null,
    ];
}

/**
 * @param {Visit<Standings>} visit
 * @param {Uploads} uploads
 */
function uploadSections(visit, uploads) {
    const terms = [uploads.closed, uploads.deadline, uploads.max_upload_mb, uploads.uploads_per_hour, uploads.quota_mb];
    const handIn = keptSection(visit, "hand-in", () => handInSection(uploads, visit.left), terms);
    const stored = ((uploads.stored_bytes ?? 0) / 2 ** 20).toFixed(1);
    handIn.querySelector(".stored")?.replaceChildren(`Your versions take ${stored} MB of your quota of ${uploads.quota_mb} MB.`);
    const receipt = handIn.querySelector("[data-upload]");
    if (uploads.submissions.some(({ id, state }) => `${id}` === receipt?.getAttribute("data-upload") && ["accepted", "rejected"].includes(state))) {
        receipt?.replaceChildren();
    }
    return [handIn, uploadsSection(visit, uploads.submissions, false)];
}

/**
 * @param {Visit<Standings>} visit
 * @param {Entrant} entrant
 * @returns {View}
 */
function entrantView(visit, entrant) {
    const { name, nickname, own, uploads } = entrant;
    const shown = own.ranked?.bots[0].name ?? name;
    const ranked = own.ranked?.bots[0].games ? own.ranked : null;
    const contest = contestSections();
    const tables = own.tables.map((table) => section(table.key, table.title, tableWithLegend(table)));
    const sections = [
        ...(uploads ? uploadSections(visit, uploads) : []),
        ...tables.filter(({ id }) => id === "grade"),
        ...contest,
        leaderboardSection(visit.report),
        nickname !== null && nicknameSection(visit, nickname, uploads !== null && !uploads.view_only),
        own.versions.rows.length > 0 && versionsSection(name, own.versions, uploads),
        ...tables.filter(({ id }) => id !== "grade"),
        ...(isWhole(visit.report) ? [skillsSection(visit.report), crosstableSection(visit.report)] : []),
        ranked !== null && section("charts", "How it plays", botCharts(ranked, [0])),
        ranked !== null && gamesSection(visit, "Games", { bot: shown }),
    ];
    return { title: name, lead: entrantLead(visit.report, entrant), sections, leading: ["hand-in", "uploads", "grade", standingsId(contest)] };
}

/**
 * @param {Visit<Standings>} visit
 * @param {boolean} isLadder
 * @returns {View}
 */
function standingsView({ report }, isLadder) {
    const advice = hint(`To ${isLadder ? "hand in a bot and see its" : "see your bot's"} games, open the link that the organiser gave you.`);
    const contest = contestSections();
    const lead = [reportHeadline(report), hint(report.overview), advice];
    return { title: "Standings", lead, sections: [...contest, leaderboardSection(report)], leading: [standingsId(contest)] };
}

/**
 * Another's standing, and an entrant's games against it.
 * @param {Visit<Standings>} visit
 * @param {string} name
 * @param {Entrant | null} entrant
 * @returns {View}
 */
function rivalView(visit, name, entrant) {
    const place = visit.report.bots.findIndex((bot) => bot.name === name);
    const games = entrant !== null && gamesSection(visit, "Your games against it", { bot: "", opponent: name });
    const lead = place < 0 ? [headline([nameTag(name)]), hint("The standings that you may see have no bot of this name.")] : botLead(visit.report, place, entrant === null);
    return { title: name, lead, sections: [games] };
}

/**
 * @param {Visit<Standings>} visit
 * @param {Address} address
 * @param {Entrant | null} entrant Null for a visitor with no token.
 * @param {boolean} isLadder
 */
export function privateViewAt(visit, address, entrant, isLadder) {
    const [kind, ...names] = address.parts;
    const others = names.filter((name) => name !== entrant?.name && name !== entrant?.own.ranked?.bots[0].name);
    if (kind === undefined || (kind === "bots" && others.length === 0)) {
        return entrant ? entrantView(visit, entrant) : standingsView(visit, isLadder);
    }
    if (isWhole(visit.report) && names.length === { bots: 1, pairings: 2 }[kind]) {
        const whole = { ...visit, report: visit.report };
        return kind === "bots" ? botView(whole, names[0], false) : pairingView(whole, names);
    }
    if (["bots", "pairings"].includes(kind)) {
        return others.length === 1 ? rivalView(visit, others[0], entrant) : missingView("This is private", "Only the two entrants and the organiser see their games.");
    }
    return kind === "logs" && names.length === 1 ? logView(names[0]) : commonViewAt(visit, address);
}

/**
 * @param {Visit} visit
 * @param {Address} address
 * @param {Uploads | null} uploads
 * @param {Entrants | null} entrants
 */
export async function organiserViewAt(visit, address, uploads, entrants) {
    const [kind, ...names] = address.parts;
    if (kind === "logs" && names.length === 1) {
        return logView(names[0]);
    }
    const view = await reportViewAt(visit, address);
    if (kind === undefined && uploads && entrants) {
        view.lead.unshift(...uploads.troubles.map((trouble) => html("p", { class: "notice foul" }, trouble)));
        const own = [entrantsSection(visit, entrants, !uploads.view_only), termsSection(visit, uploads, entrants), uploadsSection(visit, uploads.submissions, true)];
        view.sections.splice(1, 0, ...own);
    } else if (kind === "bots" && view.sections.length > 0) {
        view.lead.splice(2, 0, hint(link(addressOf("logs", names[0]), "Its stderr")));
    }
    return view;
}
