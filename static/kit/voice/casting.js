/** Which voice goes with which portrait. */

const WOMEN_PLAYERS = ["rat", "rabbit", "snake", "goat", "rooster", "pig", "plum", "orchid", "lotus"];
const WOMEN_BOTS = ["cat", "crane", "lantern", "goldfish", "tangerine"];
const WOMEN = new Set([...WOMEN_PLAYERS, ...WOMEN_BOTS]);

/**
 * @param {string} avatar A seat's.
 * @returns {import("./types.js").Voice}
 */
export const voiceOf = (avatar) => (WOMEN.has(avatar) ? "woman" : "man");
