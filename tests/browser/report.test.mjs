import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { botThatReplies, count, Harness, PHONE } from "./harness.mjs";

const harness = new Harness();

describe("report.html", () => {
    let levels;
    before(async () => {
        await harness.start();
        levels = harness.run("random", "easy", "hard", "--games", "40", "--match-length", "8");
    });
    after(() => harness.stop());

    test("draws the leaderboard and every chart", () =>
        harness.view(levels, {}, async (page) => {
            const names = levels.bots.map((bot) => bot.name);
            assert.deepEqual(await page.locator("#leaderboard tbody th").allTextContents(), names);
            assert.match(await page.locator("h1").textContent(), new RegExp(`${names[0]}.* ${names[1]}`));
            const bars = await page
                .locator(".range")
                .evaluateAll((all) => all.map((bar) => bar.offsetLeft));
            assert.ok(bars[0] > bars[1] && bars[1] > bars[2]);
            const [top] = levels.pairings;
            const score = `${(100 * (top.a_wins / top.games)).toFixed(1)}%`;
            assert.equal(await page.locator(".crosstable :is(.ahead, .behind)").first().textContent(), score);

            assert.match(await page.locator(".explanation").textContent(), /shooting|hiding/);
            const dots = await page.locator("#skills .dot").all();
            const [worst, , best] = await Promise.all(dots.map((dot) => dot.boundingBox()));
            assert.ok(best.x > worst.x);
            assert.equal(best.y < worst.y, levels.bots[0].hiding > levels.bots[2].hiding);
            for (const chart of ["ships_afloat", "learning"]) {
                assert.equal(await count(page, `[data-chart=${chart}] .plot .band`), 3);
                assert.ok(
                    (await page.locator(`[data-chart=${chart}] .plot polyline`).last().boundingBox()).width >
                        300,
                );
            }
            assert.equal(await count(page, "[data-chart=placement] rect"), 300);
            assert.equal(await count(page, "[data-chart=early_shots] rect"), 300);
            const labels = await page.locator(".heatmap").first().locator("text").allTextContents();
            assert.equal(labels.join(""), "ABCDEFGHIJ12345678910");
            assert.match(await page.locator(".progress").textContent(), /^Complete: 120 games.Last game: /);

            await page.locator(".picker button").first().click();
            assert.equal(await count(page, "[data-chart=placement] rect"), 200);
        }));

    test("draws both brackets of a double elimination, and its grand final", async () => {
        const bots = ["hard", "medium", "easy", "random", "<i>=seabattle-bot easy"];
        const contest = harness.run(...bots, "--system", "double-elimination", "--games", "4");
        await harness.view(contest, PHONE, async (page) => {
            const titles = await page.locator(".brackets > h3").allTextContents();
            assert.deepEqual(titles, ["Winners' bracket", "Losers' bracket", "Grand final"]);
            assert.equal(await count(page, "#bracket .round"), contest.rounds.length);
            assert.equal(await page.locator(".round").last().locator(".winner bdi").textContent(), contest.champion);
            assert.equal(await count(page, "#bracket i"), 0);
        });
    });

    test("draws a contest's groups and bracket, also after a withdrawal", async () => {
        const bots = ["random", "easy", "medium", "hard", "</template><b>=seabattle-bot easy"];
        const contest = harness.run(...bots, "--system", "groups", "--advance", "2", "--games", "4");
        await harness.view(contest, PHONE, async (page) => {
            assert.equal(await count(page, "#groups tbody tr"), 5);
            assert.equal(await count(page, "#bracket .pairing"), 4);
            const final = page.locator(".round").last().locator(".slot .winner bdi");
            assert.equal(await final.textContent(), contest.champion);
            assert.equal(await count(page, "#groups b"), 0);
        });
        for (const { name } of contest.bots.slice(0, -1)) {
            harness.seabattle("withdraw", contest.folder, name);
        }
        await harness.view(contest, {}, async (page) => {
            assert.equal(await count(page, "#leaderboard tbody tr"), 1);
            assert.equal(await count(page, "#excluded tbody tr"), 4);
        });
    });

    test("is dark on request, and fits a phone with 40 bots", async () => {
        const bots = Array.from(
            { length: 40 },
            (_, bot) => `student-${bot}=${process.env.SEABATTLE}-bot easy`,
        );
        const gauntlet = harness.run("hard", ...bots.slice(1), "--gauntlet", "hard", "--games", "4");
        await harness.view(gauntlet, PHONE, async (page) => {
            const shade = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
            assert.ok(shade.match(/\d+/g).every((part) => Number(part) < 64));
            assert.equal(await count(page, "#leaderboard tbody tr"), 40);
            assert.equal(await count(page, ".crosstable :is(.ahead, .behind)"), 78);
            await page.getByRole("link", { name: "How they play" }).tap();
            for (const rank of [10, 20, 39]) {
                await page.locator(".picker button").nth(rank).click();
            }
            assert.equal(await count(page, "[data-chart=placement] .heatmap"), 8);
        });
    });

    test("keeps a hostile name and reply as text", async () => {
        const markup = "</script><img/src><b>&lt;";
        const hostile = harness.run("easy", botThatReplies(markup, "place", markup), "--games", "4");
        await harness.view(hostile, PHONE, async (page) => {
            assert.equal(await page.locator("#forfeits tbody th").first().textContent(), markup);
            assert.equal(await count(page, ".range.open-high"), 1);
            await page.locator("#forfeits summary").tap();
            await page.locator("#forfeits tbody th a").first().click();
            await page.getByRole("heading", { name: markup, exact: true }).waitFor();
            await page.locator("#forfeits td a").first().click();
            assert.equal(await page.locator(".outcome pre").textContent(), markup);
            assert.equal(await count(page, "img"), 0);
        });
    });

    test("keeps a score after a name that runs from right to left", () => {
        const final = harness.run("hard", "محمد-عبد=random", "--system", "knockout", "--games", "10", "--rules", "american");
        return harness.view(final, {}, async (page) => {
            const [name, score] = await page.locator("h1").evaluate(({ lastChild: text }) =>
                ["محمد-عبد", "10"].map((part) => {
                    const range = new Range();
                    range.setStart(text, text.data.indexOf(part));
                    range.setEnd(text, text.data.indexOf(part) + part.length);
                    return range.getBoundingClientRect().left;
                }),
            );
            assert.ok(name < score);
        });
    });

    test("opens before any game has been played", async () => {
        const shards = ["0/2", "1/2"].map((shard) =>
            harness.run("easy", "hard", "--games", "2", "--shard", shard),
        );
        const empty = shards.find((shard) => shard.games === 0);
        await harness.view(empty, {}, async (page) => {
            assert.equal(await page.locator("h1").textContent(), "No game has been played yet.");
            assert.equal(await count(page, "#leaderboard tbody tr"), 2);
        });
    });

    test("charts the duel's survivors", () =>
        harness.view(harness.run("random", "expert", "--rules", "duel", "--games", "40"), {}, async (page) => {
            assert.equal(await count(page, "#sides [data-chart=survivors] .band"), 2);
        }));
});
