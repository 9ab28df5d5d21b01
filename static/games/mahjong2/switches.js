/** @import { Json, Kit, State } from "../../kit/types.js" */
import { button, element } from "../../kit/dom.js";
import { isOn, turn } from "../../kit/preferences.js";
import { _ } from "../../kit/words.js";

/** Auto-win (自动和牌), and no claims (不吃碰杠), which lasts one hand and never passes up a win. */
export class Switches {
  /** @param {Kit} kit */
  constructor(kit) {
    this.kit = kit;
    /** @type {State | null} */
    this.state = null;
    this.buttons = Object.entries({ autoWin: _("Auto-win"), noClaims: _("No claims") }).map(
      ([name, label]) => {
        const node = button("button quiet", label, () => {
          turn(name, !isOn(name));
          this.apply();
        });
        return { name, node };
      },
    );
    this.root = element("div", "switches", ...this.buttons.map(({ node }) => node));
  }

  /**
   * @param {State} state
   * @returns {boolean} Whether a switch has answered the prompt.
   */
  update(state) {
    if (state.hand !== this.state?.hand) turn("noClaims", false);
    this.state = state;
    return this.apply();
  }

  /** @private */
  apply() {
    for (const { name, node } of this.buttons) node.setAttribute("aria-pressed", String(isOn(name)));
    /** @type {Json[]} */
    const legal = this.state?.prompt?.actions ?? [];
    const win = legal.find(({ type }) => type === "win");
    const pass = this.state?.view?.phase === "claim" && legal.find(({ type }) => type === "pass");
    const answer = win ? isOn("autoWin") && win : isOn("noClaims") && pass;
    if (!answer || this.kit.actions.autoplay) return false;
    this.kit.act(answer);
    return true;
  }
}
