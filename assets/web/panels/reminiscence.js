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
  if (box.table.clock) return running();
  return box.game.phase === "due" && due();
}

function elapsed() {
  const { clock, ticking } = box.table;
  return clock.elapsed + (ticking ? sinceTable() : 0);
}

export const clockText = () =>
  clockFace(box.table.clock.total ? box.table.clock.total - elapsed() : Math.floor(elapsed()));

const verdictButton = () =>
  !box.table.clock.stopped && button(t("stop_clock"), () => send({ do: "stop_clock" }), { look: "primary" });

/** For a world's panel, which needs the room: the top bar has the clock, and the rest is a tap away. */
export function visitButtons() {
  const open = () => openSheet(() => box.table.clock && { title: t("reminiscence"), body: running(true) });
  return box.table.clock && [iconButton("card", t("read_card"), open), verdictButton()];
}

function running(inSheet) {
  const { clock } = box.table;
  const { card, music } = box.game.reminiscence;
  const left = clock.total ? Math.max(clock.total - elapsed(), 0) : Infinity;
  const extend = (seconds, label) => clock.total > 0 && button(t(label), () => send({ do: "extend", seconds }));
  const reading = draft("reading", { open: true });
  const flip = () => setter(reading, "open")(!reading.open);
  const track = box.music.find(({ id }) => id === music);
  const ring = { role: "timer", class: left <= 60 && "short", vars: { share: Math.min(left / clock.total, 1) } };
  return h(
    "section.stack",
    { class: !inSheet && "card vision", "aria-label": t("reminiscence") },
    h(
      "div.row",
      null,
      h("span.ring", ring, clockText()),
      h(
        "div.grow",
        null,
        h("h2", null, card?.title ?? t("reminiscence")),
        track && h("p.hint.row", null, icon("music"), track.title),
      ),
      card && !inSheet && iconButton("card", t("read_card"), flip, { "aria-expanded": reading.open }),
    ),
    !clock.stopped &&
      h("div.buttons.tight", null, extend(-60, "minute_less"), extend(60, "minute_more"), !inSheet && verdictButton()),
    card && (inSheet || reading.open) && cardFace(card),
  );
}

function due() {
  const { card } = box.game;
  return h(
    "section.card.stack.vision",
    { key: "due", "aria-label": t("reminiscence") },
    h(
      "div",
      null,
      h("p.label.row", null, icon("reminiscence"), t("due")),
      card && [h("h2", null, card.title), cardTags(card, false)],
    ),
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
      list(
        t("music"),
        [{ value: null, label: t("music_any") }, { value: "", label: t("music_none") }, ...musicOptions()],
        values.music,
        setter(values, "music"),
      ),
      list(t("world"), worldOptions(), values.world, setter(values, "world")),
    ];
    return (
      phase === "due" && {
        title: t("launch_options"),
        body,
        foot: button(t("launch"), launch, { look: "primary", picture: "play" }),
      }
    );
  });
}
