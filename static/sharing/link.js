/** The Copy and Share buttons of every `{% share_link %}`, also of those that join the page later. */

import { element } from "../kit/dom.js";
import { say } from "../page/remark.js";
import { isInWeChat } from "./wechat.js";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-shared]")) return history.back();
  const pressed = /** @type {HTMLElement | null} */ (target.closest("[data-copy-link], [data-share-link]"));
  if (!pressed) return;
  const box = /** @type {HTMLElement} */ (pressed.closest(".share-link"));
  const link = box.querySelector(".link")?.textContent ?? "";
  const { title = "", copied = "", toPaste = "", byHand = "" } = box.dataset;
  const copyWithTitle = () => say(copy(`${title}\n${link}`, pressed) ? toPaste : byHand);

  if (pressed.matches("[data-copy-link]")) say(copy(link, pressed) ? copied : byHand);
  else if (isInWeChat) {
    copy(link, pressed);
    pointToMenu(new URL(link), title);
  } else if (navigator.share) {
    navigator.share({ title, url: link }).catch(({ name }) => name === "AbortError" || copyWithTitle());
  } else copyWithTitle();
});

/**
 * Plain HTTP has no `navigator.clipboard`, and the older command works everywhere.
 * @param {string} text
 * @param {HTMLElement} pressed Nothing outside an open dialog can be selected, so the text goes beside it.
 */
function copy(text, pressed) {
  const field = Object.assign(element("textarea", "unseen"), { value: text, readOnly: true });
  pressed.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  pressed.focus();
  return isCopied;
}

/**
 * The middleware `ShareFromWeChat` reads the cookie.
 * @param {URL} link
 * @param {string} title
 */
function pointToMenu({ pathname, searchParams }, title) {
  document.cookie = `sharing=${encodeURIComponent(`${pathname} ${title}`)}; path=/; max-age=30; samesite=strict`;
  // Going to the very address that is shown would take this page out of the history.
  if (!location.search.includes("from=menu")) searchParams.set("from", "menu");
  location.assign(`${pathname}?${searchParams}`);
}
