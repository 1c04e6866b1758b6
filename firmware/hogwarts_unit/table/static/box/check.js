// The doctor's findings in a parent's words, and the buttons as they stand.

import { get, request } from "../api.js";
import { h, redraw } from "../dom.js";
import { art, BUTTONS } from "../sounds.js";

/** @typedef {{ check: string, mark: "ok" | "note" | "fault", text: string }} Finding */

const LOOK_EVERY_MS = 200;
const DOCTOR_SECONDS = 130;
const REINSTALL = "Unplug the box and plug it in again. If that does not help, write its card afresh.";
const ON_THE_CARD = "Put the box’s card in a computer, and mend the settings file on it.";

/** For each of the doctor's checks, what to call it and what a parent can do. @type {Record<string, string[]>} */
const PLAINLY = {
  "board": ["The computer", REINSTALL],
  "back end": ["The pins", REINSTALL],
  "permissions": ["The right to use the pins and speaker", REINSTALL],
  "settings": ["The settings file", `It has a mistake. ${ON_THE_CARD}`],
  "pin clashes": ["Each part has its own pin", `Two things want one pin. ${ON_THE_CARD}`],
  "buttons": ["The buttons and the switch", "A button is stuck down, or its wires are on the wrong tabs."],
  "lights": ["The lights", ON_THE_CARD],
  "sound card": ["The speaker", "Check that the speaker is plugged in."],
  "mixer level": ["The loudness", "It is turned right down. Raise the volume, or unplug the box and plug it in again."],
  "service": ["The program", "The box has something to report."],
};
const MARKS = { ok: ["✓", "Fine"], note: ["i", "Worth knowing"], fault: ["!", "Needs attention"] };

/** @type {Record<string, boolean> | null} */
let closed = null;
let isLooking = false;
/** @type {{ findings?: Finding[], error?: string } | null} */
let verdict = null;

const isInView = () => location.hash === "#box/check";

async function keepLooking() {
  isLooking = true;
  while (isInView()) {
    if (!document.hidden) {
      closed = await get("/api/contacts").catch(() => null);
      redraw();
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  isLooking = false;
  closed = verdict = null;
}

async function examine() {
  verdict = {};
  verdict = await request("GET", "/api/doctor", undefined, [DOCTOR_SECONDS]).then((answer) => answer.json(), (error) => ({ error: error.message }));
  redraw();
}

/** @param {string} check @param {Finding[]} findings */
function findingsOf(check, findings) {
  const [title, advice] = PLAINLY[check] ?? [check, ""];
  const mark = /** @type {const} */ (["fault", "note"]).find((one) => findings.some((found) => found.mark === one)) ?? "ok";
  const [sign, meaning] = MARKS[mark];
  return h("details.finding", { class: mark, open: mark === "fault" },
    h("summary", h("span.mark", { role: "img", "aria-label": meaning }, sign), title),
    mark === "fault" && h("p", advice),
    findings.map(({ text }) => h("p.hint", text)),
  );
}

/** @param {Finding[]} findings */
function report(findings) {
  const checks = [...new Set(findings.map(({ check }) => check))];
  return [
    h("p.lead", { role: "status" }, findings.some(({ mark }) => mark === "fault") ? "Something needs attention." : "All is well."),
    h("div", checks.map((check) => findingsOf(check, findings.filter((found) => found.check === check)))),
  ];
}

export function checkPage() {
  if (!isLooking) keepLooking();
  if (!verdict) examine();
  const { findings, error } = verdict ?? {};
  return [
    h("section.card.stack",
      h("h2", "The buttons"),
      h("p.hint", "Press each one on the box. It lights up here while it is down."),
      h("ul.contacts", Object.entries(BUTTONS).map(([button, { title }]) =>
        h("li", { class: closed?.[button] && "down" }, art(button), title, h("b", closed ? (closed[button] ? "down" : "up") : "…")),
      )),
      h("p", closed ? `The switch is ${closed.switch ? "on" : "off"}.` : "Asking the box…"),
    ),
    h("section.card.stack",
      h("h2", "The rest of the box"),
      findings ? report(findings) : h("p", { role: "status" }, error ?? "Checking. This can take half a minute…"),
      (findings || error) && h("button", { onclick: examine }, "Check again"),
    ),
  ];
}
