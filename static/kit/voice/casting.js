/** Which voice goes with which portrait. */

const WOMEN = new Set(["rat", "rabbit", "snake", "goat", "rooster", "pig"]);

/**
 * @param {string} avatar A seat's.
 * @returns {import("./types.js").Voice}
 */
export const voiceOf = (avatar) => (WOMEN.has(avatar) ? "woman" : "man");
