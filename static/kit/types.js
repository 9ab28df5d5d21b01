/**
 * The frames of docs/reference/protocol.md, and what the kit and a game's script give each other.
 *
 * @typedef {Record<string, any>} Json
 * @typedef {{name: string, avatar: string, bot: boolean, level: string | null, fled: boolean}} Player
 * @typedef {Player & {user: number | null, ready: boolean, away: boolean, autoplay: boolean, sitting_out: boolean, left?: boolean, score: number, stack: number}} Seat
 * @typedef {{seats: number[], ms_left: number, ms: number}} Clock
 * @typedef {Json & {id: number, ms_left: number, default: Json}} Prompt
 *
 * @typedef {object} Result
 * @property {number[]} points
 * @property {number[] | null} beans
 * @property {number | null} base
 * @property {("cap" | "balance" | "others" | "forfeit" | null)[] | null} cuts
 * @property {(Player | null)[]} players
 * @property {Json} details
 * @property {boolean} void
 * @property {string | null} [void_reason]
 *
 * @typedef {object} Room
 * @property {number | null} host
 * @property {number | null} hands
 * @property {number} played
 * @property {string | null} card
 * @property {"finished" | "dissolved" | "idle" | "abandoned" | null} ending
 * @property {{agreed: number[], ms_left: number} | null} vote
 *
 * @typedef {object} State
 * @property {number} seq
 * @property {string | null} hand
 * @property {number | null} seat
 * @property {any} view
 * @property {Json[]} events
 * @property {Prompt | null} prompt
 * @property {Result | null} result
 * @property {number[]} playing The seats that are dealt into the open hand.
 * @property {number[]} [excused] Those of them whose part in it is over.
 * @property {(Seat | null)[]} seats
 * @property {Clock | null} clock
 * @property {Room | null} room
 * @property {boolean} [maintenance] The table is waiting for it to end.
 *
 * @typedef {object} Kit
 * @property {number} seat The viewer's.
 * @property {import("./seats.js").Seats} seats
 * @property {import("./actions.js").ActionBar} actions
 * @property {(action: Json) => void} act Answers the open prompt.
 * @property {(action: Json) => void} interject Acts in this hand without being asked.
 *
 * @typedef {object} Account A game's part of the result sheet.
 * @property {string} title
 * @property {(Node | null)[]} hands One for each seat.
 * @property {[string, string][]} items Each fan or multiplier, with its value.
 * @property {string[]} sums
 * @property {(import("./reckoning.js").Reckoning | null)[]} [reckonings] How the items make each seat's points.
 *
 * @typedef {object} GameScript
 * @property {(board: HTMLElement, kit: Kit) => (state: State) => void} mount Returns what draws a state.
 * @property {(view: any, result: Result, seat: number) => Account} account
 * @property {(view: any) => boolean} [isUnplayed] Whether leaving now would void the hand.
 */

export {};
