// The way onto the box's own Wi-Fi, for the page and for the label.

import { fetched } from "../api.js";
import { h } from "../dom.js";

/** @typedef {{ name: string, password: string, address: string }} Hotspot */

/** @param {Hotspot} hotspot */
export function hotspotDetails({ name, password, address }, lead = "Join") {
  /** @type {(term: string, value: string) => unknown} */
  const row = (term, value) => [h("dt", term), h("dd", h("code", value))];
  return h("div.hotspot",
    h("img", { src: "/api/wifi/hotspot.svg", alt: "A QR code that joins the box’s own Wi-Fi" }),
    h("dl", row(lead, name), row("Password", password), row("Then open", `http://${address}`)),
  );
}

export function hotspotOnLabel() {
  const hotspot = fetched("/api/wifi").data?.hotspot;
  return hotspot && hotspotDetails(hotspot, "Away from home, join");
}
