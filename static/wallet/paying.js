/** Opens WeChat's own payment sheet. Whatever it reports, only the server can say that an order is paid. */

/**
 * @typedef {object} Bridge What WeChat's app adds to a page, some time after it loads.
 * @property {(name: string, asked: object, then: (result: {err_msg?: string}) => void) => void} invoke
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const bridge = () => /** @type {{WeixinJSBridge?: Bridge}} */ (globalThis).WeixinJSBridge;

function pay() {
  bridge()?.invoke("getBrandWCPayRequest", JSON.parse(part("asked").textContent ?? ""), (result) => {
    if (/:(ok|cancel)$/.test(result.err_msg ?? "")) {
      // This page's address works once, so Back must not return to it.
      location.replace(/** @type {HTMLAnchorElement} */ (part("back")).href);
    } else {
      part("opening").hidden = true;
      part("failed").hidden = false;
    }
  });
}

if (bridge()) pay();
else document.addEventListener("WeixinJSBridgeReady", pay, { once: true });
