// Generated from accounts.payloads by scripts/generate_types.py. Do not edit.

export type Message = {
  id: number;
  sender: number;
  recipient: number;
  text: string;
  sent_at: string;
};

export type MessageFrame = {
  id: number;
  sender: number;
  recipient: number;
  text: string;
  sent_at: string;
  type: "message";
};

/** A friendship, a request or a block between you and this player has changed. */
export type RelationFrame = {
  type: "relation";
  player: number;
};
