// Generated from games.rules.sample.auction.payloads by scripts/generate_types.py. Do not edit.

export type View = {
  players: number[];
  card: string | null;
  bid: number | null;
};

export type Dealt = {
  type: "deal";
  card?: string;
};

export type OwnCard = {
  card: string;
};

export type OwnBid = {
  type: "bid";
  bid: number;
};

export type Choices = {
  actions: Record<string, any>[];
};

export type Shown = {
  card: string;
  bid: number;
  amounts: number[];
};

export type Details = {
  players: (Shown | null)[];
};

export type Json = Record<string, any>;

export type GameEvent = Dealt | OwnBid;
