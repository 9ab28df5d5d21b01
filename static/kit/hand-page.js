/** The script of a finished hand's page: it draws the result sheet. */

import { config, loadGame } from "./config.js";
import { byId } from "./dom.js";
import { NO_SEAT, resultSheet } from "./sheet.js";

void loadGame().then((game) =>
  byId("account").append(
    ...resultSheet(game, config.view, config.result, config.is_own ? config.seat : NO_SEAT).parts,
  ),
);
