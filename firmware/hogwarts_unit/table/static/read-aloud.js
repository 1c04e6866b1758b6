// Speaks for children who cannot read yet, with the browser's own voice. It is given no hidden card.

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";

const voice = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

let reading = Boolean(voice && recall("read-aloud"));

export const isReadingAloud = () => reading;

/**
 * What was still being read is dropped, so that the voice never falls behind the game.
 * @param {string[]} sentences
 */
export function readAloud(sentences) {
  if (!voice || !reading || sentences.length === 0) return;
  voice.cancel();
  // Some browsers' default voices send the words, names and all, to a server.
  const own = voice.getVoices().filter(({ localService, lang }) => localService && lang.startsWith("en"));
  const chosen = own.find((one) => one.default) ?? own.find(({ lang }) => lang === navigator.language) ?? own[0];
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    voice.speak(Object.assign(utterance, chosen ? { voice: chosen, lang: chosen.lang } : { lang: "en" }));
  }
}

/** @param {() => string[]} present what to say on being switched on */
export function readAloudButton(present) {
  function toggle() {
    reading = !reading;
    remember("read-aloud", reading);
    voice?.cancel();
    readAloud(present());
  }
  return voice && h("button.small.read-aloud", { "aria-pressed": reading, onclick: toggle }, "Read aloud");
}
