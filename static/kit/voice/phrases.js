/** The chat's quick phrases as they are spoken, by their ids in the protocol. */

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: "大家好",
  good_luck: "祝你好运",
  hurry: "快点吧，我等到花儿都谢了",
  thinking: "不好意思，容我想想",
  well_played: "你的牌打得也太好了",
  teamwork: "和你打牌真愉快",
  bad_cards: "唉，这把牌真是没法打",
  thanks: "谢谢",
  connection: "抱歉，网络不太好",
  stay: "不要走，决战到天亮",
  one_more: "再来一局",
  goodbye: "我先走了，下次再玩",
};

export const PACK = "phrases";
export const WORDS = Object.values(PHRASES);
