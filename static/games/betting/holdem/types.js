/**
 * The table kit's types, with Hold'em's payloads put in.
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/betting/holdem"
 * @import * as Kit from "../../../kit/types.js"
 *
 * @typedef {Kit.State<View, GameEvent, Choices, Details>} State
 * @typedef {Kit.Result<Details>} Result
 * @typedef {Kit.Prompt<Choices>} Prompt
 */

export {};
