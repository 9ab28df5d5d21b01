/** Switches that this browser remembers. Where storage is blocked, they last as long as the page. */

/** @type {Map<string, boolean>} */
const current = new Map();
const ON_AT_FIRST = ["voice", "effects", "vibration"];

/** @param {string} name */
export function isOn(name) {
  const usual = ON_AT_FIRST.includes(name);
  try {
    return current.get(name) ?? (localStorage.getItem(`bowang.${name}`) ?? String(usual)) === "true";
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export function turn(name, on) {
  current.set(name, on);
  try {
    localStorage.setItem(`bowang.${name}`, String(on));
  } catch {
    // `current` has it.
  }
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => stillness.matches;
