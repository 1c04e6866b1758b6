// The label that lets phones in, and the way to shut them all out.

import { failure, fetched, forget, post } from "../api.js";
import { confirmFirst } from "../confirm.js";
import { h } from "../dom.js";
import { hotspotOnLabel } from "./wifi-hotspot.js";

let hasShutOut = false;

async function shutOut() {
  const question = "Shut out every other phone? They will have to join again, and any printed label will stop working.";
  if (!(await confirmFirst(question, "Shut them out"))) return;
  await post("/api/link/new");
  forget("/api/link");
  hasShutOut = true;
  scrollTo(0, 0);
}

/** @param {string} link @param {string} qr */
function label(link, qr) {
  return h("figure.label",
    h("img", { src: qr, alt: "A QR code that lets a phone in" }),
    h("figcaption",
      h("b", "Hogwarts Unit"),
      h("p", "Scan this with a phone on the same Wi-Fi."),
      h("p", "Or open ", h("b", new URL(link).host), ", and hold Fluffy while you switch on."),
    ),
    hotspotOnLabel(),
  );
}

export function phonesPage() {
  const answer = fetched("/api/link");
  const { data } = answer;
  if (!data) return failure(answer) ?? h("p.card", { role: "status" }, "Asking the box…");
  if (data.links.length === 0) return h("p.card", "Only this computer can see the page, so there are no phones to look after.");
  return [
    h("section.card.stack",
      h("h2", "A label for the box"),
      h("div", { role: "status" }, hasShutOut && h("p.banner", "Other phones were shut out. Print the label again: it has changed.")),
      h("p", "Stick it underneath. Whoever can turn the box over can then join."),
      label(data.links[0], data.qr[0]),
      h("button.primary", { onclick: () => print() }, "Print the label"),
    ),
    h("section.card.stack",
      h("h2", "Other phones"),
      h("button", { onclick: shutOut }, "Shut out all other phones"),
    ),
  ];
}
