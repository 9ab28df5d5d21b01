// Generated from lobby.hall.payloads by scripts/generate_types.py. Do not edit.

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

/** On a player's own socket. */
export type ClubFrame = {
  type: "club";
  club: number;
};

export type SeatFrame = {
  table: string | null;
  blocked: number[];
  missed: number;
  type: "seat";
};

export type AnswerFrame = {
  type: "answer";
  invitation: number;
  player: Profile;
  accepted: boolean;
};

export type InboxFrame = {
  type: "inbox";
  requests: number;
  unread: number;
  invitations: OpenInvitation[];
  invited: OpenInvitation[];
};

export type PresenceFrame = {
  type: "presence";
  friends: FriendPresence[];
};

export type TournamentFrame = {
  type: "tournament";
  tournament: number;
  table: string | null;
};

export type OrderFrame = {
  type: "order";
  number: string;
  status: string;
};

export type WalletFrame = {
  type: "wallet";
  balance: number;
  held: number;
};

export type ButlerFrame = {
  type: "butler";
  reminders: number;
  replies: number[];
};

export type ErrorFrame = {
  type: "error";
  code: string;
  message: string;
};

export type Pong = {
  type: "pong";
};

export type Ping = {
  type: "ping";
};

export type Follow = {
  type: "follow";
  on: boolean;
};

export type Visible = {
  type: "visible";
  on: boolean;
};

export type Profile = {
  id: number;
  nickname: string;
  avatar: string;
};

export type OpenInvitation = {
  id: number;
  sender: Profile;
  recipient: Profile;
  game: string;
  game_name: string;
  ms_left: number;
};

export type FriendPresence = {
  player: number;
  status: "offline" | "online" | "playing";
  game: string | null;
  table: string | null;
};

export type SocialFrame = AnswerFrame | ClubFrame | InboxFrame | MessageFrame | PresenceFrame | RelationFrame;

export type ServerFrame = AnswerFrame | ButlerFrame | ClubFrame | ErrorFrame | InboxFrame | MessageFrame | OrderFrame | Pong | PresenceFrame | RelationFrame | SeatFrame | TournamentFrame | WalletFrame;

export type ClientFrame = Follow | Ping | Visible;
