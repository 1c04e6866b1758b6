// The play settings. Each tap applies at once, and the box keeps it.

import { failure, fetched, request } from "../api.js";
import { confirmFirst } from "../confirm.js";
import { h } from "../dom.js";
import { choice } from "../games.js";
import { art, BUTTONS, capitalised } from "../sounds.js";

/**
 * @typedef {Record<string, number>} Weights
 * @typedef {object} Settings
 * @property {string} preset
 * @property {string} narrator
 * @property {boolean} hat_repeats
 * @property {boolean} laugh_hits_room
 * @property {Record<string, Weights>} weights
 */

const ROUTE = "/api/settings";
const PRESETS = [["gentle", "Gentle"], ["classic", "Classic"], ["perilous", "Perilous"]];
const NARRATORS = [["always", "Always"], ["auto", "At times"], ["never", "Never"]];
const WEIGHTS = [0, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12];

/** @param {object} changes */
const change = (changes) => request("PATCH", ROUTE, changes);

async function backToDefaults() {
  const question = "Put the odds, the narrator and the house rules back as they were at first?";
  if (await confirmFirst(question, "Put them back")) await request("DELETE", ROUTE, undefined);
}

/** @param {number} share */
function percent(share) {
  if (share === 0) return "never";
  return share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
}

/** @param {string} button @param {string} sound @param {Weights} weights */
function oddsRow(button, sound, weights) {
  const share = weights[sound] / Object.values(weights).reduce((sum, weight) => sum + weight);
  /** @param {string} sign @param {string} word @param {number | undefined} weight */
  const nudge = (sign, word, weight) => h("button.small", {
    "aria-label": `${capitalised(sound)} ${word} often`,
    disabled: weight === undefined,
    onclick: () => change({ weights: { [button]: { [sound]: weight } } }),
  }, sign);
  return h("li.odds", { style: { "--share": `${100 * share}%` } },
    art(sound),
    h("span.chance", capitalised(sound), " ", h("b", percent(share))),
    nudge("−", "less", WEIGHTS.filter((weight) => weight < weights[sound]).at(-1)),
    nudge("+", "more", WEIGHTS.find((weight) => weight > weights[sound])),
  );
}

/** @param {Settings} settings */
function oddsCard({ preset, weights }) {
  return h("section.card.stack.box-settings",
    h("h2", "The odds"),
    choice("Odds", PRESETS, preset, (/** @type {string} */ name) => change({ preset: name, weights: null })),
    h("p.hint", "Pick one, then change any sound. These odds are ours: the rulebook gives none."),
    Object.entries(BUTTONS).map(([button, { title, sounds }]) => [
      h("h3", title),
      h("ul.stack.odds-list", sounds.map((sound) => oddsRow(button, sound, weights[button]))),
    ]),
  );
}

/** @param {Settings} settings */
function rulesCard({ narrator, hat_repeats, laugh_hits_room }) {
  /** @param {string} question @param {string} name @param {unknown[][]} options @param {unknown} chosen */
  const asked = (question, name, options, chosen) => [
    h("h3", question),
    choice(question, options, chosen, (/** @type {unknown} */ value) => change({ [name]: value })),
  ];
  return h("section.card.stack.box-settings",
    asked("The narrator explains a sound", "narrator", NARRATORS, narrator),
    asked("The Hat calls", "hat_repeats", [[true, "Any house"], [false, "Each house once"]], hat_repeats),
    asked("The laugh sends back", "laugh_hits_room", [[false, "The presser"], [true, "The whole room"]], laugh_hits_room),
    h("p.hint", "A game that the referee is following keeps the laugh that it began with."),
  );
}

/** @param {{ settings_tag: string }} state */
export function settingsPage({ settings_tag }) {
  const answer = fetched(ROUTE, /** @type {any} */ (settings_tag), { keep: true });
  const { data } = answer;
  if (!data) return failure(answer) ?? h("p.card", { role: "status" }, "Asking the box…");
  return [
    rulesCard(data),
    oddsCard(data),
    h("button", { onclick: backToDefaults }, "Back to the defaults"),
    h("p.hint", "The pins and the loudest volume are set in the settings file, on the box’s card."),
  ];
}
