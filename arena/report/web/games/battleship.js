import { svg } from "../dom.js";
import { cellName, columnName, counted } from "../numbers.js";
import { panel } from "./panel.js";

/** @import { Viewer } from "../data.js" */

/** @typedef {{name: string, cells: number[][]}} Ship */
/** @typedef {{ships: Ship[], mines: number[][]}} Fleet */
/** @typedef {{by: number, shots?: number[][], sacrifice?: number[]}} Move */
/** @typedef {{width: number, height: number, fleets: (Fleet | null)[], moves: Move[]}} BattleshipGame */

/** One seat's fleet, and what has happened to it. */
class Waters {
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
 * @param {Ship} ship
 */
function hullPath({ cells }) {
    return cells
        .flatMap(([x, y]) => {
            const joined = cells.filter(([u, v]) => u >= x && v >= y && u - x + v - y <= 1);
            return joined.map(([u, v]) => `M${x} ${y}L${u} ${v}`);
        })
        .join("");
}

/**
 * The centre of a cell is at its coordinates.
 * @param {BattleshipGame} game
 * @param {Waters} waters
 */
function drawWaters({ width, height }, waters) {
    const columns = [...Array(width).keys()];
    const rows = [...Array(height).keys()];
    const lines = [
        ...columns.slice(1).map((x) => `M${x - 0.5} -0.5v${height}`),
        ...rows.slice(1).map((y) => `M-0.5 ${y - 0.5}h${width}`),
    ];
    const marks = [...waters.shots].map(([name, [x, y]]) => {
        const ship = waters.shipAt.get(name);
        return ship === undefined
            ? svg("circle", { class: "miss", cx: x, cy: y, r: 0.11 })
            : svg("path", { class: "hit", d: `M${x - 0.17} ${y - 0.17}l.34 .34m0 -.34l-.34 .34` });
    });
    return svg(
        "svg",
        {
            class: "board",
            viewBox: `-1.3 -1.3 ${width + 0.9} ${height + 0.9}`,
            role: "img",
            "aria-label": "Board",
        },
        svg("rect", { class: "sea", x: -0.5, y: -0.5, width, height, rx: 0.15 }),
        svg("path", { class: "lines", d: lines.join("") }),
        ...columns.map((x) => svg("text", { x, y: -0.75 }, columnName(x))),
        ...rows.map((y) => svg("text", { x: -0.92, y: y + 0.14 }, String(y + 1))),
        ...waters.ships.map((ship) =>
            svg(
                "path",
                { class: waters.sunk.has(ship) ? "ship sunk" : "ship", d: hullPath(ship) },
                svg("title", {}, ship.name),
            ),
        ),
        ...waters.mines.map(([x, y]) =>
            svg(
                "path",
                { class: "mine", d: `M${x} ${y - 0.33}l.33 .33l-.33 .33l-.33 -.33z` },
                svg("title", {}, "mine"),
            ),
        ),
        ...marks,
        ...waters.latest.map(([x, y]) =>
            svg("rect", { class: "latest", x: x - 0.5, y: y - 0.5, width: 1, height: 1, rx: 0.15 }),
        ),
    );
}

/**
 * @param {BattleshipGame} game
 * @param {string[]} names
 * @returns {Viewer}
 */
export function battleshipViewer(game, names) {
    /** @param {number} step */
    const draw = (step) => {
        const seats = game.fleets.map((fleet) => new Waters(fleet));
        let caption = seats.every((waters) => waters.placed)
            ? "Both fleets are placed."
            : "The game never got to a shot.";
        game.moves.slice(0, step).forEach(({ by, shots = [], sacrifice }, index) => {
            const waters = seats[sacrifice ? by : 1 - by];
            const deed = sacrifice
                ? waters.giveUp(sacrifice)
                : `fires at ${shots.map((cell) => waters.takeShot(cell)).join("; ")}`;
            caption = `${names[by]} ${deed}.`;
            waters.latest = index + 1 < step ? [] : sacrifice ? [sacrifice] : shots;
        });
        const panels = seats.map((waters, seat) => {
            const afloat = `${waters.ships.length - waters.sunk.size} afloat after ${counted(waters.shots.size, "shot")}`;
            return panel(names[seat], waters.placed ? afloat : "no fleet", drawWaters(game, waters));
        });
        return { panels, caption };
    };
    return { lastStep: game.moves.length, draw };
}
