/**
 * @import { MoveChoices, View } from "@server/games/rules/board/gomoku"
 * @import { GameScript } from "../../../kit/types.js"
 * @import { BoardScript } from "../common/types.js"
 */
import { pgettext } from "../../../kit/words.js";
import { accountOfMatch } from "../common/account.js";
import { mountMatch } from "../common/table.js";
import { surface } from "./surface.js";

export { isUnplayed } from "../common/requests.js";

/** @type {BoardScript<View, MoveChoices>} */
const GOMOKU = {
  plan: { art: "gomoku", columns: 15, rows: 15, firstRow: 1, margin: [0.42, 0.56], turns: false },
  sides: [
    { name: pgettext("side", "Black"), face: "x" },
    { name: pgettext("side", "White"), face: "o" },
  ],
  written: ({ moves }) => moves.map((move) => move.toUpperCase()),
  surface,
};

export const written = GOMOKU.written;

/** @type {GameScript["mount"]} */
export const mount = (board, kit) => mountMatch(GOMOKU, board, kit);

/** @type {GameScript["account"]} */
export const account = (view, result, seat) => accountOfMatch(GOMOKU, view, result, seat);
