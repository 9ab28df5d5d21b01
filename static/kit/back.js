/**
 * Makes the Back button act as in an app: it closes what is open before it leaves. Every page loads this.
 *
 * Chrome on Android does so for dialogs, but WeChat and an iPhone's swipe only walk the history. So a page
 * that has something to close takes a spare entry there, for Back to use up. An entry that is no longer needed
 * is stepped over later, as going back at once would cancel any navigation that closing a dialog had begun.
 */

/** The lobby's doors have entries of their own. */
const DIALOGS = "dialog[open]:not(.indoors)";
/** A frame's entries can lie above the page's, and then no `popstate` comes. */
const PATIENCE_MS = 500;

/** @type {(() => boolean)[]} */
const answers = [];
/** @type {Element[]} In the order in which they were opened. */
let dialogs = [];
let wasOnSpare = isOnSpare();
let shownAt = location.href;
/** @type {(() => void) | null} */
let depart = null;

/** @returns {boolean} */
function isOnSpare() {
  return history.state?.back === "spare";
}

/** Have the next Back stay on this page. Browsers honour this only after a touch. */
export function catchBack() {
  shownAt = location.href;
  if (isOnSpare() || depart) return;
  history.replaceState({ ...history.state, back: "page" }, "");
  history.pushState({ ...history.state, back: "spare" }, "");
  wasOnSpare = true;
}

/** @param {() => boolean} answer Asked when a caught Back finds no dialog. It says whether it did anything. */
export function onBack(answer) {
  answers.push(answer);
}

/**
 * Go on to another page and take this one out of the history, so that Back does not return to it.
 * @param {string} url
 */
export function leaveFor(url) {
  if (depart) return;
  if (!isOnSpare()) return location.replace(url);
  const timer = setTimeout(() => depart?.(), PATIENCE_MS);
  depart = () => {
    clearTimeout(timer);
    location.replace(url);
  };
  history.back();
}

function noteDialogs() {
  const open = [...document.querySelectorAll(DIALOGS)];
  const opened = open.filter((each) => !dialogs.includes(each));
  dialogs = [...dialogs.filter((each) => open.includes(each)), ...opened];
  if (opened.length) catchBack();
}

function closeTopDialog() {
  noteDialogs();
  const top = /** @type {HTMLDialogElement | undefined} */ (dialogs[dialogs.length - 1]);
  if (top?.dispatchEvent(new Event("cancel", { cancelable: true }))) top.close();
  return Boolean(top);
}

addEventListener("popstate", () => {
  const isCaught = wasOnSpare && history.state?.back === "page";
  wasOnSpare = isOnSpare();
  if (!isCaught) return;
  if (depart) return depart();
  if (!closeTopDialog() && !answers.some((answer) => answer())) return history.back();
  // A replay keeps its step in the address, which has moved on since the entry was taken.
  history.replaceState(history.state, "", shownAt);
  catchBack();
});
addEventListener("pageshow", () => {
  wasOnSpare = isOnSpare();
  depart = null;
});
new MutationObserver(noteDialogs).observe(document.body, { subtree: true, attributeFilter: ["open"] });
