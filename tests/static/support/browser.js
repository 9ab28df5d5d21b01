/** The little of a browser that the scripts' logic needs. `npm test` loads this before each test file. */

const CONFIG = {
  names: { pair: "Pair", straight: "Straight", bomb: "Bomb", rocket: "Rocket" },
  terms: { tier: { cap: 4000 }, forfeit_percent: 50 },
};

/** Keeps what a script sets, and lays nothing out. */
class Element extends EventTarget {
  attributes = new Map();
  children = [];
  dataset = {};
  style = { setProperty() {} };
  classes = new Set();
  classList = {
    add: (name) => this.classes.add(name),
    remove: (name) => this.classes.delete(name),
    toggle: (name, on) => (on ? this.classes.add(name) : this.classes.delete(name)),
  };

  get textContent() {
    return this.children.map((child) => child.textContent ?? child).join("");
  }

  set textContent(text) {
    this.children = [text];
  }

  append = (...children) => this.children.push(...children);
  appendChild = (child) => (this.append(child), child);
  replaceChildren = (...children) => (this.children = children);
  contains = (other) => other === this;
  closest = () => null;
  remove = () => (this.isRemoved = true);
  focus = () => (document.activeElement = this);
  getAttribute = (name) => this.attributes.get(name) ?? null;
  setAttribute = (name, value) => this.attributes.set(name, value);
  removeAttribute = (name) => this.attributes.delete(name);
  toggleAttribute = (name, on) => (on ? this.setAttribute(name, "") : this.removeAttribute(name));
}

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
}

const events = new EventTarget();
const elements = new Map([["config", Object.assign(new Element(), { textContent: JSON.stringify(CONFIG) })]]);

const globals = {
  window: globalThis,
  Node: Element,
  Element,
  document: {
    documentElement: { dataset: { preferences: '{"voice":true,"effects":true,"vibration":true}' } },
    createElement: () => new Element(),
    getElementById: (id) => elements.get(id) ?? elements.set(id, new Element()).get(id),
  },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  matchMedia: () => ({ matches: false }),
  localStorage: storage(),
  sessionStorage: storage(),
  django: { gettext: (message) => message, pgettext: (_context, message) => message },
};
// Not by assignment, as newer versions of Node have storage of their own.
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

/** As if it had bubbled up to `listener` from any `target` among the fields. */
export function fire(listener, type, fields = {}) {
  const event = new Event(type);
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  listener.dispatchEvent(event);
}
