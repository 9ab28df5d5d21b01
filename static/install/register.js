import "./offer.js";

// Plain HTTP has no service workers. A new language is a new address, which installs the worker afresh.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => {
    navigator.serviceWorker
      .register(`/service-worker.js?language=${document.documentElement.lang}`)
      .catch(() => {
        // A private window may refuse. The hall needs the worker only for its offline page and notifications.
      });
    renewPush().catch(() => {
      // The next page tries again.
    });
  });
}

/** Once a day and in a new language, as a browser may change its endpoint unannounced. */
async function renewPush() {
  const { lang, dataset } = document.documentElement;
  const renewed = localStorage.getItem("push");
  if (renewed && renewed !== `${lang} ${new Date().toDateString()}` && dataset.account)
    await (await import("../push/subscription.js")).renew();
}
