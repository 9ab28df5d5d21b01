/**
 * @import { MoveChoices, View } from "@server/games/rules/board/xiangqi"
 * @import { GameScript } from "../../../kit/types.js"
 * @import { BoardScript } from "../common/types.js"
 */
import { pgettext } from "../../../kit/words.js";
import { accountOfMatch } from "../common/account.js";
import { mountMatch } from "../common/table.js";
import { opener, written } from "./names.js";
import { surface } from "./surface.js";

export { isUnplayed } from "../common/requests.js";
export { written } from "./names.js";

/** @type {BoardScript<View, MoveChoices>} */
const XIANGQI = {
  plan: { art: "xiangqi", columns: 9, rows: 10, firstRow: 0, margin: [0.08, 0.42], turns: true },
  sides: [
    { name: pgettext("side", "Red"), face: "K" },
    { name: pgettext("side", "Black"), face: "k" },
  ],
  sidesIn,
  opener,
  written,
  surface,
};

/**
 * In the order of moving.
 * @param {View} view
 * @returns {{name: string, face: string}[]}
 */
function sidesIn(view) {
  return opener(view) ? [...XIANGQI.sides].reverse() : XIANGQI.sides;
}

/** @type {GameScript["mount"]} */
export const mount = (board, kit) => mountMatch(XIANGQI, board, kit);

/** @type {GameScript["account"]} */
export const account = (view, result, seat) => accountOfMatch({ sides: sidesIn(view) }, view, result, seat);
