import { config, loadGame } from "./config.js";
import { byId } from "./dom.js";
import { resultSheet } from "./sheet.js";

void loadGame().then((game) =>
  byId("account").append(...resultSheet(game, config.view, config.result, config.seat)),
);
