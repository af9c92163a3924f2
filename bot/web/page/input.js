// Arrow keys and dragging, for both games.

import { centreOf, cheapest, distance } from "./dom.js";

/** @import { Point } from "./types.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 8;

/**
 * Makes a group one stop for Tab, inside which the arrow keys go to the nearest item that way.
 * @param {HTMLElement} group
 * @param {string} selector
 */
export function arrowKeys(group, selector) {
  const items = () => /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
  /** @param {EventTarget | null | undefined} stop */
  const stopAt = (stop) => {
    for (const item of items()) item.tabIndex = item === stop ? 0 : -1;
  };
  group.addEventListener("focusin", ({ target }) => {
    if (/** @type {Element} */ (target).matches(selector)) stopAt(target);
  });
  group.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = centreOf(/** @type {Element} */ (event.target));
    const ahead = items().flatMap((item) => {
      const [toX, toY] = centreOf(item);
      const along = (toX - x) * arrow[0] + (toY - y) * arrow[1];
      // Of two equally near, up takes the left and down the right, so that each undoes the other.
      const aside = Math.abs((toX - x) * arrow[1] + (toY - y) * arrow[0] - 1);
      return along > 4 ? [{ item, cost: along + aside }] : [];
    });
    cheapest(ahead, ({ cost }) => cost)?.item.focus();
  });
  /** Returns the group's stop, after choosing one if it has none. */
  return () => {
    const stop = items().find((item) => item.getAttribute("tabindex") === "0") ?? items()[0];
    stopAt(stop);
    return stop;
  };
}

/**
 * Otherwise Chromium takes a quick drag for a fling, and swallows the tap that follows it.
 * @param {HTMLElement} area
 * @param {() => boolean} isDragging
 */
export function preventFling(area, isDragging) {
  area.addEventListener("touchmove", (event) => isDragging() && event.preventDefault());
}

/**
 * @typedef {object} Drag
 * @property {(at: Point) => void} move
 * @property {(at: Point | null) => void} drop The point is null if the drag was interrupted.
 */

/**
 * Calls `begin` once a press has moved far enough not to be a tap. It may decline the drag.
 * @param {HTMLElement} area
 * @param {(pressed: Element) => Drag | null} begin
 */
export function dragging(area, begin) {
  /** @type {{target: Element, at: Point, drag: Drag | null} | null} */
  let press = null;
  area.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const target = /** @type {Element} */ (event.target);
    press = { target, at: [event.clientX, event.clientY], drag: null };
  });
  area.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary || !event.buttons) return;
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    if (!press.drag && distance(at, press.at) > DRAG_PIXELS) {
      press.drag = begin(press.target);
      if (!press.drag) return;
      area.setPointerCapture(event.pointerId);
    }
    press.drag?.move(at);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!event.isPrimary) return;
    press?.drag?.drop(event.type === "pointerup" ? [event.clientX, event.clientY] : null);
    press = null;
  };
  preventFling(area, () => Boolean(press?.drag));
  area.addEventListener("pointerup", release);
  area.addEventListener("pointercancel", release);
}
