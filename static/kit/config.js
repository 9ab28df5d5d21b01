/** Reads the settings that the server put in the page, and loads the game's script. */

import { byId } from "./dom.js";

/** What the server put in the page for its script. */
export const config = /** @type {import("./types.js").Json} */ (JSON.parse(byId("config").textContent ?? ""));

/** @returns {Promise<import("./types.js").GameScript>} */
export const loadGame = () => import(config.script);
