/** Holds back the browser's own banner about installing, which could cover a hand, and offers it in the lobby. */

const DECLINED = "bowang.install-declined";
const offer = document.getElementById("install-offer");
/** @type {(Event & {prompt(): Promise<unknown>}) | null} It can be used once. */
let invitation = null;

function wasDeclined() {
  try {
    return localStorage.getItem(DECLINED) !== null;
  } catch {
    return false;
  }
}

function withdraw() {
  invitation = null;
  offer?.setAttribute("hidden", "");
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = /** @type {typeof invitation} */ (event);
  offer?.toggleAttribute("hidden", wasDeclined());
});
addEventListener("appinstalled", withdraw);

document.getElementById("install")?.addEventListener("click", () => {
  void invitation?.prompt();
  withdraw();
});
document.getElementById("decline-install")?.addEventListener("click", () => {
  withdraw();
  try {
    localStorage.setItem(DECLINED, "");
  } catch {
    // It is offered again at the next visit.
  }
});
