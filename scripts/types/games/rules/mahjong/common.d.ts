// Generated from games.rules.mahjong.common.payloads by scripts/generate_types.py. Do not edit.

export type MeldView = {
  kind: Kind;
  tiles: (string | null)[];
};

export type Phase = "claim" | "deal" | "exchange" | "fishing" | "flowers" | "over" | "play" | "rob" | "void";

export type PlayerView = {
  tiles: (string | null)[];
  drawn: (string | null)[];
  melds: MeldView[];
  flowers: string[];
  declared: "heavenly" | "ready" | null;
};

export type Wait = {
  tile: string;
  unseen: number | null;
  fans: number;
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

/** With four seats, the players and the waits have more fields. */
export type SharedView = {
  phase: Phase;
  dealer: number;
  active: number;
  wall: number[];
  pool: string[];
  discarders: number[];
  offered: string | null;
  players: PlayerView[];
  waits: Wait[];
  ready_discards: Record<string, Wait[]>;
};

export type Choices = {
  actions: Record<string, any>[];
};

export type OwnTile = {
  tile: string;
};

export type OwnTiles = {
  tiles: string[];
};

export type DealEvent = {
  type: "deal";
  dealer: number;
  tiles?: string[];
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

export type WinEvent = {
  type: "win";
  seat: number;
  tile: string;
  self_drawn: boolean;
};

export type WallEmptyEvent = {
  type: "wall_empty";
};

export type CountedFan = {
  id: string;
  value: number;
  times: number;
};

export type TwoPlayerDetails = {
  winner: number | null;
  fans: CountedFan[];
  total: number;
  forfeit?: number;
};

export type Kind = "chow" | "concealed_kong" | "kong" | "pung";

export type Json = Record<string, any>;

export type Declared = "heavenly" | "ready";

export type Manner = "discard" | "robbing" | "self_draw";

export type Claim = "chow" | "kong" | "pung";

export type TurnEvent = ClaimEvent | ConcealedKongEvent | DrawEvent | SeatEvent | TileEvent | WallEmptyEvent;
