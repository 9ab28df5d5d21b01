/** Prints the words of each pack, as the games declare them, for scripts/voice/packs.py. */
import { readdirSync } from "node:fs";

const root = new URL("../../static/", import.meta.url);
const games = readdirSync(root, { recursive: true }).filter((path) => /^games\b.*\bcalls\.js$/.test(path));

const packs = {};
for (const path of [...games.sort(), "kit/voice/phrases.js"]) {
  const { PACK, WORDS = [] } = await import(new URL(path, root));
  packs[PACK] = [...new Set([...(packs[PACK] ?? []), ...WORDS])];
}
console.log(JSON.stringify(packs));
