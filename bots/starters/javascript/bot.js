// A Battleship bot: it fires at random until it hits, then finishes the wounded ship.
// stdout is for replies only. To debug, use console.error.
"use strict";

const readline = require("node:readline");

/** @typedef {number[]} Cell [x, y] */
/** @typedef {Record<string, any>} Message */

/** @type {(board: string[], mark: string) => Cell[]} */
const marked = (board, mark) =>
    board.flatMap((row, y) => [...row].flatMap((found, x) => (found === mark ? [[x, y]] : [])));

/**
 * The longest line of hits that a shot at this cell would extend.
 * @param {Cell} cell
 * @param {Set<string>} wounded Cells as "x,y".
 */
function score([x, y], wounded) {
    let longest = 0;
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        let length = 0;
        while (wounded.has(`${x + dx * (length + 1)},${y + dy * (length + 1)}`)) {
            length++;
        }
        longest = Math.max(longest, length);
    }
    return longest;
}

/** One match. A process may play many at once, so keep all that changes in here, and not in globals. */
class Bot {
    randomState = 1;
    /** @type {Map<string, number>} */
    shipSizes = new Map();
    // Some rules say that a ship sank but not where, so its cells stay "x" on the board.
    sunkHits = 0;
    /** @type {Set<string>} */
    settled = new Set();

    /**
     * @param {Message} message
     * @returns {Message | null} The reply, or null for a message that takes none.
     */
    answer(message) {
        switch (message.type) {
            case "hello":
                return this.hello(message);
            case "new_game":
                this.sunkHits = 0;
                this.settled = new Set();
                return null;
            case "place":
                return { ships: "auto" };
            case "shoot":
                return { shots: this.shoot(message.board, message.shots) };
            case "sacrifice": {
                const [smallest] = [...message.ships].sort((a, b) => a.cells.length - b.cells.length);
                return { sacrifice: smallest.cells[0] };
            }
            default:
                return null;
        }
    }

    /** @param {Message} message */
    hello({ rules, seed }) {
        if (rules.game !== "battleship") {
            return { unsupported: "this bot plays only Battleship" };
        }
        this.randomState = (seed % 2147483646) + 1;
        for (const ship of rules.ships) {
            this.shipSizes.set(ship.name, ship.size);
        }
        return { lanes: 64 }; // How many matches this process can play at once.
    }

    /** Math.random takes no seed, and the same seed must give the same games. */
    random() {
        this.randomState = (this.randomState * 48271) % 2147483647;
        return this.randomState / 2147483647;
    }

    /** @param {Message} event */
    observe(event) {
        if (event.event === "shot" && event.by === "you" && event.result === "sunk" && !event.cells) {
            this.sunkHits += this.shipSizes.get(event.ship) ?? 0;
        }
    }

    /**
     * @param {string[]} board
     * @param {number} count
     */
    shoot(board, count) {
        const hits = marked(board, "x").map(String);
        if (hits.length === this.sunkHits) {
            this.settled = new Set(hits);
        }
        const wounded = new Set(hits.filter((hit) => !this.settled.has(hit)));

        const cells = marked(board, ".")
            .map((cell) => ({ cell, worth: score(cell, wounded) + this.random() }))
            .sort((a, b) => b.worth - a.worth)
            .map(({ cell }) => cell);
        // A "-" cell holds no ship, but a salvo must be full.
        return [...cells, ...marked(board, "-")].slice(0, count);
    }
}

/** @type {Bot[]} */
const bots = [];

/**
 * Gives a message to the bot of its lane, and each message of a batch to its own.
 * @param {Message} message
 * @returns {Message | null}
 */
function route(message) {
    if (message.type === "batch") {
        return { replies: message.messages.map(route).filter(Boolean) };
    }
    const lane = message.lane ?? 0;
    if (message.type === "hello") {
        bots[lane] = new Bot();
    }
    for (const event of message.events ?? []) {
        bots[lane].observe(event);
    }
    return bots[lane].answer(message);
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
    const reply = route(JSON.parse(line));
    if (reply) {
        console.log(JSON.stringify(reply));
    }
});
