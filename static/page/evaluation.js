/** Moves the cursor of the review's evaluation graph: by a tap or a drag on it, the slider or the arrows. */

const card = /** @type {HTMLElement} */ (document.getElementById("evaluation"));
const slider = () => card.querySelector("input");
const positions = () => [.../** @type {NodeListOf<HTMLAnchorElement>} */ (card.querySelectorAll("li a"))];

/** @param {number} index */
function show(index) {
  const [range, position] = [slider(), positions()[index]];
  if (!range || !position) return;
  const { ply, y } = position.dataset;
  range.valueAsNumber = index;
  range.setAttribute("aria-valuetext", position.textContent ?? "");
  card.querySelector(".cursor")?.setAttribute("d", `M${ply} -104V104`);
  card.querySelector(".dot")?.setAttribute("d", `M${ply} ${y}v0.01`);
  card.querySelector(".evaluation-reading")?.replaceChildren(...position.cloneNode(true).childNodes);
  card.querySelector(".evaluation-replay")?.setAttribute("href", position.href);
}

/** @param {number} by */
const step = (by) => show((slider()?.valueAsNumber ?? 0) + by);

/** @param {PointerEvent} event */
function point({ target, buttons, clientX }) {
  const graph = /** @type {Element} */ (target).closest(".evaluation-graph");
  if (!graph || !buttons) return;
  const { left, width } = graph.getBoundingClientRect();
  const plies = positions().map((position) => Number(position.dataset.ply));
  const distances = plies.map((ply) => Math.abs(ply - ((clientX - left) / width) * plies[plies.length - 1]));
  show(distances.indexOf(Math.min(...distances)));
}

card.addEventListener("pointerdown", point);
card.addEventListener("pointermove", point);
card.addEventListener("input", () => step(0));
card.addEventListener("htmx:afterSwap", () => step(0));
card.addEventListener("click", ({ target }) => {
  const by = /** @type {Element} */ (target).closest("[data-by]")?.getAttribute("data-by");
  if (by) step(Number(by));
});
for (const failure of ["htmx:sendError", "htmx:responseError"])
  card.addEventListener(failure, () => {
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll("[data-on-failure]")))
      part.hidden = part.dataset.onFailure === "hide";
  });
step(0);
