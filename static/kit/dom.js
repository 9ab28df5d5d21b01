/** Small helpers for making and finding elements, used by every script. */

/**
 * Text is only ever added as text, so nothing that a player typed becomes markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string | null | false)} children
 */
export function element(tag, classes = "", ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  node.append(...children.filter((child) => child !== null && child !== false));
  return node;
}

/**
 * @param {string} classes
 * @param {Node | string} label
 * @param {() => void} onPress
 */
export function button(classes, label, onPress) {
  const node = element("button", classes, label);
  node.type = "button";
  node.addEventListener("click", onPress);
  return node;
}

/**
 * Only if it differs, as a screen reader reads a live region again at every change.
 * @param {Element} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

/**
 * One picture from a sprite in static/art.
 * @param {string} file
 * @param {string | null} id Null for a blank.
 * @param {string} viewBox
 */
export function picture(file, id, viewBox) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  if (id) {
    const use = svg.appendChild(document.createElementNS(namespace, "use"));
    use.setAttribute("href", new URL(`../art/${file}#${id}`, import.meta.url).href);
  }
  return svg;
}

/** @param {string} name An avatar, or "bean". */
export function emblem(name) {
  const svg = picture("emblems.svg", name, "0 0 100 100");
  svg.classList.add("emblem");
  return svg;
}
