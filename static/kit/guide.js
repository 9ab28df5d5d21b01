/** Remembers which lessons a guided table has shown, for the advice card. */

const KEY = "bowang.guide";

/** How far a guided table has got, kept through a reload. Where storage is blocked, only for this page. */
export class Guide {
  /** @param {string} table */
  constructor(table) {
    /** @type {{table: string, isOn: boolean, taughtAt: Record<string, number>}} */
    this.kept = { table, isOn: true, taughtAt: {} };
    try {
      const earlier = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (earlier?.table === table) this.kept = earlier;
    } catch {
      // It starts afresh.
    }
  }

  get isOn() {
    return this.kept.isOn;
  }

  /** @param {boolean} on */
  turn(on) {
    this.kept.isOn = on;
    this.save();
  }

  /**
   * A lesson belongs to the prompt at which it first came up.
   * @param {string} lesson
   * @param {number} prompt
   */
  teaches(lesson, prompt) {
    this.kept.taughtAt[lesson] ??= prompt;
    this.save();
    return this.kept.taughtAt[lesson] === prompt;
  }

  /** @private */
  save() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this.kept));
    } catch {
      // `kept` has it.
    }
  }
}
