// Which part of a large drawing is in view. It follows the content until the viewer pans or zooms.

import { distance } from "./dom.js";
import { preventFling } from "./input.js";

/** @import { Box, Point } from "./types.js" */

const CLOSEST = 3;
const FARTHEST = 0.1;
const PAN_PIXELS = 6;

export class Camera {
  /** A unit of the drawing is `scale` pixels, and its origin is at `x`, `y` in the area. */
  view = { x: 0, y: 0, scale: 1 };
  isManual = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #isPanning = false;
  #area;
  #moved;

  /**
   * @param {HTMLElement} area
   * @param {(smoothly: boolean) => void} moved
   */
  constructor(area, moved) {
    this.#area = area;
    this.#moved = moved;
    area.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      if (event.isPrimary) this.#isPanning = false;
      this.#pointers.set(event.pointerId, this.#inArea([event.clientX, event.clientY]));
    });
    area.addEventListener("pointermove", (event) => this.#follow(event));
    preventFling(area, () => this.#isPanning);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      area.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    area.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const factor = Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400);
        this.zoom(factor, this.#inArea([event.clientX, event.clientY]), false);
      },
      { passive: false },
    );
  }

  /** @type {(point: number[]) => Point} */
  toArea([x, y]) {
    return [this.view.x + x * this.view.scale, this.view.y + y * this.view.scale];
  }

  /** @type {(onScreen: Point) => Point} */
  toDrawing(onScreen) {
    const [x, y] = this.#inArea(onScreen);
    return [(x - this.view.x) / this.view.scale, (y - this.view.y) / this.view.scale];
  }

  /** @type {(box: Box, margin: number) => boolean} */
  shows(box, margin) {
    const [[left, top], [right, bottom]] = [this.toArea(box), this.toArea(box.slice(2))];
    const { clientWidth, clientHeight } = this.#area;
    return Math.min(left, top, clientWidth - right, clientHeight - bottom) >= margin - 1;
  }

  /**
   * Centres the box, as large as leaves the margin, but at no more than the given scale.
   * @type {(box: Box, margin: number, largest: number) => void}
   */
  fit([left, top, right, bottom], margin, largest) {
    const { clientWidth: width, clientHeight: height } = this.#area;
    const fitting = Math.min(
      (width - 2 * margin) / (right - left),
      (height - 2 * margin) / (bottom - top),
    );
    const scale = Math.max(FARTHEST, Math.min(largest, fitting));
    this.view = {
      scale,
      x: (width - (left + right) * scale) / 2,
      y: (height - (top + bottom) * scale) / 2,
    };
  }

  /**
   * @param {number} factor
   * @param {number[]} about
   */
  zoom(factor, about = [this.#area.clientWidth / 2, this.#area.clientHeight / 2], smoothly = true) {
    const { x, y, scale } = this.view;
    const by = Math.max(FARTHEST, Math.min(CLOSEST, scale * factor)) / scale;
    this.view = {
      scale: scale * by,
      x: about[0] + (x - about[0]) * by,
      y: about[1] + (y - about[1]) * by,
    };
    this.isManual = true;
    this.#moved(smoothly);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const from = this.#pointers.get(event.pointerId);
    const to = this.#inArea([event.clientX, event.clientY]);
    if (!from || !event.buttons || (!this.#isPanning && distance(from, to) < PAN_PIXELS)) return;
    this.#isPanning = true;
    this.#area.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    if (other) return this.zoom(distance(to, other) / (distance(from, other) || 1), other, false);
    this.view = {
      ...this.view,
      x: this.view.x + to[0] - from[0],
      y: this.view.y + to[1] - from[1],
    };
    this.zoom(1, to, false);
  }

  /** @type {(onScreen: Point) => Point} */
  #inArea([x, y]) {
    const { left, top } = this.#area.getBoundingClientRect();
    return [x - left, y - top];
  }
}
