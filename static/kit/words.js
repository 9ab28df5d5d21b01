/** Translation, and the formatting of names and numbers, for every script. */

import { config } from "./config.js";

/** @type {{gettext: (message: string) => string, pgettext: (context: string, message: string) => string}} */
const catalogue = /** @type {any} */ (window).django;

/**
 * Translate a message, and fill in its `%(name)s` places.
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export function _(message, values = {}) {
  return catalogue.gettext(message).replace(/%\((\w+)\)s/g, (_match, name) => String(values[name]));
}

/**
 * For a word that two games translate differently.
 * @param {string} context
 * @param {string} message
 */
export const pgettext = (context, message) => catalogue.pgettext(context, message);

/**
 * The name of one of the game's tiles, cards or fans.
 * @param {string} id
 * @returns {string}
 */
export const nameOf = (id) => config.names[id] ?? id;

/** @param {string[]} words */
export const listed = (words) => words.join(_(", "));

/** @param {number} value */
export const grouped = (value) => value.toLocaleString("en");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : value < 0 ? "−" : "") + grouped(Math.abs(value));

/** @param {number} ms */
export function minutesAndSeconds(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @returns {Record<string, string>} What a bot is called at each level, from the weakest. */
export const botLevels = () => ({
  easy: _("Easy bot"),
  normal: _("Normal bot"),
  expert: _("Expert bot"),
  master: _("Master bot"),
});

/** @param {import("@server/games/tables/engine").Player} player */
export const playerName = (player) => (player.bot ? _("%(name)s (bot)", { name: player.name }) : player.name);
