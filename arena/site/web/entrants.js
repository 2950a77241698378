// The organiser's table of entrants. It sorts and filters, and each row has its buttons.
import { hint, html, localTime, section } from "../../report/web/dom.js";
import { nameTag } from "../../report/web/names.js";
import { rowsIn, tableWithLegend } from "../../report/web/tables.js";
import { keptSection } from "../../report/web/views/view.js";
import { changeOnServer, download } from "./api.js";
import { actionButton, REOPENS, statusLine, timeField } from "./controls.js";

/** @import { Visit } from "../../report/web/views/view.js" */
/** @import { EntrantRow, Entrants } from "./api.js" */

const TIMES = ["last_upload", "extension", "late"];

/**
 * @param {string} name
 * @param {string} action
 */
const acting = (name, action) => () => changeOnServer(["entrants", name, action]);

/**
 * @param {EntrantRow} entrant
 * @param {boolean} isClosed
 */
function openDialog({ name, version, extension }, isClosed) {
    const outcome = statusLine();
    const { field, time } = timeField("Extension", /** @type {string | null} */ (extension));
    /** @param {() => string} moment */
    const extending = (moment) => () => changeOnServer(["entrants", name, "deadline"], { time: moment() });
    const label = `${name}@${version}`;
    const rows = [
        [field, actionButton("Extend", outcome, extending(time), isClosed ? REOPENS : ""), actionButton("Take it back", outcome, extending(() => "none"))],
        [actionButton("Withdraw, and void all their games", outcome, acting(name, "void"))],
        version === null
            ? []
            : [
                  actionButton(`Download version ${version}`, outcome, () => download(`versions/${encodeURIComponent(label)}`, `${name}-${version}.zip`)),
                  actionButton(`Remove version ${version}`, outcome, acting(label, "remove"), `Remove ${label} from the store for good?`),
                  actionButton("Free old versions", outcome, acting(name, "prune"), `Delete the replaced versions of ${name} for good?`),
              ],
    ];
    const done = html("button", { type: "button" }, "Done");
    const dialog = html("dialog", { "aria-label": name }, html("h2", {}, nameTag(name)), ...rows.map((row) => html("div", { class: "steer" }, ...row)), outcome, done);
    done.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
}

/**
 * @param {EntrantRow} entrant
 * @param {Element} outcome
 * @param {boolean} isClosed
 */
function buttonsOf(entrant, outcome, isClosed) {
    const more = html("button", { type: "button" }, "More");
    more.addEventListener("click", () => openDialog(entrant, isClosed));
    const [label, action] = entrant.status === "withdrawn" ? ["Put back", "undo"] : ["Withdraw", "withdraw"];
    const acts = JSON.stringify([entrant.version, entrant.extension, isClosed]);
    return html("td", { class: "links", "data-for": acts }, actionButton(label, outcome, acting(entrant.name, action)), more);
}

/**
 * Empty cells come last either way.
 * @param {string} key
 * @param {number} sign
 * @returns {(one: EntrantRow, other: EntrantRow) => number}
 */
function inOrderOf(key, sign) {
    return ({ [key]: one }, { [key]: other }) => {
        if (one === null || other === null) {
            return Number(one === null) - Number(other === null);
        }
        return sign * (typeof one === "number" ? one - Number(other) : one.localeCompare(String(other)));
    };
}

/**
 * Changes only the cells that differ, so that no button is taken away from under the pointer.
 * @param {HTMLTableRowElement} old
 * @param {HTMLTableRowElement} fresh
 */
function updated(old, fresh) {
    [...fresh.cells].forEach((cell, index) => old.cells[index].isEqualNode(cell) || old.cells[index].replaceWith(cell));
    return old;
}

/** @param {boolean} canSteer */
function entrantsFrame(canSteer) {
    const [outcome, box, count] = [statusLine(), html("div"), hint()];
    const search = html("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the entrants" });
    const choice = html("select", { "aria-label": "Status" }, html("option", { value: "" }, "Any status"));
    const sheets = ["xlsx", "csv"].map((kind) => actionButton(`Download .${kind}`, outcome, () => download(`entrants.${kind}`, `entrants.${kind}`)));
    const element = section("entrants", "Entrants", html("div", { class: "steer" }, search, choice, ...sheets), outcome, box, count);
    /** @type {Map<string, HTMLTableRowElement>} */
    let rows = new Map();
    /** @type {EntrantRow[]} */
    let entrants = [];
    let order = { key: "name", sign: 1 };

    const arrange = () => {
        const wanted = search.value.trim().toLowerCase();
        const shown = entrants
            .toSorted(inOrderOf(order.key, order.sign))
            .filter((one) => [one.status, ""].includes(choice.value) && Object.values(one).join(" ").toLowerCase().includes(wanted))
            .flatMap(({ name }) => rows.get(name) ?? []);
        const body = /** @type {Element} */ (box.querySelector("tbody"));
        if (shown.length !== body.children.length || shown.some((row, index) => row !== body.children[index])) {
            body.replaceChildren(...shown);
        }
        count.textContent = entrants.length === 0 ? "Nobody is invited yet." : `${shown.length} of ${entrants.length} shown.`;
    };
    /**
     * @param {HTMLTableRowElement} heading
     * @param {string[]} keys
     */
    const makeSortable = (heading, keys) =>
        keys.forEach((key, index) => {
            const cell = heading.cells[index];
            const button = html("button", { type: "button", class: "plain" }, cell.textContent);
            cell.replaceChildren(button);
            button.addEventListener("click", () => {
                order = { key, sign: order.key === key ? -order.sign : 1 };
                [...heading.cells].forEach((other) => other.removeAttribute("aria-sort"));
                cell.setAttribute("aria-sort", order.sign > 0 ? "ascending" : "descending");
                arrange();
            });
        });
    /** @param {Entrants} news */
    const show = (news) => {
        const table = tableWithLegend(news.table);
        const keys = news.table.columns.map(({ key }) => key);
        const [heading, ...fresh] = rowsIn(table);
        entrants = news.entrants;
        rows = new Map(
            entrants.map((entrant, index) => {
                const row = fresh[index];
                TIMES.forEach((key) => entrant[key] && row.cells[keys.indexOf(key)].replaceChildren(localTime(String(entrant[key]))));
                row.append(...(canSteer ? [buttonsOf(entrant, outcome, news.closed)] : []));
                const old = rows.get(entrant.name);
                return [entrant.name, old ? updated(old, row) : row];
            }),
        );
        if (box.children.length === 0) {
            makeSortable(heading, keys);
            heading.append(...(canSteer ? [html("th", { class: "links" })] : []));
            box.append(table);
        }
        const known = [...choice.options].map(({ value }) => value);
        choice.append(...[...new Set(entrants.map(({ status }) => status))].filter((one) => !known.includes(one)).map((one) => html("option", {}, one)));
        arrange();
    };
    [search, choice].forEach((control) => control.addEventListener("input", arrange));
    element.addEventListener("entrants", (event) => show(/** @type {CustomEvent<Entrants>} */ (event).detail));
    return element;
}

/**
 * @param {Visit} visit
 * @param {Entrants} entrants
 * @param {boolean} canSteer
 */
export function entrantsSection(visit, entrants, canSteer) {
    const element = keptSection(visit, "entrants", () => entrantsFrame(canSteer), [canSteer, entrants.table.columns.length]);
    element.dispatchEvent(new CustomEvent("entrants", { detail: entrants }));
    return element;
}
