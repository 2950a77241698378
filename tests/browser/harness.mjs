// Plays real tournaments, and opens their reports in headless Chromium with the network cut off.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

function findChromium() {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const found = process.env.CHROMIUM || onPath.find(existsSync);
    assert.ok(found, "no chromium on PATH: run scripts/setup test, or set CHROMIUM");
    return found;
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

    seabattle(...words) {
        const env = { ...process.env, SEABATTLE_HOME: join(this.scratch, "home") };
        const options = { cwd: this.scratch, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 };
        return execFileSync(process.env.SEABATTLE, words, options);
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
    async view({ folder }, options, check) {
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
            (request) => request.url() === address || problems.push(`request: ${request.url()}`),
        );
        try {
            await page.goto(address);
            assert.deepEqual(problems, []);
            await check(page);
            assert.doesNotMatch(await page.locator("main").innerHTML(), /NaN|undefined|Infinity|>null</);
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
