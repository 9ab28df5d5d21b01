/** Works the switches of a player's preferences, in a table's settings panel and on the account page. */

import { byId } from "./dom.js";
import { chosen, isUnsaved, turn, watchPreferences } from "./preferences.js";

const inputs = [...byId("switches").querySelectorAll("input")];

for (const input of inputs) {
  input.addEventListener("change", () =>
    turn(input.name, input.type === "radio" ? input.value : input.checked),
  );
}

watchPreferences(() => {
  for (const input of inputs)
    input.checked = chosen(input.name) === (input.type === "radio" ? input.value : true);
  byId("unsaved-preferences").hidden = !isUnsaved();
});

byId("no-wake-lock").hidden = "wakeLock" in navigator;
