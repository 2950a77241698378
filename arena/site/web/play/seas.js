// The two boards of a battle, drawn from the events that the person has been told.
import { html, svg } from "../../../report/web/dom.js";
import { hull, MARKS, Waters } from "../../../report/web/games/waters.js";
import { cellName, largest } from "../../../report/web/numbers.js";
import { Board } from "./board.js";

/** @import { Fleet, Ship } from "../../../report/web/games/waters.js" */
/** @import { GameEvent, Rules } from "./state.js" */

/** @type {(cell: number[], kind: string, text: string) => Element} */
const lettered = ([x, y], kind, text) => svg("text", { class: kind, x, y: y + 0.14 }, text);

/** @type {(cell: number[], kind: string, more?: Record<string, number>) => Element} */
const tile = ([x, y], kind, more = {}) => svg("rect", { class: kind, x: x - 0.5, y: y - 0.5, width: 1, height: 1, ...more });

/**
 * A small picture of each ship, with those that are lost crossed out.
 * @param {Rules} rules
 * @param {(string | undefined)[]} lost Their names.
 */
function fleetPictures({ kinds }, lost) {
    return kinds.flatMap(({ name, count, outlines: [cells] }) =>
        Array.from({ length: count }, (_, index) => {
            const isLost = index < lost.filter((other) => other === name).length;
            const [width, height] = [0, 1].map((axis) => largest(cells.map((cell) => cell[axis])) + 1);
            const size = { viewBox: `-0.5 -0.5 ${width} ${height}`, style: `width:${width}em` };
            return svg("svg", { ...size, role: "img", "aria-label": name + (isLost ? ", sunk" : "") }, hull(isLost ? "sunk" : "", cells, name));
        }),
    );
}

export class Seas {
    waters = new Waters(null);
    /** @type {Map<string, {cell: number[], result: string}>} The person's, by cell. */
    shots = new Map();
    /** @type {Partial<Ship>[]} The enemy's ships that are gone. The rules may not tell their cells. */
    sunk = [];
    /** @type {number[][]} */
    latest = [];
    hits = 0;

    /**
     * @param {Rules} rules
     * @param {string} opponent
     */
    constructor(rules, opponent) {
        this.rules = rules;
        this.enemy = new Board(rules, `The waters of ${opponent}`, "enemy");
        this.own = new Board(rules, "Your fleet", "own");
        this.element = html("div", { class: "boards" }, this.enemy.element, this.own.element);
    }

    /**
     * Gives what happened, in a few words.
     * @param {GameEvent} event
     */
    take(event) {
        const { by, cell, result = "", ship, cells } = event;
        if (event.event === "fleet") {
            this.waters = new Waters(/** @type {Fleet} */ (event));
            return "";
        }
        const isOwn = by === "you";
        if (event.event === "sacrifice") {
            isOwn ? this.waters.giveUp(cells?.[0] ?? []) : this.sunk.push({ name: ship, cells });
            return `${isOwn ? "give" : "gives"} up the ${ship}`;
        }
        if (!isOwn) {
            this.waters.latest.push(...(cell ? [cell] : []));
            return cell ? this.waters.takeShot(cell).replace(" the ", " your ") : "";
        }
        this.hits += Number(["hit", "sunk"].includes(result));
        this.sunk.push(...(result === "sunk" ? [{ name: ship, cells }] : []));
        const words = { miss: "miss", hit: ship ? `hit the ${ship}` : "hit", sunk: `sank the ${ship}`, mine: "a mine" }[result];
        if (cell) {
            this.shots.set(cellName(cell), { cell, result });
            this.latest.push(cell);
        }
        return [cell && cellName(cell), words].filter(Boolean).join(": ");
    }

    /** @param {GameEvent} event */
    splash({ by, cell, result = "" }) {
        if (cell) {
            const isHit = by === "you" ? !["miss", "unknown"].includes(result) : this.waters.shipAt.has(cellName(cell));
            (by === "you" ? this.enemy : this.own).splash(cell, result === "sunk" ? "sinking" : isHit ? "blast" : "");
        }
    }

    /**
     * @param {object} more
     * @param {string[]} [more.board] For the cells that are too close to a sunk ship.
     * @param {number[]} [more.hint]
     * @param {number[][]} [more.aimed] The salvo so far.
     * @param {Fleet | null} [more.revealed]
     */
    draw({ board = [], hint = [], aimed = [], revealed = null }) {
        const isTooClose = (/** @type {number[]} */ [x, y]) => board[y]?.[x] === "-" && !this.shots.has(cellName([x, y]));
        const truth = new Waters(revealed);
        const open = this.enemy.cells.flatMap((cell, index) => (board[cell[1]]?.[cell[0]] === "." && hint[index] > 0 ? [{ cell, chance: hint[index] }] : []));
        const most = largest(open.map(({ chance }) => chance));
        /** @param {{cell: number[], result: string}} shot */
        const markOf = ({ cell, result }) => {
            const known = result === "unknown" && revealed ? (truth.shipAt.has(cellName(cell)) ? "hit" : "miss") : result;
            return known === "unknown" ? lettered(cell, "blind", "?") : MARKS[known === "sunk" ? "hit" : known](cell);
        };
        const isSunk = (/** @type {Ship} */ { cells }) => cells.every((cell) => this.shots.has(cellName(cell))) || this.sunk.some((ship) => String(ship.cells) === String(cells));
        const known = revealed?.ships ?? /** @type {Ship[]} */ (this.sunk.filter(({ cells }) => cells));
        this.enemy.draw(
            [
                ...this.enemy.cells.filter(isTooClose).map((cell) => tile(cell, "too-close")),
                ...open.flatMap(({ cell, chance }) => [tile(cell, "chance", { opacity: 0.8 * (chance / most) ** 2 }), lettered(cell, chance === most ? "odds best" : "odds", String(Math.round(100 * chance)))]),
                ...known.map((ship) => hull(isSunk(ship) ? "sunk" : "", ship.cells, ship.name)),
                ...(revealed?.mines ?? []).map(MARKS.mine),
                ...[...this.shots.values()].map(markOf),
                ...this.latest.map(MARKS["this move"]),
                ...aimed.map(([x, y]) => svg("path", { class: "aimed", d: `M${x - 0.4} ${y}h.8M${x} ${y - 0.4}v.8M${x + 0.26} ${y}a.26 .26 0 1 0 0 .001` })),
            ],
            (cell) => this.shots.get(cellName(cell))?.result ?? (isTooClose(cell) ? "no ship fits" : aimed.some((one) => String(one) === String(cell)) ? "aimed at" : ""),
        );
        const { ships, mines, shots, shipAt, sunk, latest } = this.waters;
        this.own.draw(
            [
                ...ships.map((ship) => hull(sunk.has(ship) ? "sunk" : "", ship.cells, ship.name)),
                ...mines.map(MARKS.mine),
                ...[...shots].map(([name, cell]) => MARKS[shipAt.has(name) ? "hit" : "miss"](cell)),
                ...latest.map(MARKS["this move"]),
            ],
            (cell) => [shipAt.get(cellName(cell))?.name, shots.has(cellName(cell)) && "fired at"].filter(Boolean).join(", "),
        );
        this.enemy.fleet.replaceChildren(...fleetPictures(this.rules, this.sunk.map(({ name }) => name)));
        this.own.fleet.replaceChildren(...fleetPictures(this.rules, [...sunk].map((ship) => ship?.name)));
    }
}
