// Anything about the box that would otherwise leave the table wondering why nothing happens.

import { isRetrying } from "./api.js";
import { h } from "./dom.js";
import { wake } from "./live.js";
import { playHereSwitch } from "./table/speaker.js";

const LINKS = {
  "cut-off": ["Cut off from the box.", "Trying again… Its own buttons work without this page."],
  "locked-out": ["This page needs the table’s key.", "Reload the page to join again."],
};
const MODES = {
  menu: ["The box is in its settings menu.", "Hat: louder. Fluffy: quieter. Chess: narrator. Mirror: difficulty."],
  "wiring-test": ["The box is testing its wiring.", "Each button says its own name instead of playing."],
  joining: ["The box is adding a phone.", "It goes back to the game by itself."],
};

const banner = (kind, [title, advice]) => h("p.banner", { class: kind }, h("strong", title), " ", advice);

/** The cause is for a grown-up and may be long, so it is folded away. */
function faultBanner({ kind, message }) {
  const isSilent = kind === "speaker";
  return h("div.banner.warning.fault",
    h("details", h("summary", isSilent ? "The box has no sound. Why?" : "The box needs a grown-up."), message),
    isSilent && playHereSwitch("Play the sounds here instead"),
  );
}

function ofBox({ power, mode, fault }) {
  return [
    fault && faultBanner(fault),
    !power && banner("off", ["The box is switched off.", "Switch it on to use the buttons."]),
    mode in MODES && banner("mode", MODES[mode]),
  ];
}

function ofLink(link) {
  if (link in LINKS) return banner("warning", LINKS[link]);
  if (link !== "resting") return null;
  return h("div.banner.row.spread", "This tab is resting, as others are open.", h("button.small", { onclick: wake }, "Use this tab"));
}

export function banners({ link, state }) {
  return h("div.banners", { role: "status", class: link },
    ofLink(link) ?? [state && ofBox(state), isRetrying() && h("p.banner.retrying.waiting", "Waiting for the box…")],
  );
}
