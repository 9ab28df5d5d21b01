/** On a club's standings: choosing a season shows it. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("period"));

form.addEventListener("change", () => form.submit());
// Back would otherwise show this season's table under the name of the next.
addEventListener("pageshow", () => form.reset());

export {};
