// One Battleship board in a replay, and the key to its marks.
import { html, svg } from "../dom.js";
import { labelledGrid } from "../grid.js";
import { cellName, largest } from "../numbers.js";

/** @typedef {{name: string, cells: number[][]}} Ship */
/** @typedef {{ships: Ship[], mines: number[][]}} Fleet */

/** One seat's fleet, and what has happened to it. */
export class Waters {
    /** @param {Fleet | null} fleet */
    constructor(fleet) {
        this.placed = fleet !== null;
        this.ships = fleet?.ships ?? [];
        this.mines = fleet?.mines ?? [];
        this.shipAt = new Map(this.ships.flatMap((ship) => ship.cells.map((cell) => [cellName(cell), ship])));
        /** @type {Map<string, number[]>} */
        this.shots = new Map();
        /** @type {Set<Ship | undefined>} */
        this.sunk = new Set();
        /** @type {number[][]} */
        this.latest = [];
        /** @type {number[]} The review's heat map, if it is on show. */
        this.chances = [];
        /** What a reply that forfeited had asked for here. */
        this.refused = { ships: /** @type {number[][][]} */ ([]), cells: /** @type {number[][]} */ ([]) };
    }

    /** @param {number[]} cell */
    takeShot(cell) {
        const name = cellName(cell);
        const ship = this.shipAt.get(name);
        this.shots.set(name, cell);
        if (ship === undefined) {
            return `${name}: ${this.mines.some((mine) => cellName(mine) === name) ? "a mine" : "miss"}`;
        }
        if (ship.cells.every((part) => this.shots.has(cellName(part)))) {
            this.sunk.add(ship);
        }
        return `${name}: ${this.sunk.has(ship) ? "sinks" : "hits"} the ${ship.name}`;
    }

    /** @param {number[]} cell */
    giveUp(cell) {
        const ship = this.shipAt.get(cellName(cell));
        this.sunk.add(ship);
        return `gives up the ${ship?.name} at ${cellName(cell)}`;
    }
}

/**
 * A thick line from each cell of the ship to the next.
 * @param {string} state
 * @param {number[][]} cells
 * @param {string} name
 */
export function hull(state, cells, name) {
    const strokes = cells.flatMap(([x, y]) => {
        const joined = cells.filter(([u, v]) => u >= x && v >= y && u - x + v - y <= 1);
        // A diagonal fills the middle of a square of four.
        const square = cells.filter(([u, v]) => [0, 1].includes(u - x) && [0, 1].includes(v - y));
        return (square.length === 4 ? square : joined).map(([u, v]) => `M${x} ${y}L${u} ${v}`);
    });
    return svg("path", { class: `ship ${state}`, d: strokes.join("") }, svg("title", {}, name));
}

/** @type {(kind: string) => (cell: number[]) => Element} */
const frame = (kind) => ([x, y]) => svg("rect", { class: kind, x: x - 0.5, y: y - 0.5, width: 1, height: 1, rx: 0.15 });

/** @type {Record<string, (cell: number[]) => Element>} */
export const MARKS = {
    ship: (cell) => hull("", [cell], "ship"),
    sunk: (cell) => hull("sunk", [cell], "sunk"),
    hit: ([x, y]) => svg("path", { class: "hit", d: `M${x - 0.17} ${y - 0.17}l.34 .34m0 -.34l-.34 .34` }),
    miss: ([x, y]) => svg("circle", { class: "miss", cx: x, cy: y, r: 0.11 }),
    mine: ([x, y]) => svg("path", { class: "mine", d: `M${x} ${y - 0.33}l.33 .33l-.33 .33l-.33 -.33z` }),
    "this move": frame("latest"),
    "refused ship": (cell) => hull("refused", [cell], "refused"),
    "refused cell": frame("offending"),
};

/** @param {string[]} more The marks beyond those of every game. */
export function watersKey(more) {
    const entries = ["ship", "sunk", "hit", "miss", "this move", ...more].map((name) =>
        html("span", {}, svg("svg", { viewBox: "-0.6 -0.6 1.2 1.2", "aria-hidden": "true" }, MARKS[name]([0, 0])), name),
    );
    return html("div", { class: "key" }, ...entries);
}

/**
 * @param {number} width
 * @param {Waters} waters
 */
function chanceMarks(width, { chances, shots }) {
    const most = largest(chances);
    return chances.flatMap((chance, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        const tint = { class: "chance", x: x - 0.48, y: y - 0.48, width: 0.96, height: 0.96, opacity: (0.7 * chance) / most };
        // A figure would hide the mark of the shot, and the caption has it.
        const text = shots.has(cellName([x, y])) ? "" : String(Math.round(100 * chance) || "<1");
        const ring = chance === most ? [svg("circle", { class: "likeliest", cx: x, cy: y, r: 0.4 })] : [];
        return chance > 0 ? [svg("rect", tint), ...ring, svg("text", { class: "odds", x, y: y + 0.13 }, text)] : [];
    });
}

/**
 * @param {{width: number, height: number}} size
 * @param {Waters} waters
 */
export function drawWaters(size, waters) {
    const { width, height } = size;
    const lines = [
        ...Array.from({ length: width - 1 }, (_, x) => `M${x + 0.5} -0.5v${height}`),
        ...Array.from({ length: height - 1 }, (_, y) => `M-0.5 ${y + 0.5}h${width}`),
    ];
    /**
     * A cell that is off the board is drawn astride its edge.
     * @param {number[]} cell
     */
    const inSight = ([x, y]) => [Math.min(Math.max(x, -0.7), width - 0.3), Math.min(Math.max(y, -0.7), height - 0.3)];
    return labelledGrid(
        size,
        "Board",
        svg("rect", { class: "sea", x: -0.5, y: -0.5, width, height, rx: 0.15 }),
        svg("path", { class: "lines", d: lines.join("") }),
        ...waters.ships.map((ship) => hull(waters.sunk.has(ship) ? "sunk" : "", ship.cells, ship.name)),
        ...waters.refused.ships.map((cells, index) => hull("refused", cells.map(inSight), `ship ${index + 1}`)),
        ...chanceMarks(width, waters),
        ...waters.mines.map(MARKS.mine),
        ...[...waters.shots].map(([name, cell]) => MARKS[waters.shipAt.has(name) ? "hit" : "miss"](cell)),
        ...waters.latest.map(MARKS["this move"]),
        ...waters.refused.cells.map(inSight).map(MARKS["refused cell"]),
    );
}
