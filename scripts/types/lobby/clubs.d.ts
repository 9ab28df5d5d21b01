// Generated from lobby.clubs.payloads by scripts/generate_types.py. Do not edit.

/** On the club's own socket. */
export type ChangedFrame = {
  type: "changed";
};

/** On a player's own socket. */
export type ClubFrame = {
  type: "club";
  club: number;
};
