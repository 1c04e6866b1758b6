// Every sound of the box: hear it, add a take, remove one, or go back to ours.

import { download, failure, request } from "../api.js";
import { confirmFirst } from "../confirm.js";
import { h } from "../dom.js";
import { art, BUTTONS } from "../sounds.js";
import { hearButton, latest, lengthOf, titleOf } from "./recordings-api.js";
import { longRecording } from "./recordings-pieces.js";
import { uploadButton, uploadStatus } from "./recordings-upload.js";

/** @import { Sound, Sounds, Take } from "./recordings-api.js" */

const ZIP_PATIENCE = [300]; // seconds
const GROUPS = {
  ...Object.fromEntries(Object.entries(BUTTONS).map(([button, { title }]) => [button, title])),
  unit: "The chime",
  beasts: "Magical Beasts",
  speech: "The narrator",
};

/** @param {{ sounds_changed: number }} state */
export function recordingsPage({ sounds_changed }) {
  const answer = latest("/api/sounds", sounds_changed);
  /** @type {Sounds | undefined} */
  const known = answer.data;
  return h("div.stack.recordings",
    failure(answer),
    known && [
      longRecording(known, sounds_changed),
      h("h2", "Or one sound at a time"),
      Object.entries(GROUPS).map(([folder, title]) => group(title, folder, known)),
      known.sounds.some(({ takes }) => takes.some((take) => !take.hidden)) &&
        h("button", { onclick: () => download("/api/sounds.zip", "my-sounds.zip", ZIP_PATIENCE) }, "Download your sounds"),
    ],
  );
}

/** @param {Sound} sound */
const isOwn = ({ takes }) => takes.some((take) => take.plays);

/**
 * @param {string} title
 * @param {string} folder
 * @param {Sounds} known
 */
function group(title, folder, { sounds, largest }) {
  const members = sounds.filter((sound) => sound.folder === folder);
  const own = members.filter(isOwn).length;
  return h("details.card",
    h("summary", h("h3", title), " ", own > 0 && h("span.badge", `${own} of ${members.length} yours`)),
    folder === "speech" && h("p.hint", "Say each line in your own voice, or your own language."),
    members.map((sound) => soundRow(sound, largest)),
  );
}

/**
 * @param {Sound} sound
 * @param {number} largest
 */
function soundRow(sound, largest) {
  const title = titleOf(sound);
  const path = `/api/sounds/${sound.name}`;
  const isResult = sound.folder in BUTTONS;
  const text = isResult && isOwn(sound) ? "Add a take" : "Replace";
  return h("section.stack.own-sound", { tabindex: -1, "data-sound": sound.name },
    h("div.row.name", isResult && art(sound.name), h("h4", title), h("span.badge", isOwn(sound) ? "Yours" : "Ours")),
    sound.takes.map((take, index) => takeRow(take, `take ${index + 1}`, title)),
    h("div.row",
      hearButton(sound.built_in, "Ours", `Hear ours: ${title}`),
      uploadButton({ path, text, label: `${text}: ${title}`, largest }),
      isOwn(sound) && h("button.small", { onclick: () => backToOurs(sound, path) }, "Back to ours"),
    ),
    uploadStatus(path, "Trimming it…"),
  );
}

/**
 * @param {Take} take
 * @param {string} name
 * @param {string} title
 */
function takeRow(take, name, title) {
  /** @type {(text: string, onclick: () => unknown) => unknown} */
  const action = (text, onclick) => h("button.small", { "aria-label": `${text} ${name}: ${title}`, onclick }, text);
  async function remove() {
    if (await confirmFirst(`Remove ${name}? It cannot be brought back.`, "Remove it")) await request("DELETE", take.audio);
  }
  return h("div.row.take", { key: take.audio },
    hearButton(take.audio, lengthOf(take), `Hear ${name}: ${title}`),
    h("p.hint", take.file ? `${take.file}, in your folder` : `Your ${name}`, !take.plays && [" ", h("strong", whyIdle(take))]),
    !take.file && action("Remove", remove),
    take.file && take.hidden && action("Use", () => request("PUT", take.audio)),
    take.file && !take.hidden && action("Set aside", () => request("DELETE", take.audio)),
  );
}

/** @param {Take} take */
function whyIdle({ hidden, file }) {
  if (!hidden) return "(replaced)";
  return file ? "(set aside)" : "(damaged)";
}

/**
 * @param {Sound} sound
 * @param {string} path
 */
async function backToOurs({ takes }, path) {
  const question = [
    "Go back to our sound?",
    takes.some(({ file }) => !file) && "The takes that you added here will be removed.",
    takes.some(({ file }) => file) && "The files in your folder stay, and are only set aside.",
  ];
  if (await confirmFirst(question.filter(Boolean).join(" "), "Use ours")) await request("DELETE", path);
}
