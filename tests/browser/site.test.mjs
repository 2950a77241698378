// The live site, as viewers, entrants and the organiser use it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { count, Harness, PHONE } from "./harness.mjs";
import { outOfSight, sees } from "./looks.mjs";

const harness = new Harness();
before(() => harness.start());
after(() => harness.stop());

const MARKUP = "<img src=x onerror=alert(1)>";
const minimal = readFileSync(new URL("../end_to_end/bots/minimal.py", import.meta.url), "utf8");

function ladderWith(folder, ...names) {
    harness.seabattle("ladder", folder, "random", "easy", "--games", "40", "--move-ms", "20000");
    const { invites } = JSON.parse(harness.seabattle("invite", folder, ...names, "--organiser", "--json"));
    return invites.map(({ token }) => `#token=${token}`);
}

async function drop(page, ...files) {
    const dataTransfer = await page.evaluateHandle((all) => {
        const transfer = new DataTransfer();
        all.forEach(([name, content]) => transfer.items.add(new File([content], name)));
        return transfer;
    }, files);
    await page.dispatchEvent(".drop", "drop", { dataTransfer });
}

test("an entrant uploads a broken bot, reads why, uploads a good one, and sees it ranked", async () => {
    const [ann, bob, organiser] = ladderWith("class", "ann", "bob");
    const site = await harness.serve("class");
    await harness.view(site, PHONE, async (onlooker) => {
        assert.equal(await count(onlooker, "main section"), 1);
        await harness.view(site, { at: ann }, async (page) => {
            assert.doesNotMatch(page.url(), /token/);
            await sees(page, "h1", "ann has not handed in a bot yet");
            await drop(page, ["a.py", "a"], ["b.py", "b"]);
            await sees(page, "[role=status]", "goes in one zip");
            await drop(page, [`${MARKUP}.py`, `raise ValueError("${MARKUP}")`]);
            await sees(page, "#uploads .foul", `ValueError: ${MARKUP}`);

            const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Python" }).click()]);
            const starter = { name: download.suggestedFilename(), mimeType: "application/zip", buffer: readFileSync(await download.path()) };
            await page.getByLabel("Your bot").setInputFiles(starter);
            await sees(page, "#uploads", "Accepted as version 1");
            await sees(page, "h1", /ann is ranked \d of 3/);
            await sees(onlooker, "#leaderboard", "ann");

            await drop(page, ["bot.py", `import sys\nprint("${MARKUP}", file=sys.stderr)\n${minimal}`]);
            await sees(page, "#versions tr", /ann@2plays.*40/);
            await page.getByRole("link", { name: "Stderr" }).first().click();
            await sees(page, "pre.log", MARKUP);
            await page.goBack();
            await page.locator(".games li > a").first().click();
            await sees(page, "h1", /^Game \d+/);
            await page.reload();
            await sees(page, ".visitor", "ann");
            await page.goto(`${site.url}/#/games/0`);
            await sees(page, "header", "you can only see your own");

            await page.goto(`${site.url}/${bob}`);
            await sees(page, "h1", "bob has not handed in a bot yet");
            harness.seabattle("invite", "class", "--revoke", "bob");
            await sees(page, ".alarm", "does not work any more");
            await page.locator("#hand-in").waitFor({ state: "detached" });
            await sees(page, ".alarm", "does not work any more");
        });
        await onlooker.goto(`${site.url}/#/games/0`);
        await sees(onlooker, "header", "this is private");
    });
    await harness.view(site, { at: organiser, ...PHONE }, async (page) => {
        assert.equal(await count(page, "#uploads li"), 3);
        assert.equal(await count(page, "#crosstable"), 1);
        await page.getByRole("button", { name: "Sign out" }).click();
        await page.locator("#crosstable").waitFor({ state: "detached" });
        await sees(page, "header", "open the link that the organiser gave you");
    });
    await site.end();
});

test("the organiser sorts, filters and steers, and an entrant puts a version back", async () => {
    const [eve, , , organiser] = ladderWith("steered", "eve", "fay", "gus");
    const site = await harness.serve("steered");
    await harness.view(site, { at: eve, timezoneId: "Asia/Tokyo" }, async (page) => {
        for (const version of [1, 2]) {
            await drop(page, ["bot.py", `# ${version}\n${minimal}`]);
            await sees(page, "#versions tr", new RegExp(`eve@${version}plays.*40`));
        }
        await sees(page, "#versions", "too close to tell");
        const [zip] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).last().click()]);
        assert.equal(zip.suggestedFilename(), "eve-1.zip");
        await page.getByRole("button", { name: "Put back into play" }).click();
        await sees(page, "#versions tr", /eve@1plays/);
        await sees(page, "header", "provisional");

        await harness.view(site, { at: organiser, timezoneId: "Europe/Berlin" }, async (desk) => {
            // The store may have other tests' bots too.
            const names = () => desk.locator("#entrants tbody .name", { hasText: /^(eve|fay|gus)$/ }).allTextContents();
            const withdraw = desk.locator("#entrants tr", { hasText: "fay" }).getByRole("button", { name: "Withdraw" });
            await desk.setViewportSize({ width: 920, height: 900 });
            const { x, width } = await withdraw.boundingBox();
            assert.ok(x + width < 920, "a wide table hides its buttons");
            assert.deepEqual(await outOfSight(desk), []);
            await withdraw.click();
            await sees(desk, "#entrants tr", /faywithdrawn/);
            await desk.getByRole("button", { name: "Status" }).click();
            assert.deepEqual(await names(), ["gus", "eve", "fay"]);
            await desk.getByLabel("Filter the entrants").fill("never");
            assert.deepEqual(await names(), ["gus"]);
            const [sheet] = await Promise.all([desk.waitForEvent("download"), desk.getByRole("button", { name: "Download .csv" }).click()]);
            assert.match(readFileSync(await sheet.path(), "utf8"), /^fay,withdrawn,/m);

            await desk.getByLabel("Deadline").fill("2020-01-31T12:00");
            await desk.getByRole("button", { name: "Set the deadline" }).click();
            await sees(page, "#hand-in", /closed at the deadline, Jan 31, 2020, 8:00\sPM/);
            await sees(desk, "h1", "The champion is");
            await desk.getByRole("button", { name: "More", exact: true }).click();
            await desk.getByLabel("Extension").fill("2999-01-31T12:00");
            let question;
            desk.removeAllListeners("dialog").once("dialog", (dialog) => (question = dialog.message()) && dialog.accept());
            await desk.getByRole("button", { name: "Extend" }).click();
            await sees(desk, "dialog", "the ladder is open again");
            assert.match(question, /sets its final standings aside/);
        });
    });
    await site.end();
});

test("every tab shows, and acts for, whoever signed in or out last", async () => {
    const [ann, bob] = ladderWith("shared", "ann", "bob");
    const site = await harness.serve("shared");
    await harness.view(site, { at: ann }, async (first) => {
        await sees(first, ".visitor", "ann");
        const second = await first.context().newPage();
        await second.goto(`${site.url}/${bob}`);
        await sees(first, ".visitor", "bob");
        await second.getByRole("button", { name: "Sign out" }).click();
        await first.locator("#hand-in").waitFor({ state: "detached" });
        await sees(first, "header", "open the link that the organiser gave you");

        // A page hears of no change that it makes itself, just as if it had slept through it.
        await first.goto(`${site.url}/${ann}`);
        await sees(first, ".visitor", "ann");
        await first.evaluate((token) => {
            localStorage.setItem(localStorage.key(0), token);
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(["x"], "bot.py"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }, bob.split("=")[1]);
        await sees(first, ".visitor", "bob");
    });
    assert.deepEqual(readdirSync(join(harness.scratch, "shared/site/uploads")), [".lock"]);
    await site.end();
});

test("a final of submitted bots shows its bracket to all, and an entrant their own games", async () => {
    writeFileSync(join(harness.scratch, "dora.py"), minimal);
    harness.seabattle("submit", "dora.py");
    const { folder } = harness.run("dora", "easy", "random", "--system", "knockout", "--games", "2");
    const { invites } = JSON.parse(harness.seabattle("invite", folder, "dora", "--json"));
    const site = await harness.serve(folder);
    await harness.view(site, {}, async (page) => {
        assert.deepEqual([await count(page, "#bracket"), await count(page, "#games")], [1, 0]);
        await page.goto(`${site.url}/#token=${invites[0].token}`);
        await sees(page, "h1", /dora is (ranked \d of 3|the champion)/);
        assert.deepEqual([await count(page, "#bracket"), await count(page, "#hand-in")], [1, 0]);
        await page.locator(".games li > a").first().click();
        await sees(page, "h1", /^Game \d+/);
    });
    await site.end();
});

test("a tournament in play is followed with no reload, and the reader's choices stay", async () => {
    const folder = join(harness.scratch, "playing");
    const run = await harness.startRun(folder, "easy", "random", "<b>bold=seabattle-bot medium", "--games", "10000000", "--lanes", "off", "--jobs", "1");
    let site = await harness.serve(folder);
    await harness.view(site, {}, async (page) => {
        const goesOn = async () => {
            const shown = await page.locator(".progress span").textContent();
            await page.waitForFunction((text) => document.querySelector(".progress span").textContent !== text, shown);
        };
        await page.getByLabel("Result").selectOption("loss");
        await page.locator(".picker button", { hasText: "easy" }).click();
        await page.getByLabel("Game id").fill("12");
        // As when a bot forfeits for the first time, or a caveat goes: above the pointer, and between it and the field.
        const y = await page.getByLabel("Game id").evaluate((field) => {
            const { top } = field.getBoundingClientRect();
            document.querySelectorAll("#leaderboard, #usage").forEach((section) => (section.style.paddingBottom = "118px"));
            scrollBy(0, field.getBoundingClientRect().top - top);
            return field.getBoundingClientRect().top;
        });
        await goesOn();
        await goesOn();
        assert.equal(await page.getByLabel("Result").inputValue(), "loss");
        assert.equal(await page.evaluate(() => document.activeElement.value), "12");
        assert.equal(await count(page, '.picker [aria-pressed="true"]'), 2);
        const after = await page.getByLabel("Game id").evaluate((field) => field.getBoundingClientRect().top);
        assert.ok(Math.abs(after - y) < 1, `the field went from ${y} to ${after}`);

        await site.end();
        await sees(page, ".alarm", "cannot be reached");
        site = await harness.serve(folder, new URL(site.url).host);
        await page.locator(".alarm").waitFor({ state: "hidden" });
        await goesOn();
    });
    await Promise.all([run.end(), site.end()]);
});

test("any game has an address, and its replay shows the review's heat map", async () => {
    const results = harness.run("easy", "random", "--games", "400");
    const shot = JSON.parse(harness.seabattle("review", results.folder, "399", "--json")).shots[50];
    const site = await harness.serve(results.folder);
    await harness.view(site, { at: `#/games/399/${shot.move}` }, async (page) => {
        assert.equal(await count(page, ".chance"), 0);
        await page.getByRole("button", { name: "Heat map" }).click();
        await sees(page, ".caption", new RegExp(`had (about )?${(100 * shot.chance).toFixed(0)}%`));
        assert.ok((await page.locator(".panel").nth(1 - shot.by).locator(".chance").count()) > 0);
        assert.equal(await page.locator(".panel").nth(shot.by).locator(".chance").count(), 0);
        const worst = page.locator(".review li button").first();
        await worst.click();
        await page.waitForURL(new RegExp(`/399/${(await worst.textContent()).split(" ")[1]}\\?show=heat-map$`));
        await harness.view(site, { at: new URL(page.url()).hash }, (other) => other.locator(".chance").first().waitFor());
        await page.getByRole("button", { name: "Heat map" }).click();
        assert.equal(await count(page, ".chance"), 0);
        await page.waitForURL(/\d$/);
    });
    await site.end();
});
