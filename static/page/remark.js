/** A passing remark at the top of any page. */

const REMARK_MS = 5000;

const remark = Object.assign(document.createElement("p"), { className: "passing-remark" });
remark.setAttribute("role", "status");
let timer = 0;

/** @param {string} text */
export function say(text) {
  if (remark.textContent !== text) remark.textContent = text;
  // An open dialog is above everything outside it.
  const place = document.querySelector("dialog[open]") ?? document.body;
  if (remark.parentNode !== place) place.append(remark);
  clearTimeout(timer);
  timer = setTimeout(() => remark.remove(), REMARK_MS);
}

export function sayOffline() {
  say(document.documentElement.dataset.offline ?? "");
}
