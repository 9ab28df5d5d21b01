// Generated from games.rules.betting.niuniu.payloads by scripts/generate_types.py. Do not edit.

export type Phase = "bet" | "bid" | "compare" | "draw" | "fifth" | "over" | "show";

export type Holding = {
  kind: string;
  multiplier: number;
  groups: string[][];
};

export type PlayerView = {
  cards: (string | null)[];
  hand: Holding | null;
  bid: number | null;
  bet: number | null;
  shown: boolean;
};

export type View = {
  phase: Phase;
  specials: boolean;
  waiting: number[];
  contenders: number[];
  banker: number | null;
  bid: number | null;
  players: (PlayerView | null)[];
};

export type Choices = {
  actions: Record<string, any>[];
};

export type Duel = {
  seat: number;
  bet: number;
  kind: string;
  multiplier: number;
  points: number;
};

export type Details = {
  hub: number;
  bid: number;
  duels: Duel[];
};

export type Dealt = {
  type: "deal" | "fifth";
  cards?: string[];
};

export type Bid = {
  type: "bid";
  seat: number;
  times?: number;
};

export type BidsOpened = {
  type: "bids";
  bids: (number | null)[];
  contenders: number[];
};

export type Staked = {
  type: "banker" | "bet";
  seat: number;
  times: number;
};

export type Shown = {
  type: "show";
  seat: number;
  hand: Holding;
};

export type Settled = {
  type: "settle";
};

export type Private = {
  cards?: string[];
  times?: number;
};

export type Json = Record<string, any>;

export type GameEvent = Bid | BidsOpened | Dealt | Settled | Shown | Staked;
