// An entrant's versions, each with its figures and what can be done with it.
import { addressOf, gamesAddress } from "../../report/web/address.js";
import { hint, html, link, section } from "../../report/web/dom.js";
import { ANY_GAME } from "../../report/web/finder.js";
import { columnTexts, rowsIn, tableWithLegend } from "../../report/web/tables.js";
import { changeOnServer, download } from "./api.js";
import { actionButton, statusLine } from "./controls.js";

/** @import { Table } from "../../report/web/data.js" */
/** @import { Uploads } from "./api.js" */

/** It outlasts the section, which is made again with every new result. */
const outcome = statusLine();

/**
 * @param {string} bot As NAME@VERSION.
 * @param {Uploads | null} uploads
 */
function buttonsOf(bot, uploads) {
    const version = Number(bot.split("@").at(-1));
    if (!uploads?.versions?.includes(version)) {
        return [];
    }
    return [
        actionButton("Download", outcome, () => download(`versions/${encodeURIComponent(bot)}`, `${bot.replace("@", "-")}.zip`)),
        uploads.closed === null && version !== uploads.current ? actionButton("Put back into play", outcome, () => changeOnServer(["versions", bot, "play"])) : null,
    ];
}

/**
 * @param {string} name
 * @param {Table} versions
 * @param {Uploads | null} uploads
 */
export function versionsSection(name, versions, uploads) {
    const table = tableWithLegend(versions);
    const bots = columnTexts(versions, "name");
    const [heading, ...rows] = rowsIn(table);
    heading.append(html("th"));
    rows.forEach((row, index) => {
        const bot = bots[index];
        const links = [link(gamesAddress({ ...ANY_GAME, bot }), "Games"), link(addressOf("logs", bot), "Stderr")];
        row.append(html("td", { class: "links" }, ...links, ...buttonsOf(bot, uploads)));
    });
    const others = (uploads?.versions ?? []).map((version) => `${name}@${version}`).filter((bot) => !bots.includes(bot));
    const lines = others.map((bot) => html("div", { class: "steer" }, hint(html("bdi", {}, bot), " has not entered."), ...buttonsOf(bot, uploads)));
    // Moved only once the section is on the page, as its old drawing may be kept there for a while.
    const place = html("div");
    requestAnimationFrame(() => place.isConnected && place.append(outcome));
    return section("versions", "Versions", table, ...lines, place);
}
