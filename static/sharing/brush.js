/**
 * A canvas that writes and paints in the hall's typefaces and colours, for `drawing.js`.
 *
 * @typedef {object} Lettering
 * @property {number} size
 * @property {string} colour A token of base.css.
 * @property {number} [width] Text that is wider shrinks by up to a quarter, and is then cut.
 * @property {CanvasTextAlign} [align]
 * @property {"sans" | "kai"} [face]
 * @property {number} [weight]
 */
import { cut } from "./fitting.js";

export const WIDTH = 540;
const SCALE = 2;
const WIDEST_TEXT = 440;

/** The `y` of a text or an emblem is its middle. */
export class Brush {
  /**
   * @param {number} height
   * @param {Map<string, HTMLImageElement>} emblems
   */
  constructor(height, emblems) {
    this.height = height;
    this.emblems = emblems;
    this.tokens = getComputedStyle(document.documentElement);
    this.canvas = Object.assign(document.createElement("canvas"), {
      width: WIDTH * SCALE,
      height: height * SCALE,
      // Chooses between the simplified and the traditional shapes of a character.
      lang: document.documentElement.lang,
    });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.context.scale(SCALE, SCALE);
  }

  /** @type {(x: number, y: number, width: number, height: number, radius: number, colour: string, opacity?: number) => void} */
  box(x, y, width, height, radius, colour, opacity = 1) {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    // Safari 15 has no roundRect.
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    Object.assign(context, { fillStyle: this.token(colour), globalAlpha: opacity }).fill();
    context.globalAlpha = 1;
  }

  /** @type {(points: number[], colour: string, lineWidth: number) => void} Points are x, y, x, y and so on. */
  stroke(points, colour, lineWidth) {
    const { context } = this;
    context.beginPath();
    for (let index = 0; index < points.length; index += 2) context.lineTo(points[index], points[index + 1]);
    Object.assign(context, { strokeStyle: this.token(colour), lineWidth, lineCap: "square" }).stroke();
  }

  /** @type {(name: string, x: number, y: number, size: number) => void} */
  emblem(name, x, y, size) {
    this.context.drawImage(
      /** @type {HTMLImageElement} */ (this.emblems.get(name)),
      x,
      y - size / 2,
      size,
      size,
    );
  }

  /** @type {(text: string, lettering: Lettering) => number} */
  measure(text, { size, face = "sans", weight = 400 }) {
    this.context.font = `${weight} ${size}px ${this.token(face)}`;
    return this.context.measureText(text).width;
  }

  /** @type {(text: string, x: number, y: number, lettering: Lettering) => number} Returns its width. */
  write(text, x, y, lettering) {
    const { width = WIDEST_TEXT, align = "center", colour } = lettering;
    const smallest = { ...lettering, size: lettering.size * 0.75 };
    const kept = cut(text, (part) => this.measure(part, smallest) <= width);
    const size = lettering.size * Math.min(1, width / this.measure(kept, lettering));
    const written = this.measure(kept, { ...lettering, size });
    // Browsers disagree on where the middle of a line is, but not on its baseline.
    Object.assign(this.context, { fillStyle: this.token(colour), textAlign: align });
    this.context.fillText(kept, x, y + size * 0.36);
    return written;
  }

  /**
   * @private
   * @param {string} name
   */
  token(name) {
    return this.tokens.getPropertyValue(`--${name}`).trim();
  }
}

/**
 * @param {string} sprite
 * @param {string[]} names
 * @returns {Promise<Map<string, HTMLImageElement>>}
 */
export async function loadEmblems(sprite, names) {
  const all = new DOMParser().parseFromString(await (await fetch(sprite)).text(), "image/svg+xml");
  const loading = [...new Set(names)].map(async (name) => {
    const shapes = all.getElementById(name)?.outerHTML ?? "";
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${shapes}</svg>`;
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    return /** @type {const} */ ([name, image]);
  });
  return new Map(await Promise.all(loading));
}
