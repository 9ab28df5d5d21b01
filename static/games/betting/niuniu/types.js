/**
 * The table kit's types, with Niu Niu's payloads put in.
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/betting/niuniu"
 * @import * as Kit from "../../../kit/types.js"
 *
 * @typedef {Kit.State<View, GameEvent, Choices, Details>} State
 * @typedef {Kit.Result<Details>} Result
 */

export {};
