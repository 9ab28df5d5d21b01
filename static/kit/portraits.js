/**
 * Makes the seats' portraits open a player's card, on both table pages.
 * @import { Seats } from "./seats.js"
 * @import { State } from "./types.js"
 */
import { button } from "./dom.js";
import { toast } from "./notices.js";
import { _ } from "./words.js";

/**
 * A tap on a player's portrait opens their card, which is loaded only then.
 * @param {Seats} seats
 * @returns {(state: State) => void}
 */
export function mountPortraits(seats) {
  let playing = false;

  /** @param {number} index */
  async function open(index) {
    const seat = seats.seats[index];
    const card = await import("./player-card.js").catch(() => null);
    if (!card) toast(_("Not connected. Please try again."));
    else if (seat) card.showCard(seat, playing);
  }

  const buttons = seats.plates.map(({ portrait }, index) =>
    portrait.appendChild(button("show-player", "", () => open(index))),
  );
  for (const node of buttons) node.hidden = true;

  return (state) => {
    playing = state.seat !== null && state.playing.includes(state.seat);
    state.seats.forEach((seat, index) => {
      buttons[index].hidden = !seat?.user;
      buttons[index].setAttribute("aria-label", _("About %(name)s", { name: seat?.name ?? "" }));
    });
  };
}
