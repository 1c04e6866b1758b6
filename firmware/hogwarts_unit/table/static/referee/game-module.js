// Loads a game's own part of the page when it is first needed.

import { redraw } from "../dom.js";

const loaded = new Map();
const loading = new Map();

/** For use while drawing: {} at first, then { module } or { error } and a redraw. */
export function gameModule(name) {
  if (!loading.has(name)) loading.set(name, load(name).then(redraw));
  return loaded.get(name) ?? {};
}

/** Before a game's files are used: resolves false if the player goes back to one that is not saved. */
export async function saveWorkFirst(name) {
  gameModule(name);
  await loading.get(name);
  return gameModule(name).module?.saveWorkFirst?.() ?? true;
}

async function load(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${name}/style.css` });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);
  try {
    const [module] = await Promise.all([import(`../${name}/index.js`), styled]);
    loaded.set(name, { module });
  } catch (error) {
    console.error(error);
    loaded.set(name, { error: "This game did not load. Reload the page to try again." });
  }
}
