/**
 * The butler's panel. The hall draws each part; this sends the forms and places what comes back.
 * @import { ButlerFrame } from "@server/lobby/hall"
 * @typedef {Omit<ButlerFrame, "type">} News
 */
import { element } from "../kit/dom.js";
import { panel } from "../kit/panel.js";
import { fragment, styles } from "./fragments.js";

/** @param {string} url */
export async function load(url) {
  const page = new URLSearchParams({ page: location.pathname });
  const sheet = new URL("../css/butler.css", import.meta.url);
  const [markup] = await Promise.all([fragment(`${url}?${page}`), styles(sheet)]);
  document.body.append(markup);
  return new Panel(panel("butler"));
}

export class Panel {
  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    const part = (/** @type {string} */ name) =>
      /** @type {HTMLElement} */ (dialog.querySelector(`.butler-${name}`));
    this.dialog = dialog;
    this.scroller = part("scroll");
    this.log = part("log");
    this.error = part("error");
    this.asker = /** @type {HTMLFormElement} */ (part("ask"));
    /** @type {HTMLElement | null} A visitor has none. */
    this.desk = part("desk");
    /** One request at a time, so that answers come in the order of their questions. */
    this.queue = Promise.resolve();

    // The table listens for keys on the window.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("submit", (event) => this.submit(event));
    dialog.addEventListener("click", ({ target }) => {
      const choice = /** @type {Element} */ (target).closest("button");
      if (!choice?.dataset.topic) return;
      const { topic, text = "", hand = "" } = choice.dataset;
      this.inTurn(() => this.ask(choice.textContent || text, { topic, text, hand }));
    });
  }

  /** @param {News} news */
  open(news) {
    if (this.dialog.open) return;
    this.dialog.showModal();
    if (news.reminders) this.scroller.scrollTop = 0;
    this.hear(news);
  }

  /** @param {News} news */
  hear({ replies }) {
    const { desk } = this;
    if (!desk || !this.dialog.open) return;
    this.inTurn(async () => {
      for (const id of replies)
        this.say(await fragment(`${desk.dataset.tickets}${id}/`, new URLSearchParams()));
      await this.drawDesk();
    });
  }

  /**
   * @private
   * @param {() => Promise<void>} work
   */
  inTurn(work) {
    this.queue = this.queue.then(work).catch(({ message }) => {
      this.error.textContent = message;
      this.error.hidden = false;
    });
  }

  /**
   * A form that is refused keeps what was typed in it.
   * @private
   * @param {SubmitEvent} event
   */
  submit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form !== this.asker && !form.dataset.sent) return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    this.inTurn(() => this.send(form).finally(() => form.removeAttribute("aria-busy")));
  }

  /**
   * @private
   * @param {HTMLFormElement} form
   */
  async send(form) {
    const fields = new FormData(form);
    if (form === this.asker) {
      const text = String(fields.get("text"));
      await this.ask(text, { text });
      if (new FormData(form).get("text") === text) form.reset();
      return;
    }
    const said = await fragment(form.action, fields);
    if (form.dataset.sent === "go") (form.closest("details") ?? form).remove();
    this.say(said);
    await this.drawDesk();
  }

  /**
   * @private
   * @param {string} label
   * @param {Record<string, string>} fields
   */
  async ask(label, fields) {
    const raised = document.querySelectorAll('.stage [aria-pressed="true"][data-face]');
    const selected = [...raised].map((piece) => piece.getAttribute("data-face")).join(" ");
    const body = new URLSearchParams({ ...fields, selected, page: location.pathname });
    const answer = await fragment(this.asker.action, body);
    answer.prepend(element("p", "butler-asked", label));
    this.say(answer);
  }

  /**
   * A ticket that is already in the conversation moves to its end, with any draft.
   * @private
   * @param {DocumentFragment} said
   */
  say(said) {
    this.error.hidden = true;
    const first = said.firstElementChild;
    if (!first) return;
    const older = first.id ? document.getElementById(first.id) : null;
    const [draft, field] = [older?.querySelector("textarea"), first.querySelector("textarea")];
    const wasTyping = draft === document.activeElement;
    if (draft && field) field.value = draft.value;
    older?.remove();
    this.log.append(said);
    if (wasTyping) field?.focus({ preventScroll: true });
    // An answer is read from its start, and a ticket from its latest message.
    first.scrollIntoView({ block: first.id ? "end" : "start" });
  }

  /** @private */
  async drawDesk() {
    if (!this.desk) return;
    const fresh = await fragment(this.desk.dataset.url ?? "");
    fresh.querySelector("details")?.toggleAttribute("open", this.desk.querySelector("[open]") !== null);
    // Not every browser keeps the reader's place when something above it changes height.
    const [top, height] = [this.scroller.scrollTop, this.desk.offsetHeight];
    this.desk.replaceChildren(fresh);
    if (top) this.scroller.scrollTop = top + this.desk.offsetHeight - height;
  }
}
