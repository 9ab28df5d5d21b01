// Generated from lobby.social.payloads by scripts/generate_types.py. Do not edit.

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

export type InboxFrame = {
  type: "inbox";
  requests: number;
  unread: number;
  invitations: OpenInvitation[];
  invited: OpenInvitation[];
};

export type AnswerFrame = {
  type: "answer";
  invitation: number;
  player: Profile;
  accepted: boolean;
};

export type FriendPresence = {
  player: number;
  status: "offline" | "online" | "playing";
  game: string | null;
  table: string | null;
};

export type PresenceFrame = {
  type: "presence";
  friends: FriendPresence[];
};

export type Status = "offline" | "online" | "playing";
