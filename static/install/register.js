// Plain HTTP has no service workers. A new language is a new address, which installs the worker afresh.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => {
    navigator.serviceWorker
      .register(`/service-worker.js?language=${document.documentElement.lang}`)
      .catch(() => {
        // A private window may refuse. The hall needs the worker only for its offline page.
      });
  });
}
