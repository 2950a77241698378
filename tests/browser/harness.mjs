// Plays real tournaments, and opens their reports in headless Chromium with the network cut off.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const markupOf = (parts) => parts.map((part) => part.innerHTML).join("");

function findChromium() {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const found = process.env.CHROMIUM || onPath.find(existsSync);
    assert.ok(found, "no chromium on PATH: run scripts/setup test, or set CHROMIUM");
    return found;
}

export const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: "dark", hasTouch: true };

export const count = (page, selector) => page.locator(selector).count();

/** A bot that gives one reply to every request of this type, and is otherwise sound. */
export function botThatReplies(name, type, reply) {
    const cases = `*\\"${type}\\"*) echo "${reply.replaceAll('"', '\\"')}";; *\\"place\\"*) echo "{\\"ships\\":\\"auto\\"}";;`;
    return `${name}=sh -c 'read l; echo {}; while read l; do case $l in ${cases} esac; done'`;
}

export class Harness {
    async start() {
        this.scratch = mkdtempSync(join(tmpdir(), "seabattle-browser-"));
        this.browser = await chromium.launch({
            executablePath: findChromium(),
            args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
        });
    }

    async stop() {
        await this.browser?.close();
        rmSync(this.scratch, { recursive: true });
    }

    get surroundings() {
        return { cwd: this.scratch, env: { ...process.env, SEABATTLE_HOME: join(this.scratch, "home") } };
    }

    seabattle(...words) {
        const options = { ...this.surroundings, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 };
        return execFileSync(process.env.SEABATTLE, words, options);
    }

    /** Gives the folder of a tournament that was stopped once it had stored a game. */
    async runAndKill(...words) {
        const folder = join(this.scratch, "unfinished");
        const options = { ...this.surroundings, stdio: "ignore" };
        const arena = spawn(process.env.SEABATTLE, ["run", ...words, "--out", folder], options);
        const ended = once(arena, "exit");
        try {
            while (!existsSync(join(folder, "tournament.db")) || this.seabattle("export", folder) === "") {
                assert.equal(arena.exitCode, null);
                await setTimeout(20);
            }
        } finally {
            arena.kill();
            await ended;
        }
        return folder;
    }

    /** Gives the tournament's folder and its leaderboard. */
    run(...words) {
        const folder = join(mkdtempSync(join(this.scratch, "run-")), "results");
        return {
            folder,
            ...JSON.parse(this.seabattle("run", ...words, "--seed", "1", "--out", folder, "--json")),
        };
    }

    games({ folder }) {
        return this.seabattle("export", folder, "--format", "jsonl").trim().split("\n").map(JSON.parse);
    }

    /** Fails if the page logs anything, opens a dialog, asks for a file, or scrolls sideways. */
    async view({ folder }, { at = "", ...options }, check) {
        const address = pathToFileURL(join(folder, "report.html")).href;
        const page = await this.browser.newPage({
            offline: true,
            viewport: { width: 1280, height: 900 },
            ...options,
        });
        const problems = [];
        page.on("console", (message) => problems.push(`console: ${message.text()}`));
        page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
        page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
        page.on(
            "request",
            (request) => request.url().split("#")[0] === address || problems.push(`request: ${request.url()}`),
        );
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
            await page.close();
        }
    }
}
