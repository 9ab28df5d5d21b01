// Generated from games.rules.board.xiangqi.payloads by scripts/generate_types.py. Do not edit.

/** For the player who is asked for a draw or a take-back. */
export type AnswerChoices = {
  actions: Record<string, any>[];
};

export type BoardView = {
  first: number;
  to_move: number | null;
  moves: string[];
  banks: number[];
  increment: number;
  for_beans: boolean;
  request: RequestView | null;
  may: Record<string, any>[];
  ending: EndingView | null;
};

export type Details = {
  reason: string;
  winner: number | null;
  first: number;
  plies: number;
};

export type PositionView = {
  board: string;
  wxf: string[];
  chinese: string[];
  taken: string[];
  check: boolean;
  quiet: number;
  start?: string;
};

export type View = {
  first: number;
  to_move: number | null;
  moves: string[];
  banks: number[];
  increment: number;
  for_beans: boolean;
  request: RequestView | null;
  may: Record<string, any>[];
  ending: EndingView | null;
  board: string;
  wxf: string[];
  chinese: string[];
  taken: string[];
  check: boolean;
  quiet: number;
  start?: string;
};

export type MoveChoices = {
  moves: string[];
  repeats: Record<string, string>;
};

export type Started = {
  type: "start";
  first: number;
};

export type Moved = {
  type: "move";
  seat: number;
  move: string;
};

export type Requested = {
  seat: number;
  wanted: "draw" | "takeback";
  type: "declined" | "granted" | "request";
};

export type Lost = {
  type: "lost";
  seat: number;
  reason: string;
};

export type RequestView = {
  seat: number;
  wanted: "draw" | "takeback";
};

export type EndingView = {
  reason: string;
  winner: number | null;
};

export type GameEvent = Lost | Moved | Requested | Started;

export type Choices = AnswerChoices | MoveChoices;
