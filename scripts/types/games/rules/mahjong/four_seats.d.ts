// Generated from games.rules.mahjong.four_seats.payloads by scripts/generate_types.py. Do not edit.

export type CountedFan = {
  id: string;
  value: number;
  times: number;
};

export type DealEvent = {
  type: "deal";
  dealer: number;
  tiles?: string[];
};

export type OwnTiles = {
  tiles: string[];
};

export type PlayerView = {
  tiles: (string | null)[];
  drawn: (string | null)[];
  melds: MeldView[];
  flowers: string[];
  declared: "heavenly" | "ready" | null;
};

export type TableView = {
  phase: Phase;
  dealer: number;
  active: number;
  wall: number[];
  pool: string[];
  discarders: number[];
  offered: string | null;
};

export type Wait = {
  tile: string;
  unseen: number | null;
  fans: number;
};

export type WinEvent = {
  type: "win";
  seat: number;
  tile: string;
  self_drawn: boolean;
};

export type WonView = {
  order: number;
  by: "discard" | "robbing" | "self_draw";
  source: number | null;
};

export type FourSeatPlayer = {
  tiles: (string | null)[];
  drawn: (string | null)[];
  melds: MeldView[];
  flowers: string[];
  declared: "heavenly" | "ready" | null;
  won: WonView | null;
};

export type WaitWorth = {
  fans: number;
  drawn?: number;
};

export type FourSeatWait = {
  tile: string;
  unseen: number | null;
  fans: number;
  drawn?: number;
};

/** Why a complete hand may not win. */
export type Objection = {
  reason: "cheap" | "passed";
  fans: number;
};

export type FourSeatView = {
  phase: Phase;
  dealer: number;
  active: number;
  wall: number[];
  pool: string[];
  discarders: number[];
  offered: string | null;
  players: FourSeatPlayer[];
  waits: FourSeatWait[];
  ready_discards: Record<string, FourSeatWait[]>;
  options: Record<string, string>;
  taken: string[];
  points: number[];
  answer: Record<string, any> | null;
  objection: Objection | null;
};

export type PaymentView = {
  reason: "add_kong" | "concealed_kong" | "kong" | "base" | "blossom" | "fled" | "not_ready" | "pig" | "refund" | "transfer" | "discard" | "robbing" | "self_draw";
  payer: number;
  payee: number;
  points: number;
};

export type PayEvent = {
  reason: "add_kong" | "concealed_kong" | "kong" | "base" | "blossom" | "fled" | "not_ready" | "pig" | "refund" | "transfer" | "discard" | "robbing" | "self_draw";
  payer: number;
  payee: number;
  points: number;
  type: "pay";
};

export type FourSeatWinEvent = {
  type: "win";
  seat: number;
  tile: string;
  self_drawn: boolean;
  by: "discard" | "robbing" | "self_draw";
};

/** Only the seat that has answered is told. */
export type ChosenEvent = {
  type: "chosen";
};

export type ScoredHand = {
  fans: CountedFan[];
  total: number;
};

export type ScoredWin = {
  fans: CountedFan[];
  total: number;
  seat: number;
  by: "discard" | "robbing" | "self_draw";
  source: number | null;
};

export type FourSeatDetails = {
  wins: ScoredWin[];
  payments: PaymentView[];
};

export type SeatEvent = {
  type: "declare" | "start";
  seat: number;
};

export type DrawEvent = {
  type: "draw";
  seat: number;
  replacement: boolean;
  tile?: string;
};

export type TileEvent = {
  type: "add_kong" | "discard" | "flower";
  seat: number;
  tile: string;
};

export type ClaimEvent = {
  type: "chow" | "kong" | "pung";
  seat: number;
  tiles: string[];
};

export type ConcealedKongEvent = {
  type: "concealed_kong";
  seat: number;
  tiles?: string[];
};

export type WallEmptyEvent = {
  type: "wall_empty";
};

export type MeldView = {
  kind: Kind;
  tiles: (string | null)[];
};

export type Phase = "claim" | "deal" | "exchange" | "fishing" | "flowers" | "over" | "play" | "rob" | "void";

export type Kind = "chow" | "concealed_kong" | "kong" | "pung";

export type Json = Record<string, any>;

export type Manner = "discard" | "robbing" | "self_draw";

export type TurnEvent = ClaimEvent | ConcealedKongEvent | DrawEvent | SeatEvent | TileEvent | WallEmptyEvent;

export type Reason = "add_kong" | "concealed_kong" | "kong" | "base" | "blossom" | "fled" | "not_ready" | "pig" | "refund" | "transfer" | "discard" | "robbing" | "self_draw";

export type PublicEvent = ClaimEvent | ConcealedKongEvent | DealEvent | DrawEvent | FourSeatWinEvent | PayEvent | SeatEvent | TileEvent | WallEmptyEvent;

export type FourSeatEvent = ChosenEvent | ClaimEvent | ConcealedKongEvent | DealEvent | DrawEvent | FourSeatWinEvent | PayEvent | SeatEvent | TileEvent | WallEmptyEvent;
