// Generated from lobby.playing.payloads by scripts/generate_types.py. Do not edit.

export type SeatSummary = {
  table: string | null;
  blocked: number[];
  missed: number;
};

export type SeatFrame = {
  table: string | null;
  blocked: number[];
  missed: number;
  type: "seat";
};
