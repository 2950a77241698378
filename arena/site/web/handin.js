// Where an entrant hands a bot in, and finds a starter.
import { hint, html, link, localTime, section } from "../../report/web/dom.js";
import { counted } from "../../report/web/numbers.js";
import { sendUpload } from "./api.js";
import { sentence } from "./controls.js";
import { FIRST_STEPS_ADDRESS } from "./learn.js";

/** @import { Uploads } from "./api.js" */

const STARTERS = { python: "Python", javascript: "JavaScript", cpp: "C++", java: "Java", numpy: "numpy" };

/**
 * Why it would be no use to send these, or nothing.
 * @param {File[]} files
 * @param {boolean} hasFolder
 * @param {number} megabytes
 */
function faultOfChoice(files, hasFolder, megabytes) {
    if (hasFolder || files.length > 1) {
        return "A bot of several files goes in one zip: compress its folder, and drop that.";
    }
    return files[0].size > megabytes * 2 ** 20 ? `${files[0].name} is larger than the limit of ${megabytes} MB.` : "";
}

/**
 * @param {object} use
 * @param {string} use.label
 * @param {number} use.megabytes
 * @param {(file: string) => string} use.pathFor
 * @param {(receipt: {id: string | number}) => void} [use.onSent]
 * @param {AbortSignal} left
 */
export function dropZone({ label, megabytes, pathFor, onSent }, left) {
    const input = html("input", { type: "file", "aria-label": "Your bot" });
    const bar = html("progress", { hidden: "", "aria-label": "Sent" });
    const message = html("p", { role: "status" });
    const zone = html("label", { class: "drop" }, html("b", {}, label), hint("One source file, or a zip of its folder"), input, bar);

    /**
     * @param {File[]} files
     * @param {boolean} hasFolder
     */
    const send = async (files, hasFolder) => {
        if (files.length === 0 || input.disabled) {
            return;
        }
        message.textContent = "";
        delete message.dataset.upload;
        let fault = faultOfChoice(files, hasFolder, megabytes);
        if (!fault) {
            [input.disabled, bar.hidden, bar.value] = [true, false, 0];
            /** @param {{id: string | number}} receipt */
            const onReceipt = (receipt) => {
                message.dataset.upload = `${receipt.id}`;
                onSent?.(receipt);
            };
            await sendUpload(pathFor(files[0].name), files[0], (share) => (bar.value = share)).then(onReceipt, (/** @type {Error} */ error) => (fault = error.message));
            [input.disabled, bar.hidden] = [false, true];
        }
        input.value = "";
        // It is not good news yet, as the check may still reject it.
        message.className = fault ? "foul" : "";
        message.replaceChildren(...(fault ? sentence(fault, false) : [`${files[0].name} has arrived, and goes to its check.`]));
    };
    input.addEventListener("change", () => send([...(input.files ?? [])], false));
    // Anywhere on the page, as a browser would leave it for a file that misses the zone.
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
        /** @param {DragEvent} event */
        const onDrag = (event) => {
            event.preventDefault();
            zone.classList.toggle("over", type === "dragover");
            if (type === "drop" && event.dataTransfer && zone.isConnected) {
                const hasFolder = [...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
                send([...event.dataTransfer.files], hasFolder);
            }
        };
        addEventListener(type, onDrag, { signal: left });
    }
    return html("div", {}, zone, message);
}

export function starterLinks() {
    return Object.entries(STARTERS).flatMap(([language, name], index) => [
        index === 0 ? "Start from a bot that works: " : ", ",
        link(`api/starters/${language}.zip`, name),
    ]);
}

/**
 * @param {Uploads} uploads
 * @param {AbortSignal} left
 */
export function handInSection(uploads, left) {
    const { closed, deadline } = uploads;
    if (closed !== null) {
        return section("hand-in", "Hand in", html("p", { class: "notice" }, ...sentence(closed)));
    }
    const command = `curl -T bot.zip -H "Authorization: Bearer TOKEN" ${new URL("api/submissions/", location.href)}`;
    return section(
        "hand-in",
        "Hand in",
        dropZone({ label: "Drop or choose your bot", megabytes: uploads.max_upload_mb, pathFor: (file) => `submissions/${encodeURIComponent(file)}` }, left),
        deadline === null ? null : html("p", { class: "deadline" }, "Uploads close on ", localTime(deadline), ", in your time zone."),
        hint(`Up to ${uploads.max_upload_mb} MB, and ${counted(uploads.uploads_per_hour, "upload")} an hour. The latest that passes its check plays.`),
        html("p", { class: "hint stored" }),
        hint(...starterLinks(), ". New here? Read ", link(FIRST_STEPS_ADDRESS, "the first steps"), "."),
        html("details", {}, html("summary", {}, "From a terminal"), html("pre", {}, command), hint("TOKEN is the end of your link.")),
    );
}
