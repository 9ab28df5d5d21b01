/**
 * Guangdong mahjong's table and result sheet: the regional table, with its horses (买马).
 * @import { Kit } from "../../../kit/types.js"
 * @import { RegionalView } from "@server/games/rules/mahjong/common"
 */
import { _, listed, nameOf } from "../../../kit/words.js";
import { callName, origin, worth } from "../common/regional/shares.js";
import { wildSign } from "../common/regional/showing.js";
import { regional } from "../common/regional/table.js";
import { sideOf } from "../common/sides.js";
import { pointedAt } from "./horses.js";
import { tile } from "../common/tiles.js";

const times = (/** @type {number} */ value) => _("× %(value)s", { value });

const table = regional({
  unit: times,
  fanItem: ({ id, value }) => [nameOf(id), `× ${value}`],
  lotsName: () => _("Buying horses"),
  note: ({ options }) => (Number(options.horses) ? _("Horses: %(count)s", { count: options.horses }) : ""),
  sign,
  showing: horses,
  callName,
  worth,
  origin,
});
export const mount = table.mount;
export const account = table.account;

/**
 * The wilds, and the tile that was turned up for them.
 * @param {RegionalView} view
 */
function sign({ wilds, indicators }) {
  const shown = wildSign(wilds);
  if (!shown) return null;
  const turned = indicators.length ? _("Turned up: %(tile)s.", { tile: listed(indicators.map(nameOf)) }) : "";
  return { ...shown, label: _("Joker"), help: `${turned} ${shown.help}`.trim() };
}

/**
 * Each horse is captioned with the player that it points at.
 * @param {RegionalView} view
 * @param {Kit} kit
 */
function horses({ lots, dealer, players, winds }, kit) {
  if (!lots.length) return null;
  const names = { near: _("You"), right: _("Right player"), far: _("Player across"), left: _("Left player") };
  const tiles = lots.map(({ tile, seats }) => {
    const seat = pointedAt(tile, dealer, players.length);
    const caption = kit.seats.watching ? nameOf(winds[seat]) : names[sideOf(seat, kit.seat, players.length)];
    return { tile, isHit: seats.length > 0, caption };
  });
  const count = tiles.filter(({ isHit }) => isHit).length;
  const note = count ? _("Horses that hit: %(count)s", { count }) : _("No horse hits");
  return { title: _("Buying horses"), tiles, note };
}

/** @param {string} face */
export const drawTile = (face) => tile(face);
