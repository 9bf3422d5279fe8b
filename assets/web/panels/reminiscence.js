// A Réminiscence that is due, with how to launch it, or running, with its clock.

import { h } from "../kit/dom.js";
import { list, pick, stepper, worded } from "../kit/fields.js";
import { icon } from "../kit/icons.js";
import { send } from "../kit/link.js";
import { openSheet, sendAndClose } from "../kit/sheet.js";
import { box, draft, forget, setter, setting, show, sinceTable } from "../kit/store.js";
import { button, buttons, iconButton } from "../kit/widgets.js";
import { clockFace, t } from "../kit/words.js";
import { cardFace, cardTags, musicOptions, worldOptions } from "./cards.js";

const USUAL_SECONDS = 300;

export function reminiscence() {
  if (box.game.reminiscence) return running(true);
  return box.game.phase === "due" && due();
}

function elapsed() {
  const { clock, ticking } = box.table;
  return clock.elapsed + (ticking ? sinceTable() : 0);
}

export const clockText = () => clockFace(box.table.clock.total ? box.table.clock.total - elapsed() : Math.floor(elapsed()));

export function running(inFull) {
  const { clock } = box.table;
  if (!clock) return null;
  const { card, music } = box.game.reminiscence;
  const left = clock.total ? Math.max(clock.total - elapsed(), 0) : null;
  const extend = (seconds, label) => left !== null && button(label, () => send({ do: "extend", seconds }));
  const read = () => openSheet(() => ({ title: card.title, body: cardFace(card) }));
  const track = box.music.find(({ id }) => id === music);
  return h(
    "section.card.stack.vision",
    { "aria-label": t("reminiscence") },
    h(
      "div.row",
      null,
      h("span.ring", { role: "timer", class: left !== null && left <= 60 && "short", vars: { share: left === null ? 1 : left / clock.total } }, clockText()),
      h("div.grow", null, h("h2", null, card?.title ?? t("reminiscence")), track && h("p.hint.row", null, icon("music"), track.title)),
      card && !inFull && iconButton("card", t("read_card"), read),
    ),
    !clock.stopped &&
      h("div.buttons.tight", null, extend(-60, t("minute_less")), extend(60, t("minute_more")), button(t("stop_clock"), () => send({ do: "stop_clock" }), { look: "primary" })),
    card && inFull && cardFace(card),
  );
}

function due() {
  const { card } = box.game;
  return h(
    "section.card.stack.vision",
    { "aria-label": t("reminiscence") },
    h("div", null, h("p.label.row", null, icon("reminiscence"), t("due")), card && [h("h2", null, card.title), cardTags(card)]),
    h(
      "div.row",
      null,
      button(t("launch"), () => send({ do: "launch" }), { look: "primary grow", picture: "play" }),
      iconButton("sliders", t("launch_options"), openLaunch),
    ),
    buttons(
      button(t("redraw"), () => send({ do: "deal" }), { picture: "shuffle" }),
      button(t("pick_card"), () => show("cards"), { picture: "card" }),
    ),
    card && cardFace(card),
  );
}

function openLaunch() {
  forget("launch");
  openSheet(() => {
    const { card, phase } = box.game;
    const values = draft("launch", {
      timing: card?.seconds === 0 ? "none" : setting("play.timing"),
      minutes: Math.max(Math.round((card?.seconds || USUAL_SECONDS) / 60), 1),
      music: null,
      world: card?.world ?? "",
    });
    const launch = () => {
      const { minutes, ...rest } = values;
      return sendAndClose({ do: "launch", ...rest, seconds: minutes * 60 });
    };
    const body = [
      pick(t("timing"), worded("timing_", ["clock", "music", "none"]), values.timing, setter(values, "timing")),
      values.timing === "clock" && stepper(t("minutes"), values.minutes, setter(values, "minutes"), 1, 120),
      list(t("music"), [{ value: null, label: t("music_any") }, { value: "", label: t("music_none") }, ...musicOptions()], values.music, setter(values, "music")),
      list(t("world"), worldOptions(), values.world, setter(values, "world")),
    ];
    return phase === "due" && { title: t("launch_options"), body, foot: button(t("launch"), launch, { look: "primary", picture: "play" }) };
  });
}
