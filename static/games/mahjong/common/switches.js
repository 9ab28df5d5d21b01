/**
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Choices, SharedView } from "@server/games/rules/mahjong/common"
 */
import { button, element } from "../../../kit/dom.js";
import { isOn, turn } from "../../../kit/preferences.js";
import { _ } from "../../../kit/words.js";

const NO_CLAIMS = "bowang.noClaims";

/** Auto-win (自动和牌), and no claims (不吃碰杠), which lasts one hand and never passes up a win. */
export class Switches {
  /** @param {Kit} kit */
  constructor(kit) {
    this.kit = kit;
    /** @type {State<SharedView, any, Choices> | null} */
    this.state = null;
    /** The id of the hand in which claims are passed. */
    this.noClaimsIn = recall();
    this.autoWin = button("button quiet", _("Auto-win"), () => {
      turn("autoWin", !isOn("autoWin"));
      this.apply();
    });
    this.noClaims = button("button quiet", _("No claims"), () => {
      this.noClaimsIn = this.passesClaims ? "" : (this.state?.hand ?? "");
      remember(this.noClaimsIn);
      this.apply();
    });
    this.root = element("div", "switches", this.autoWin, this.noClaims);
  }

  /**
   * @param {State} state
   * @returns {boolean} Whether a switch has answered the prompt.
   */
  update(state) {
    this.state = state;
    return this.apply();
  }

  /** @private */
  get passesClaims() {
    return this.noClaimsIn === this.state?.hand;
  }

  /** @private */
  apply() {
    this.autoWin.setAttribute("aria-pressed", String(isOn("autoWin")));
    this.noClaims.setAttribute("aria-pressed", String(this.passesClaims));
    const legal = this.state?.prompt?.actions ?? [];
    const win = legal.find(({ type }) => type === "win");
    const pass = this.state?.view?.phase === "claim" && legal.find(({ type }) => type === "pass");
    const answer = win ? isOn("autoWin") && win : this.passesClaims && pass;
    if (!answer || this.kit.actions.autoplay) return false;
    this.kit.act(answer);
    return true;
  }
}

function recall() {
  try {
    return sessionStorage.getItem(NO_CLAIMS) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} hand */
function remember(hand) {
  try {
    sessionStorage.setItem(NO_CLAIMS, hand);
  } catch {
    // Where storage is blocked, the switch lasts as long as the page.
  }
}
