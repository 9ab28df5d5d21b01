/** @import { View } from "@server/games/rules/board/xiangqi" */
import { _ } from "../../../kit/words.js";

const language = document.documentElement.lang.toLowerCase();
const inChinese = language.startsWith("zh");
const [SIMPLIFIED, TRADITIONAL] = ["帅将马车进后", "帥將馬車進後"];

/**
 * 炮二平五 for those who read Chinese, and C2.5 for the rest.
 * @param {View} view
 * @returns {string[]}
 */
export function written({ wxf, chinese }) {
  if (!inChinese) return wxf;
  if (language !== "zh-hant") return chinese;
  const converted = (/** @type {string} */ character) =>
    TRADITIONAL[SIMPLIFIED.indexOf(character)] ?? character;
  return chinese.map((move) => [...move].map(converted).join(""));
}

/**
 * 1 if the game began from a position with Black to move.
 * @param {View | null} view
 */
export const opener = (view) => Number(view?.start?.split(" ")[1] === "b");

/**
 * Each side numbers the files from its own right.
 * @param {boolean} isTurned
 */
export function fileNumbers(isTurned) {
  const [red, black] = [inChinese ? "一二三四五六七八九" : "123456789", "123456789"];
  const [near, far] = isTurned ? [black, red] : [red, black];
  return { top: [...far], bottom: [...near].reverse() };
}

/** @type {Record<string, string>} */
export const PIECES = {
  K: _("Red's general"),
  A: _("Red's advisor"),
  B: _("Red's elephant"),
  N: _("Red's horse"),
  R: _("Red's chariot"),
  C: _("Red's cannon"),
  P: _("Red's soldier"),
  k: _("Black's general"),
  a: _("Black's advisor"),
  b: _("Black's elephant"),
  n: _("Black's horse"),
  r: _("Black's chariot"),
  c: _("Black's cannon"),
  p: _("Black's soldier"),
};
