// A tap often puts something new under the finger, such as a question's answer or a hand's cards.
// The second tap of a double tap was never meant for that, so it is dropped.

const FINGER_PX = 30;

/** @type {{ x: number, y: number, at: number, control: Element | null | undefined } | null} */
let first = null;

export const doubleTapMs = () => Number(getComputedStyle(document.documentElement).getPropertyValue("--settle-ms"));

/** @param {Element | null} element */
const controlOf = (element) => element?.closest("label") ?? element?.closest("button, a, summary");

/** @param {MouseEvent} event */
function isStray({ x, y, timeStamp }) {
  if (!first?.control || timeStamp - first.at >= doubleTapMs()) return false;
  const isSameSpot = Math.hypot(x - first.x, y - first.y) < FINGER_PX;
  return isSameSpot && controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

export function dropStrayTaps() {
  addEventListener("click", (event) => {
    if (event.detail === 0) return; // from a keyboard, or from the page itself
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { x: event.x, y: event.y, at: event.timeStamp, control: controlOf(/** @type {Element} */ (event.target)) };
    }
  }, { capture: true });
}
