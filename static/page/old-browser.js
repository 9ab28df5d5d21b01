/**
 * Tells somebody whose browser is too old for the hall. Every page loads it, as ES5 that any browser can run.
 * It brings its own style, since the page's stylesheets may be beyond this browser too.
 */
(function () {
  var script = /** @type {HTMLElement} */ (document.getElementById("browser-check"));
  var needs = script.getAttribute("data-needs") || "";
  if ("HTMLDialogElement" in window && window.CSS && CSS.supports(needs)) return;

  var notice = document.createElement("div");
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "position:fixed;top:0;left:0;right:0;z-index:1000;padding:16px;" +
    "color:#22302c;background:#fbf5e6;border-bottom:3px solid #b83a28;font:17px/1.5 sans-serif";
  notice.appendChild(document.createElement("p")).textContent = script.getAttribute("data-message");

  var close = notice.appendChild(document.createElement("button"));
  close.textContent = script.getAttribute("data-close");
  close.style.cssText = "min-width:88px;min-height:44px;margin-top:8px;border:1px solid;border-radius:12px";
  close.onclick = function () {
    document.body.removeChild(notice);
  };
  document.body.appendChild(notice);
})();
