/** Plays clips one after another, and drops those whose moment has passed, so that they never pile up. */
export class Speech {
  /**
   * @param {() => AudioContext | null} listening Null while nothing may be heard.
   * @param {number} patience The milliseconds after which a clip is no longer worth starting.
   * @param {() => number} now
   */
  constructor(listening, patience, now = () => performance.now()) {
    this.listening = listening;
    this.patience = patience;
    this.now = now;
    /** Settles when all that was asked for has been said or dropped. */
    this.done = Promise.resolve();
  }

  /**
   * @param {(audio: AudioContext) => Promise<AudioBuffer>} load
   * @param {number} at When it happened.
   */
  say(load, at) {
    const inTime = () => (this.now() - at <= this.patience ? this.listening() : null);
    const speak = async () => {
      const audio = inTime();
      const buffer = audio && (await load(audio));
      if (!audio || !inTime()) return;
      const source = audio.createBufferSource();
      source.buffer = buffer;
      source.connect(audio.destination);
      await new Promise((ended) => {
        source.onended = ended;
        source.start();
      });
    };
    // One clip that cannot be had must not silence the rest.
    this.done = this.done.then(speak).catch(() => {});
  }
}
