/** The playback controls of the replay page. */

import { byId } from "./dom.js";

const SPEEDS = [1, 2, 4, 0.5];
/** Safari refuses a page that rewrites its address more than three times a second. */
const ADDRESS_MS = 350;

/** A replay's buttons, scrubber, keys and address. It knows of steps, and nothing of games. */
export class Transport {
  /**
   * @param {number} last
   * @param {(step: number, isNext: boolean) => void} show
   * @param {(step: number) => number} lasts For how many milliseconds a step is shown at normal speed.
   */
  constructor(last, show, lasts) {
    this.last = last;
    this.show = show;
    this.lasts = lasts;
    this.step = -1;
    this.speed = 1;
    this.playing = false;
    this.timer = 0;
    this.addressTimer = 0;
    this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

    byId("back").addEventListener("click", () => this.seek(this.step - 1));
    byId("forward").addEventListener("click", () => this.seek(this.step + 1));
    byId("play").addEventListener("click", () => this.play(!this.playing));
    byId("speed").addEventListener("click", () => this.changeSpeed());
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    new ResizeObserver(([{ contentRect }]) =>
      this.scrubber.style.setProperty("--length", `${contentRect.height}px`),
    ).observe(/** @type {HTMLElement} */ (this.scrubber.parentElement));
    addEventListener("hashchange", () => this.seek(linkedStep() ?? this.step));
    // Caught on the way down, so that the game's own keys do not pick up cards.
    addEventListener("keydown", (event) => this.press(event), { capture: true });
  }

  /** A link to a step opens paused on it. */
  start() {
    const linked = linkedStep();
    this.seek(linked ?? 0);
    if (linked === null && this.last) this.play(true);
  }

  /** Gives the step that it has stopped at. */
  pause() {
    this.play(false);
    return this.step;
  }

  /**
   * @private
   * @param {number} step
   */
  seek(step) {
    this.playing = false;
    this.go(step);
  }

  /**
   * @private
   * @param {boolean} on
   */
  play(on) {
    this.playing = on;
    this.go(on && this.step === this.last ? 0 : this.step);
  }

  /** @private */
  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.go(this.step);
  }

  /**
   * @private
   * @param {number} wanted
   */
  go(wanted) {
    const [earlier, step] = [this.step, Math.min(Math.max(wanted, 0), this.last)];
    this.step = step;
    if (step === this.last) this.playing = false;
    if (step !== earlier) this.show(step, step === earlier + 1);
    clearTimeout(this.timer);
    if (this.playing) this.timer = setTimeout(() => this.go(step + 1), this.lasts(step) / this.speed);

    this.scrubber.value = String(step);
    byId("position").textContent = `${step}/${this.last}`;
    byId("rate").textContent = `${this.speed}×`;
    byId("play").setAttribute("aria-pressed", String(this.playing));
    byId("back").setAttribute("aria-disabled", String(step === 0));
    byId("forward").setAttribute("aria-disabled", String(step === this.last));
    this.addressTimer ||= setTimeout(() => {
      this.addressTimer = 0;
      history.replaceState(history.state, "", `#step=${this.step}`);
    }, ADDRESS_MS);
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  press(event) {
    event.stopPropagation();
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("select, dialog")) return;
    if (event.key === " " && target.closest("button")) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => this.seek(this.step - 1),
      ArrowRight: () => this.seek(this.step + 1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last),
      " ": () => this.play(!this.playing),
      s: () => this.changeSpeed(),
    };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  }
}

function linkedStep() {
  const found = /^#step=(\d+)/.exec(location.hash);
  return found && Number(found[1]);
}
