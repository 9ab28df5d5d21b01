/**
 * The buttons that arrange the hand, in turn or out of it.
 * @import { ClimbingTable } from "../common/table.js"
 * @import { Arrangement } from "./arrangement.js"
 */
import { config } from "../../../kit/config.js";
import { button, element } from "../../../kit/dom.js";
import { toast } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, pgettext } from "../../../kit/words.js";
import { flushesIn } from "./readings.js";

export class Tools {
  /**
   * @param {ClimbingTable} table
   * @param {Arrangement} arrangement
   */
  constructor(table, arrangement) {
    this.table = table;
    this.selection = table.controls.selection;
    this.arrangement = arrangement;
    this.nextFlush = 0;
    this.buttons = {
      flush: button("button", pgettext("guandan", "Flush"), () => this.findFlush()),
      group: button("button", "", () => this.group()),
      reset: button("button", pgettext("guandan", "Reset"), () => this.reset()),
    };
    for (const [name, node] of Object.entries(this.buttons)) node.dataset.tool = name;
    this.buttons.flush.hidden = config.terms.hints === false;
    this.root = table.put("tools", element("div", "switches", ...Object.values(this.buttons)));
  }

  get raised() {
    return this.selection.held.map(({ slot }) => slot);
  }

  /** @private */
  get flushes() {
    const loose = this.arrangement.loose.map(({ face }) => face);
    return flushesIn(loose, this.table.state?.view?.level);
  }

  draw() {
    const { arrangement, buttons } = this;
    this.root.hidden = !this.selection.hand.length;
    buttons.flush.disabled = !this.flushes.length;
    buttons.reset.disabled = arrangement.loose.length === arrangement.cards.length;
    buttons.group.textContent = arrangement.isGroup(this.raised)
      ? pgettext("guandan", "Ungroup")
      : pgettext("guandan", "Group");
    this.table.stage.placed.forEach(({ node, zone, x, slot }, index, placed) => {
      const [isOwn, next] = [zone === "near-hand", placed[index + 1]];
      node.classList.toggle("covered", isOwn && next?.zone === zone && next.x === x);
      node.classList.toggle("grouped", isOwn && arrangement.groupOf(slot).length > 0);
    });
  }

  findFlush() {
    const { flushes } = this;
    if (flushes.length && !this.buttons.flush.hidden)
      this.selection.set(flushes[this.nextFlush++ % flushes.length]);
  }

  group() {
    if (!this.raised.length) return toast(_("Select the cards that you want to keep together."));
    this.arrangement.toggle(this.raised);
    this.rearrange();
  }

  reset() {
    this.arrangement.reset();
    this.rearrange();
  }

  /** @private */
  rearrange() {
    play("card");
    this.nextFlush = 0;
    this.selection.set([]);
    this.table.drawCards("travel");
  }
}
