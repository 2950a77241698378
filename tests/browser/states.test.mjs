// The page says what is so, in each state of a tournament and of an entrant.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { count, Harness } from "./harness.mjs";
import { PROJECTOR, sees } from "./looks.mjs";

const harness = new Harness();
before(() => harness.start());
after(() => harness.stop());

const minimal = readFileSync(new URL("../end_to_end/bots/minimal.py", import.meta.url), "utf8");
const lastGame = async (page) => Date.parse(await page.locator(".progress > time").getAttribute("datetime"));

test("a run is playing, and then stopped when it is killed, on the site, the projector and a static page", async () => {
    const folder = join(harness.scratch, "killed");
    writeFileSync(join(harness.scratch, "slow.py"), `import time\n${minimal.replace("    print(", "    time.sleep(0.002)\n    print(")}`);
    const run = await harness.startRun(folder, "easy", "slow.py", "--games", "1000000", "--match-length", "2", "--jobs", "1");
    const site = await harness.serve(folder);
    harness.seabattle("report", folder);
    await harness.view({ folder }, {}, async (page) => {
        assert.match(await page.locator(".progress strong").textContent(), /^Playing when this page was written, on .*\d/);
    });
    await harness.view(site, PROJECTOR, async (projector) => {
        await harness.view(site, {}, async (page) => {
            await sees(page, ".progress", /^Playing: \d+ of 1,000,000 games/);
            await sees(projector, ".progress", /^Playing/);
            await sees(projector, ".pairing", /easy\d+slow\d+after \d+ games/);
            await run.end("SIGKILL");
            const killedAt = Date.now();
            for (const shown of [page, projector]) {
                await sees(shown, ".progress", /^Stopped, and not finished.*To go on, run seabattle resume DIR/);
                assert.ok(killedAt - 60_000 < (await lastGame(shown)) && (await lastGame(shown)) <= killedAt);
            }
            const { games } = JSON.parse(harness.seabattle("report", folder, "--json"));
            await harness.view({ folder }, {}, async (file) => {
                await sees(file, ".progress", `Stopped, and not finished: ${games} of 1,000,000 games`);
                assert.equal(await lastGame(file), await lastGame(page));
            });
            const again = harness.inBackground("resume", folder);
            await sees(page, ".progress", /^Playing/);
            await again.end();
        });
    });
    await site.end();
});

test("a ladder rests, and is complete once it has closed; a newcomer is not told what a disqualified entrant is", async () => {
    writeFileSync(join(harness.scratch, "cheat.py"), minimal);
    harness.seabattle("submit", "cheat.py");
    harness.seabattle("ladder", "ladder", "random", "medium", "--games", "40", "--rules", "american", "--move-ms", "20000");
    writeFileSync(join(harness.scratch, "rex.py"), "raise KeyError('planted')");
    assert.throws(() => harness.seabattle("submit", "rex.py"));
    const [cheat, newcomer, refused, organiser] = JSON.parse(harness.seabattle("invite", "ladder", "cheat", "nia", "rex", "--organiser", "--json")).invites.map(({ token }) => `#token=${token}`);
    harness.seabattle("withdraw", "ladder", "cheat", "--void");
    const site = await harness.serve("ladder");
    await harness.view(site, { at: cheat }, async (page) => {
        await sees(page, ".progress", /^Resting: .*waits for new bots/);
        assert.equal(await page.locator("h1").textContent(), "cheat has been withdrawn by the organiser, and its games are void");
        await page.goto(`${site.url}/#/games`);
        await sees(page, ".games li", "Void, and not counted");
        await page.getByLabel("Bot", { exact: true }).selectOption("medium");
        await page.getByLabel("Opponent").selectOption("random");
        await sees(page, "#replays", /None of your own games fits.*between others are private/);
    });
    await harness.view(site, { at: newcomer }, async (page) => {
        assert.equal(await page.locator("h1").textContent(), "nia has not handed in a bot yet");
        await page.getByLabel("Your bot").setInputFiles({ name: "bot.py", mimeType: "text/plain", buffer: Buffer.from("1/0") });
        await sees(page, "h1", "nia has no bot that passed its check");
        assert.doesNotMatch(await page.locator("#hand-in").innerText(), /arrived/);
    });
    await harness.view(site, { at: refused }, (page) => sees(page, "header", /rex has no bot that passed its check.*planted/));
    await harness.view(site, PROJECTOR, async (page) => {
        await sees(page, ".progress", /^Resting/);
        harness.seabattle("ladder", "ladder", "--close");
        await sees(page, ".champion h1", "medium");
        await sees(page, ".progress", /^Complete: the ladder is closed/);
        await page.keyboard.press("ArrowRight");
        assert.equal(await count(page, ".board"), 0, "a visitor may see no game");
    });
    await harness.view(site, { at: organiser }, async (page) => {
        await page.getByLabel("Find a bot").fill("cheat");
        await page.keyboard.press("Enter");
        await sees(page, "header", "It is left out of the ranking: withdrawn");
        await page.goto(`${site.url}/#/games?bot=medium&opponent=random`);
        await page.locator(".games li", { hasText: "From before entry closed" }).first().getByRole("link").first().click();
        await sees(page, ".outcome", "not counted");
    });
    await site.end();
});

test("grades lead with the grades, which only the organiser and each student see", async () => {
    writeFileSync(join(harness.scratch, "gil.py"), minimal);
    harness.seabattle("submit", "gil.py");
    const { bots } = JSON.parse(harness.seabattle("grade", "gil", "strong=medium", "--levels", "random,easy", "--games", "120", "--rules", "american", "--seed", "1", "--out", "graded", "--json"));
    assert.equal(bots[1].beats, "easy");
    await harness.view({ folder: join(harness.scratch, "graded") }, {}, async (page) => {
        assert.match(await page.locator("h1").textContent(), /^Grades of 2 bots: 1 beats easy, 1 /);
        assert.deepEqual(await page.locator("main section").first().locator("td[data-label=Beats]").allTextContents(), bots.map(({ beats }) => beats));
        assert.equal(await count(page, ".comparison"), 0);
        await page.locator("#grade").getByRole("link", { name: "strong" }).click();
        await sees(page, "h1", "strong");
        assert.deepEqual(await page.locator("td[data-label=Beats]").allTextContents(), ["easy"]);
    });
    const { invites } = JSON.parse(harness.seabattle("invite", "graded", "gil", "--json"));
    const site = await harness.serve("graded");
    await harness.view(site, {}, async (page) => {
        assert.deepEqual([await count(page, "#grade"), await count(page, "#grade-counts"), await count(page, "#leaderboard")], [0, 1, 0]);
        await page.goto(`${site.url}/#token=${invites[0].token}`);
        await sees(page, "h1", /^gil (beats|has no grade)/);
        assert.deepEqual(await page.locator("#grade .name").allTextContents(), ["gil"]);
        await page.goto(`${site.url}/#/bots/easy`);
        await sees(page, ".games li", "gil");
    });
    await site.end();
    const open = await harness.server("serve", "graded", "--listen", "127.0.0.1:0", "--open");
    await harness.view(open, { at: `#token=${invites[0].token}` }, async (page) => {
        await sees(page, "h1", /^gil (beats|has no grade)/);
        assert.deepEqual([await page.locator("#grade .name").allTextContents(), await count(page, "#crosstable")], [["gil"], 1]);
    });
    await open.end();
});

test("a gauntlet and a comparison each lead with their own headline and table", async () => {
    const gauntlet = harness.run("medium", "random", "easy", "--gauntlet", "easy", "--games", "20", "--rules", "american");
    await harness.view(gauntlet, {}, async (page) => {
        const score = (100 * gauntlet.bots.find(({ name }) => name === "easy").score).toFixed(1);
        assert.equal(await page.locator("h1").textContent(), `easy scored ${score}% against 2 opponents: it is ahead of 1, and behind 1.`);
        assert.deepEqual(await page.locator("main section").first().locator(".name").allTextContents(), ["medium", "random"]);
        await page.locator("#challenge").getByRole("link", { name: "medium" }).click();
        await sees(page, "h1", /^medium$/);
        assert.equal(await count(page, "#challenge"), 0, "its row there has the figures of easy");
    });
    assert.match(harness.seabattle("withdraw", gauntlet.folder, "easy"), /^easy has been withdrawn/m);
    const { llr } = JSON.parse(harness.seabattle("compare", "random", "medium", "--rules", "american", "--seed", "1", "--out", "compared", "--json"));
    await harness.view({ folder: join(harness.scratch, "compared") }, {}, async (page) => {
        assert.match(await page.locator("h1").textContent(), /^random is weaker than medium/);
        assert.ok((await page.locator("main section").first().textContent()).includes(`Evidence (LLR)${llr.toFixed(2)}`));
        // The first row is that of the bot under test, which has the worse figures here.
        const bold = (row) => page.locator(".comparison tbody tr").nth(row).locator("td:has(b)").evaluateAll((all) => all.map((cell) => cell.dataset.label));
        assert.deepEqual(await bold(0), []);
        assert.deepEqual(await bold(1), ["Head to head", "Shooting", "Hiding", "Accuracy", "Hits taken"]);
    });
});

test("a page that is full says so of the games that it lacks, and only a near thing is a close finish", async () => {
    const many = harness.run("easy", "medium", "--rules", "american", "--games", "3000");
    const games = harness.games(many);
    const bytes = statSync(join(many.folder, "report.html")).size;
    assert.ok(bytes > 3_990_000 && bytes <= 4_000_000);
    await harness.view(many, { at: "#/games" }, async (page) => {
        await page.getByRole("button", { name: "More games" }).click();
        const rows = await page.locator(".games li").allTextContents();
        const isClose = ({ moves, winner }) => moves.filter(({ by, results }) => by !== winner && results[0] !== "miss").length >= 15;
        assert.deepEqual(new Set(rows.map((row) => row.includes("a close finish"))), new Set([true, false]));
        rows.forEach((row) => assert.equal(row.includes("a close finish"), isClose(games[Number(row.match(/\d+/))]), row));

        const held = await page.evaluate(() => JSON.parse(document.getElementById("data").textContent).replays.map(({ id }) => id));
        const absent = games.find(({ id }) => !held.includes(id)).id;
        await page.getByLabel("Result").selectOption("forfeit");
        await sees(page, "#replays", "No game fits.");
        await page.getByLabel("Game id").fill(`${absent}`);
        await page.keyboard.press("Enter");
        await page.getByText(`seabattle replay DIR ${absent}`).waitFor();
    });
    // As in a large field, where not every pairing's losses have room.
    const file = join(many.folder, "report.html");
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('"winner":1', '"winner":0').replaceAll('["medium","easy"]', '["easy","medium"]'));
    await harness.view(many, { at: "#/games?bot=easy&result=loss" }, (page) => sees(page, "#replays", "Such games were played, but this page had no room for them."));
});
