// Plays real tournaments, and opens their reports and sites in a headless browser, which can reach nothing else.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import playwright from "playwright-core";

const markupOf = (parts) => parts.map((part) => part.innerHTML).join("");

/** By the variable of that name in capitals, or on PATH. */
function findBrowser(name) {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
    const found = process.env[name.toUpperCase()] || onPath.find(existsSync);
    assert.ok(found, `no ${name} on PATH: run scripts/setup test, or set ${name.toUpperCase()}`);
    return found;
}

const LAUNCHERS = {
    chromium: (executablePath) =>
        playwright.chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] }),
    // Playwright's usual driver needs a patched Firefox, and WebDriver BiDi does not.
    firefox: (executablePath) => playwright._bidiFirefox.launch({ executablePath, firefoxUserPrefs: { "network.dns.disabled": true } }),
};

export const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: "dark", hasTouch: true };

export const count = (page, selector) => page.locator(selector).count();

/** A bot that gives one reply to every request of this type, and is otherwise sound. */
export function botThatReplies(name, type, reply) {
    const cases = `*\\"${type}\\"*) echo "${reply.replaceAll('"', '\\"')}";; *\\"place\\"*) echo "{\\"ships\\":\\"auto\\"}";;`;
    return `${name}=sh -c 'read l; echo {}; while read l; do case $l in ${cases} esac; done'`;
}

export class Harness {
    children = [];

    async start(browser = "chromium") {
        this.scratch = mkdtempSync(join(tmpdir(), "seabattle-browser-"));
        this.browser = await LAUNCHERS[browser](findBrowser(browser));
    }

    async stop() {
        await this.browser?.close();
        await Promise.all(this.children.map(({ end }) => end()));
        rmSync(this.scratch, { recursive: true });
    }

    get surroundings() {
        return { cwd: this.scratch, env: { ...process.env, SEABATTLE_HOME: join(this.scratch, "home") } };
    }

    seabattle(...words) {
        const options = { ...this.surroundings, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 };
        return execFileSync(process.env.SEABATTLE, words, options);
    }

    /** It runs until its `end` is called, or the harness stops. */
    inBackground(...words) {
        const child = spawn(process.env.SEABATTLE, words, { ...this.surroundings, stdio: ["ignore", "pipe", "ignore"] });
        const ended = once(child, "exit");
        this.children.push({ child, end: (signal) => child.kill(signal) && ended });
        return this.children.at(-1);
    }

    /** Returns once it has stored a game. */
    async startRun(folder, ...words) {
        const arena = this.inBackground("run", ...words, "--out", folder);
        while (!existsSync(join(folder, "tournament.db")) || this.seabattle("export", folder) === "") {
            assert.equal(arena.child.exitCode, null);
            await setTimeout(20);
        }
        return arena;
    }

    serve(folder, listen = "127.0.0.1:0") {
        return this.server("serve", folder, "--listen", listen);
    }

    playOnWeb(...words) {
        return this.server("play", "--web", ...words);
    }

    async server(...words) {
        const { child, end } = this.inBackground(...words);
        const [line] = await once(child.stdout, "data", { signal: AbortSignal.timeout(60_000) });
        return { url: String(line).trim(), end };
    }

    /** Gives the tournament's folder and its leaderboard. */
    run(...words) {
        const folder = join(mkdtempSync(join(this.scratch, "run-")), "results");
        return {
            folder,
            ...JSON.parse(this.seabattle("run", ...words, "--seed", "1", "--out", folder, "--json")),
        };
    }

    /** Makes it as if the run had been killed when so many matches of the last of these rounds were stored. */
    takeBackLastRound({ folder, rounds }, kept) {
        const games = rounds.slice(0, -1).flatMap(({ pairings }) => pairings).reduce((total, pairing) => total + pairing.games, 0);
        const sql = `DELETE FROM matches WHERE id >= (SELECT id FROM matches WHERE first_game = ${games}) + ${kept};
            DELETE FROM games WHERE match NOT IN (SELECT id FROM matches);
            UPDATE tally SET games = (SELECT count(*) FROM games);
            UPDATE tournament SET plan = json_set(plan, '$.complete', json('false'));
            UPDATE tournament SET plan = json_remove(plan, ${Array(20).fill(`'$.rounds[${rounds.length}]'`)})`;
        execFileSync("python3", ["-c", "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])", join(folder, "tournament.db"), sql]);
        this.seabattle("report", folder);
    }

    games({ folder }) {
        return this.seabattle("export", folder, "--format", "jsonl").trim().split("\n").map(JSON.parse);
    }

    /**
     * Opens a folder's report, or a site. Fails if the page logs anything but a refusal from the site, opens a
     * dialog, asks for anything from elsewhere, or scrolls sideways.
     */
    async view({ folder, url }, { at = "", ...options }, check) {
        const address = url ? `${url}/` : pathToFileURL(join(folder, "report.html")).href;
        const isOwn = (asked) => (url ? asked.replace(/^blob:/, "").startsWith(address) : asked.split("#")[0] === address);
        const context = await this.browser.newContext({
            viewport: { width: 1280, height: 900 },
            ...options,
        });
        const page = await context.newPage();
        const problems = [];
        page.on("console", (message) => {
            if (!(url && message.text().startsWith("Failed to load resource"))) {
                problems.push(`console: ${message.text()}`);
            }
        });
        page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
        page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
        page.on("request", (request) => isOwn(request.url()) || problems.push(`request: ${request.url()}`));
        try {
            await page.goto(address + at);
            await page.locator("h1").waitFor();
            assert.deepEqual(problems, []);
            await check(page);
            assert.doesNotMatch(await page.locator("header, main").evaluateAll(markupOf), /NaN|undefined|Infinity|>null</);
            assert.ok(
                await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
                "too wide",
            );
            assert.deepEqual(problems, []);
        } finally {
            await context.close();
        }
    }
}
