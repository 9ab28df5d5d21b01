// Generated from lobby.puzzles.payloads by scripts/generate_types.py. Do not edit.

/** The table at one moment, in the game's own payloads. `seat` and `action` led to it. */
export type Step = {
  view: any;
  events: any[];
  on_clock: number[];
  seat: number | null;
  action: Record<string, any> | null;
};

export type Hint = {
  text: string;
  marks: string[];
};

export type Discard = {
  tile: string;
  distance: number;
  improving: Record<string, number>;
  total: number;
};

export type Explanation = {
  text: string;
  steps: Step[];
  discards: Discard[];
};

export type Puzzle = {
  kind: string;
  number: number;
  game: string;
  level: number;
  terms: string;
  revision: number;
  mark: string;
  played: number;
  position: Step;
  choices: any;
  hints: Hint[];
  hints_left: number;
  verdict: "right" | "solved" | "wrong" | null;
  steps: Step[];
  refutation: Explanation | null;
  explanation: Explanation | null;
};

export type Json = Record<string, any>;
