/**
 * The script of a table's page: it connects the socket, the kit and the game's script.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { GameScript, Json, State } from "./types.js"
 */
import { ActionBar } from "./actions.js";
import { AdviceCard } from "./advice.js";
import { leaveFor } from "./back.js";
import { remember } from "./commitments.js";
import { Chat } from "./chat.js";
import { config, loadGame } from "./config.js";
import { byId } from "./dom.js";
import { Interval } from "./interval.js";
import { Leaving, mountWaysOut } from "./leaving.js";
import { dismiss, showConnection, toast } from "./notices.js";
import { OnItsWay } from "./on-its-way.js";
import { mountPortraits } from "./portraits.js";
import { mountAutoplay, mountRail } from "./rail.js";
import { Seats } from "./seats.js";
import { TableSocket } from "./socket.js";
import { speakFor } from "./voice/voices.js";
import { keepAwake } from "./wake-lock.js";
import { WelcomeBack } from "./welcome-back.js";
import { _ } from "./words.js";

/** @param {GameScript} game */
function open(game) {
  /** @type {number} */
  const seat = config.seat;
  /** @type {State | null} */
  let current = null;

  const socket = new TableSocket(config.table, {
    state: show,
    refusal: (error) => {
      const { code, message } = error;
      if (chat.refuse(error)) return;
      if (code === "would_flee") leaving.ask();
      // A second `ready` can cross with the deal, and needs no apology.
      else if (code !== "hand_in_progress") toast(message);
    },
    said: (said) => chat.hear(said),
    connection: (online) => {
      showConnection(online);
      welcome.connection(online);
    },
  });
  if (config.terms.kind === "room") socket.sleepWithThePhone();
  const welcome = new WelcomeBack();
  const send = (/** @type {ClientFrame} */ frame) => socket.outbox.post(frame);
  const seats = new Seats(config.terms.seats, seat);
  const actions = new ActionBar(() => send({ type: "autoplay", on: false }));
  const interval = new Interval(game, seat, send);
  new OnItsWay(socket.outbox, (type) => interval.giveUp(type));
  const leaving = new Leaving(game, send);
  const updateAutoplay = mountAutoplay(send);
  const chat = new Chat(seats, socket.send.bind(socket));
  const updatePortraits = mountPortraits(seats);
  const advice = document.getElementById("advice") && new AdviceCard(socket.act.bind(socket));
  const act = (/** @type {Json} */ action) => current?.prompt && socket.act(current.prompt.id, action);
  const interject = (/** @type {Json} */ action) =>
    current?.hand && send({ type: "interject", hand: current.hand, action });
  const draw = game.mount(byId("board"), { seat, seats, actions, act, interject });

  /** @param {State} state */
  function show(state) {
    // The seat changed while the socket was down, and the player may now be a spectator.
    if (state.seat !== seat && !state.events.some(({ type }) => type === "unseated"))
      return location.reload();
    const needsBeans = config.terms.tier && (!current || (state.result && !current.result));
    current = state;
    remember(state);
    document.dispatchEvent(new CustomEvent("bowang:table", { detail: state }));
    keepAwake(state.seat !== null && Boolean(state.view) && !state.result);
    seats.update(state);
    leaving.update(state);
    updateAutoplay(state);
    updatePortraits(state);
    advice?.update(state);
    if (state.seat === null) return unseat(state);
    actions.autoplay = Boolean(state.seats[seat]?.autoplay);
    actions.prompt = state.prompt?.id;
    draw(state);
    speakFor(state);
    chat.react(state);
    interval.update(state);
    welcome.update(state);
    if (needsBeans) void showBeans();
  }

  /** @param {State} state */
  function unseat(state) {
    const reason = state.events.find((event) => event.type === "unseated")?.reason;
    if (reason === "left") return leaveFor(config.home);
    if (config.terms.kind === "tournament" && ["idle", "moved", "reseated"].includes(reason ?? ""))
      return leaveFor(`${config.home}?onward`);
    interval.wantsToPlay = false;
    interval.update(state);
    // Somebody who was only slow over the result can go on reading it.
    if (reason === "unready" && interval.sheet.isWanted) return;
    interval.sheet.show(false);
    dismiss(explain(reason));
  }

  /** A finished hand is paid a moment after it ends, so ask again while its stake is still held. */
  async function showBeans(tries = 5) {
    const reply = await fetch("/api/v1/wallet/").catch(() => null);
    if (!reply?.ok) return;
    const { balance, held } = await reply.json();
    seats.showBeans(balance + held);
    interval.showBeans(balance + held);
    if (held && current?.result && tries) setTimeout(() => showBeans(tries - 1), 600);
  }
}

/** @param {string} reason */
function explain(reason) {
  /** @type {Record<string, string>} */
  const reasons = {
    moved: _("You have sat down at another table."),
    disconnected: _("Your seat was freed while you were not connected."),
    unready: _("Your seat was freed because you were not ready in time."),
    not_enough_beans: _("You no longer have enough beans for this table."),
    daily_cap: _("You have reached one of today's limits for bean tables."),
    won_enough_from_bots: _("You have won today's share from the bots. You can still play with people."),
    withdrawn: _("The hall has changed or withdrawn this game or its stakes. Please choose a table again."),
    registration_required: _("This hall is for registered players. Please register to play."),
    closed_by_staff: _(
      "The hall's staff have closed this table. Any unfinished hand is void, and its stakes are returned.",
    ),
    reseated: _("You have been moved to another table, with your chips."),
    out_of_chips: _("You are out of chips. Your place is on the tournament's page."),
    blocked: _("You have left this table because you blocked somebody at it."),
  };
  return reasons[reason] ?? _("You are no longer at this table.");
}

mountRail();
mountWaysOut();
if (config.seat === null) void import("./watching.js").then(async ({ watch }) => watch(await loadGame()));
else void loadGame().then(open);
