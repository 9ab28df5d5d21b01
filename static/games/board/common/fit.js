/**
 * Sizes a board to the screen, for the shared table.
 * @import { Grid } from "./grid.js"
 */

/** What the players, the bar and one line of the list need: above and below the board, or beside it. */
const UPRIGHT_REST = 200;
const SIDEWAYS_REST = 260;
const LARGEST_BOARD = 860;
/** A board of oblong cells stays on its feet if they are this tall. */
const COMFORTABLE_CELL = 40;

/**
 * Lay the table out whichever way gives the larger board.
 * @param {HTMLElement} board
 * @param {Grid} grid
 */
export function fit(board, grid) {
  const { columns, rows, margin, oblong } = grid.plan;
  const [across, down] = [columns + 2 * margin[0], rows + 2 * margin[1]];
  const sized = (/** @type {number} */ width, /** @type {number} */ height) => {
    const long = (width - 8) / across;
    const cell = Math.min(long / (oblong?.least ?? 1), Math.min(height - 8, LARGEST_BOARD) / down);
    return { cell, long: Math.min(long, cell * (oblong?.most ?? 1)) };
  };
  const { clientWidth: width, clientHeight: height } = board;
  // A page that shows less around the board says so.
  const rest = parseFloat(getComputedStyle(board).getPropertyValue("--upright-rest")) || UPRIGHT_REST;
  const upright = sized(width, height - rest);
  const standing = sized(width - SIDEWAYS_REST, height);
  const lying = sized(height, width - SIDEWAYS_REST);
  const liesDown = oblong && width > height && standing.cell < Math.min(COMFORTABLE_CELL, lying.cell);
  const sideways = liesDown ? lying : standing;
  const best = upright.cell >= sideways.cell ? upright : sideways;
  board.dataset.layout = best === upright ? "upright" : "sideways";
  grid.root.classList.toggle("lying", best === lying);
  for (const [name, size] of Object.entries(best))
    board.style.setProperty(`--${name}`, `${Math.floor(4 * size) / 4}px`);
}
