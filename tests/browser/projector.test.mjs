// The projector's show, with a class of 30.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { count, Harness } from "./harness.mjs";
import { CLASS, CLASS_BOTS, headlineLines, outOfSight, overlap, PROJECTOR, sees, textsOnShow } from "./looks.mjs";

const harness = new Harness();
before(() => harness.start());
after(() => harness.stop());

const contest = (system, games = "2") => harness.run(...CLASS_BOTS, "--system", system, "--games", games, "--match-length", "2", "--rules", "american");

/** Turns through the pages, each of which must be legible, and gives the names in its rows. */
async function readEveryPage(page, smallest) {
    await page.locator("aside .board").first().waitFor({ state: "attached" });
    await page.keyboard.press(" ");
    const { width, height } = page.viewportSize();
    const names = new Set();
    for (let left = Number((await page.locator(".foot > p span").textContent()).split(" of ")[1]); left > 0; left--) {
        const texts = await textsOnShow(page);
        for (const one of texts) {
            assert.ok(one.size >= smallest && one.left >= 0 && one.top >= 0 && one.right <= width && one.bottom <= height, JSON.stringify(one));
            assert.equal(texts.find((other) => other !== one && !one.text.includes(" ") && !other.text.includes(" ") && overlap(one, other, 0.3 * one.size)), undefined, one.text);
        }
        assert.deepEqual(await outOfSight(page), []);
        assert.ok((await headlineLines(page)) <= 2);
        (await page.locator(".lists .row .name").evaluateAll((all) => all.map((name) => name.title || name.textContent))).forEach((name) => names.add(name));
        await page.keyboard.press("ArrowRight");
    }
    return names;
}

test("a final shows its running score and a recent game, and then the champion has a screen", async () => {
    const final = contest("knockout", "6");
    const { a, b } = final.rounds.at(-1).pairings[0];
    await harness.view(final, PROJECTOR, async (page) => {
        assert.equal(await page.locator(".champion h1").textContent(), final.champion);
        assert.deepEqual([await count(page, ".pairing"), await page.locator("aside").isVisible()], [0, false]);
    });
    harness.takeBackLastRound(final, 1);
    assert.match(harness.seabattle("report", final.folder), /^Final: .* is not decided yet.$/m);
    const site = await harness.serve(final.folder);
    await harness.view(site, PROJECTOR, async (page) => {
        const tie = page.locator(".pairing").first();
        assert.deepEqual(new Set(await tie.locator(".name").evaluateAll((all) => all.map((name) => name.title || name.textContent))), new Set([a, b]));
        assert.equal((await tie.locator("p span").allTextContents()).reduce((total, points) => total + Number(points), 0), 2);
        await sees(page, "aside h2", `Replay of game ${harness.games(final).at(-1).id}`);
        await page.locator("aside :is(.hit, .miss)").nth(3).waitFor();
        assert.deepEqual(await readEveryPage(page, 24), new Set(CLASS));

        harness.seabattle("resume", final.folder);
        await sees(page, ".champion h1", final.champion);
    });
    await harness.view(site, { ...PROJECTOR, viewport: { width: 1024, height: 768 }, colorScheme: "dark" }, (page) => readEveryPage(page, 17));
    await site.end();
});

test("a final has its winner while third place is still being played", () => {
    const final = harness.run("hard", "random", "random", "random", "--system", "knockout", "--games", "4", "--rules", "american");
    harness.takeBackLastRound(final, 1);
    return harness.view(final, PROJECTOR, async (page) => {
        assert.equal(await page.locator("h1").textContent(), "hard wins the final");
        assert.equal(await page.locator(".pairing").first().locator(".winner .name").textContent(), "hard");
    });
});

test("a bracket titles the rounds to come, and marks a winner that has been withdrawn", async () => {
    const begun = harness.run("hard", "random", "random", "random", "--system", "knockout", "--games", "4", "--rules", "american");
    harness.seabattle("withdraw", begun.folder, "hard", "--void");
    await harness.view(begun, {}, async (page) => {
        const final = page.locator(".round").last().locator(".slot");
        assert.deepEqual([await final.locator("[data-withdrawn]").textContent(), await final.locator("small").textContent()], ["hard", "one withdrawn; void"]);
        assert.equal(await final.locator(".winner").count(), 0);
        assert.deepEqual(await page.locator(".crosstable tbody small").allTextContents(), ["1", "2", "3"]);
    });
    const folder = `${begun.folder}-killed`;
    await (await harness.startRun(folder, "hard", "easy", "medium", "random", "--system", "knockout", "--games", "1000000", "--match-length", "2")).end("SIGKILL");
    harness.seabattle("report", folder);
    await harness.view({ folder }, {}, async (page) => {
        assert.deepEqual(await page.locator(".round > h3").allTextContents(), ["Semi-finals", "Final"]);
    });
});

test("a bot whose tie is open is still in the running, as is one that has lost once in a double elimination", () => {
    const counts = (system, bots, matchesKept) => {
        const played = harness.run(...bots, "--system", system, "--games", "6", "--rules", "american");
        harness.takeBackLastRound({ ...played, rounds: played.rounds.slice(0, 1) }, matchesKept);
        const [, data] = readFileSync(join(played.folder, "report.html"), "utf8").match(/id="data"[^>]*>(.*?)<\/script>/s);
        return JSON.parse(data).projector.tables.map(({ title, rows }) => `${title}: ${rows.length}`);
    };
    const bots = ["hard", "medium", "random", "random"];
    assert.deepEqual(counts("knockout", bots, 1), ["Still in the running: 3", "Out of the running: 1"]);
    assert.deepEqual(counts("double-elimination", bots, 2), ["Still in the running: 4"]);
});

test("a round robin has no strongest bot before all have played, and its champion's pages do not call it too close", async () => {
    const played = harness.run("easy", "easy", "easy", "easy", "--games", "2", "--rules", "american");
    const close = harness.run("skill:50", "skill:51", "--games", "101", "--match-length", "2", "--rules", "american");
    await harness.view(close, PROJECTOR, async (page) => {
        await page.keyboard.press("ArrowRight");
        await sees(page, ".head", /has the best rating.*may be luck/);
    });
    harness.takeBackLastRound(played, 1);
    assert.match(harness.seabattle("report", played.folder), /too early to tell: 2 of the 4 bots have no result yet/);
});

for (const system of ["swiss", "groups", "double-elimination"]) {
    test(`every page of ${system} can be read from a room, and has every bot on one`, async () => {
        const played = contest(system);
        harness.takeBackLastRound(played, 0);
        await harness.view(played, PROJECTOR, async (page) => assert.deepEqual(await readEveryPage(page, 24), new Set(CLASS)));
    });
}

test("the pages turn by themselves, and the first comes back between them", async () => {
    const played = contest("swiss");
    harness.takeBackLastRound(played, 3);
    await harness.view(played, {}, async (page) => {
        await page.clock.install();
        await page.getByRole("link", { name: "Projector" }).click();
        await page.locator("aside .board").first().waitFor();
        const seen = [];
        for (const seconds of [0, 21, 10, 10, 10, 20]) {
            await page.clock.fastForward(1000 * seconds);
            seen.push(parseInt(await page.locator(".foot > p span").textContent()));
        }
        assert.deepEqual(seen, [1, 2, 3, 4, 1, 5]);
    });
});
