/** Shows the picture of every `{% picture_button %}`, also of those that join the page later. */

import { sayOffline } from "../page/remark.js";
import { isInWeChat } from "./wechat.js";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-picture]");
  if (!(button instanceof HTMLElement) || button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const picture = JSON.parse(button.dataset.picture ?? "");
  const template = /** @type {HTMLTemplateElement} */ (button.nextElementSibling);
  try {
    const { draw } = await import("./drawing.js");
    show(template, await draw(picture, button.dataset.emblems ?? ""), `${picture.title}.png`);
  } catch {
    sayOffline();
  } finally {
    button.removeAttribute("aria-busy");
  }
});

/**
 * @param {HTMLTemplateElement} template
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 */
function show(template, canvas, name) {
  const dialog = /** @type {HTMLDialogElement} */ (
    document.importNode(template.content, true).firstElementChild
  );
  const image = /** @type {HTMLImageElement} */ (dialog.querySelector("img"));
  const save = /** @type {HTMLAnchorElement} */ (dialog.querySelector("[data-save]"));
  const send = /** @type {HTMLElement} */ (dialog.querySelector("[data-send]"));
  // WeChat saves an image that is pressed and held, but not a canvas, a blob: address or a download.
  const address = canvas.toDataURL("image/png");
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  const files = [new File([bytes], name, { type: "image/png" })];

  Object.assign(image, { src: address, width: canvas.width, height: canvas.height });
  Object.assign(save, { href: address, download: name, hidden: isInWeChat });
  send.hidden = isInWeChat || !navigator.canShare?.({ files });
  send.addEventListener("click", () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || save.click()),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // A table's panel closes by itself for a deal or a vote, which the picture must not hide either.
  template.closest("dialog")?.addEventListener("close", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
}
