/** The script of the "Verify this deal" page: it compares the commitment that this browser noted. */

import { compare } from "./commitments.js";
import { config } from "./config.js";

document.getElementById(compare(config.hand, config.commitment, config.events))?.removeAttribute("hidden");
