// Generated from wallet.payloads by scripts/generate_types.py. Do not edit.

export type WalletFrame = {
  type: "wallet";
  balance: number;
  held: number;
};

export type OrderFrame = {
  type: "order";
  number: string;
  status: string;
};
