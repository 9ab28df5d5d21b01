/** The sign that a result sheet goes on below what is in sight. `ResultOverlay` mounts it. */
import { button } from "./dom.js";
import { prefersStillness } from "./preferences.js";
import { _ } from "./words.js";

/** Less than this is only padding. */
const HIDDEN_PX = 6;
/** Of the height in sight, so that the line at the edge can still be read. */
const PAGE = 0.8;

/**
 * Phones draw no scroll bar until a finger moves.
 * @param {HTMLElement} scroller
 * @returns {() => void} To call when its content has changed.
 */
export function mountMoreBelow(scroller) {
  const sign = button("more-below", _("More below ↓"), () =>
    scroller.scrollBy({
      top: scroller.clientHeight * PAGE,
      behavior: prefersStillness() ? "auto" : "smooth",
    }),
  );
  sign.hidden = true;
  scroller.after(sign);

  function update() {
    const { scrollHeight, scrollTop, clientHeight, offsetTop } = scroller;
    sign.hidden = scrollHeight - scrollTop - clientHeight < HIDDEN_PX;
    sign.style.top = `${offsetTop + clientHeight}px`;
    // Without a tab stop, a keyboard could not scroll back up.
    if (scrollHeight > clientHeight) scroller.tabIndex = 0;
    else scroller.removeAttribute("tabindex");
  }

  scroller.addEventListener("scroll", update, { passive: true });
  new ResizeObserver(update).observe(scroller);
  return update;
}
