import { compare } from "./commitments.js";
import { config } from "./config.js";

document.getElementById(compare(config.hand, config.commitment, config.events))?.removeAttribute("hidden");
