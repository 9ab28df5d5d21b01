/**
 * Marks a move that the server has not confirmed yet, and keeps the table from showing one move while another is sent.
 * @import { Letter, Outbox } from "./outbox.js"
 */
import { byId } from "./dom.js";
import { toast } from "./notices.js";
import { _, listed } from "./words.js";

/** On a good connection an answer comes sooner than this, and nothing is shown. */
const PATIENCE_MS = 600;
const MOVES = ["act", "interject"];

export class OnItsWay {
  /**
   * @param {Outbox} outbox
   * @param {(type: string) => void} dropped Told of each frame that will never be sent.
   */
  constructor(outbox, dropped) {
    this.outbox = outbox;
    /** @type {WeakMap<Letter, {name: string, pressed: Element | null, nodes: Element[], lateAt: number}>} */
    this.notes = new WeakMap();
    /** @type {Event | null} */
    this.click = null;
    this.timer = 0;

    outbox.changed = (letters) => {
      const names = letters.flatMap((letter) => this.notes.get(letter)?.name || []);
      if (names.length) toast(_("Not sent: %(what)s", { what: listed(names) }));
      for (const { frame } of letters) dropped(frame.type);
      this.show();
    };
    byId("unsend").addEventListener("click", () => outbox.withdraw());
    for (const type of ["pointerdown", "keydown", "click"])
      addEventListener(type, (event) => this.press(event), true);
  }

  /**
   * Touching the table calls back a move that has not gone. One that has gone may be played, so it stays as it is.
   * @private
   * @param {Event} event
   */
  press(event) {
    if (event.type === "click") this.click = event;
    const { target } = event;
    if (!(target instanceof Element)) return;
    const isBuyIn = event.type !== "click" && target.closest("#buy-in, #buy-in-cancel, #wishes, .top-up");
    if (isBuyIn) this.outbox.withdraw(["ready"]);
    if (!isPlay(event, target)) return;
    const move = this.outbox.letters.get("act");
    const isSecondTap = move && event.type !== "keydown" && this.notes.get(move)?.pressed?.contains(target);
    if (move?.hasGone || isSecondTap) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (!target.closest("[aria-disabled=true]")) this.outbox.withdraw(MOVES);
  }

  /** @private */
  show() {
    const letters = [...this.outbox.letters.values()];
    const notes = letters.map((letter) => this.notes.get(letter) ?? this.note(letter));
    const now = performance.now();
    const late = notes.filter(({ name, lateAt }) => name && lateAt <= now);
    const marked = late.flatMap(({ nodes }) => nodes);
    for (const node of [...document.querySelectorAll("[data-on-its-way]"), ...marked])
      node.toggleAttribute("data-on-its-way", marked.includes(node));
    byId("on-its-way").hidden = !late.length;
    const words = late.length
      ? _("On its way: %(what)s", { what: listed(late.map(({ name }) => name)) })
      : "";
    if (byId("on-its-way-what").textContent !== words) byId("on-its-way-what").textContent = words;
    byId("unsend").hidden = letters.every(({ hasGone }) => hasGone);
    clearTimeout(this.timer);
    if (notes.some(({ lateAt }) => lateAt > now)) this.timer = setTimeout(() => this.show(), PATIENCE_MS / 4);
  }

  /**
   * A frame is known to the player by the control that they pressed and the pieces that they chose.
   * @private
   * @param {Letter} letter
   */
  note(letter) {
    const { frame } = letter;
    const { type } = frame;
    const target = this.click?.eventPhase ? this.click.target : null;
    const pressed = target instanceof Element ? target.closest("button, [role=button]") : null;
    const faces = Object.values("action" in frame ? frame.action : {}).flat();
    const raised = [...byId("board").querySelectorAll("[aria-pressed=true]:not(.button)")];
    const chosen = raised.filter((node) => {
      const face = node.getAttribute("data-face");
      return type === "act" && (!face || faces.includes(face));
    });
    const words = [pressed, ...chosen].flatMap((node) => {
      const isNamed = node?.matches(node === pressed && !chosen.includes(node) ? ".button" : ".piece");
      return isNamed ? (node?.getAttribute("aria-label") ?? node?.textContent ?? "").trim() : [];
    });
    const plain = type === "autoplay" && !frame.on ? _("Stop autoplay") : [...new Set(words)].join(" ");
    const note = {
      name: plain || (MOVES.includes(type) ? _("your move") : ""),
      pressed,
      nodes: pressed ? [pressed, ...chosen] : chosen,
      lateAt: letter.hasGone ? performance.now() + PATIENCE_MS : 0,
    };
    this.notes.set(letter, note);
    return note;
  }
}

/**
 * Whether a press may change the move that the table shows. Games listen for keys on the whole page.
 * @param {Event} event
 * @param {Element} target
 */
function isPlay(event, target) {
  const isOnTable = Boolean(target.closest("#board")) && !target.closest(".plate");
  if (!(event instanceof KeyboardEvent)) return isOnTable;
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  if (key === "Enter" || key === " ") return isOnTable || target === document.body;
  return key.length === 1 || key.startsWith("Arrow") || ["Escape", "Backspace", "Delete"].includes(key);
}
