// A risky roll, from its stakes to its pain. The box holds the roll being prepared, so the big screen shows it too.

import { h } from "../kit/dom.js";
import { heroOption, line, pick, segments, several, worded } from "../kit/fields.js";
import { icon } from "../kit/icons.js";
import { send } from "../kit/link.js";
import { box, draft, forget, hero, present, setter } from "../kit/store.js";
import { button, buttons, die, emblem, iconButton, oddsBar } from "../kit/widgets.js";
import { t } from "../kit/words.js";

const KINDS = {
  success: "success",
  power_or_pain: "partial",
  failure_or_pain: "partial",
  memory: "failure",
  painful_failure: "critical_failure",
};
// One tap for any of the four, so that a roll never takes more than three.
const AIDS = {
  none: { item: false, ideal: false },
  item: { item: true, ideal: false },
  ideal: { item: false, ideal: true },
  both: { item: true, ideal: true },
};

export function riskyRoll() {
  const { party, item, ideal, threshold, fates } = box.table.draft;
  const [actor, ...helpers] = party;
  const prepare = (change) => send({ do: "prepare", party, item, ideal, ...change });
  const others = present().filter((one) => one.number !== actor);
  const [bearer, bearerField] = bearerOf(party, actor);
  const roll = (face) => resolve({ do: "attempt", hero: actor, helpers, item, ideal, bearer, die: face });
  const aid = Object.keys(AIDS).find((name) => AIDS[name].item === item && AIDS[name].ideal === ideal);
  const share = (kind) => [
    kind,
    t(`chance_${kind}`),
    fates.filter((fate) => KINDS[fate] === kind).length / fates.length,
  ];
  const setHelpers = (numbers) => prepare({ party: actor ? [actor, ...numbers] : numbers });
  return {
    key: "draft",
    badge: actor ? emblem(hero(actor)) : icon("die"),
    title: actor ? [hero(actor).title, h("small", null, t("threshold", { n: threshold }))] : t("risky_roll"),
    aside: iconButton("no", t("abandon"), () => resolve({ do: "abandon" })),
    body: [
      several(t(actor ? "helpers" : "who_tries"), others.map(heroOption), helpers, setHelpers),
      actor && [
        h(
          "div.hint",
          null,
          ["item", "ideal"].map(
            (name) => hero(actor)[name] && h("p.row", null, icon(name), h("span.clipped", null, hero(actor)[name])),
          ),
        ),
        segments(t("aids"), worded("aid_", Object.keys(AIDS)), aid, (name) => prepare(AIDS[name])),
        oddsBar([...new Set(Object.values(KINDS))].map(share)),
        bearerField,
        faces(
          fates.map((fate) => [KINDS[fate], fate, t(`fate_${fate}`)]),
          roll,
        ),
      ],
    ],
  };
}

export function choice() {
  const { party, face, bearer: usual } = box.game.roll;
  const [bearer, bearerField] = bearerOf(party, usual);
  const take = (what, note, look) =>
    button(t(`take_${what}`), () => resolve({ do: "choose", take: what, hero: bearer }), { note: t(note), look });
  return {
    key: "choice",
    badge: emblem(hero(party[0])),
    title: t("your_choice", { hero: hero(party[0]).title }),
    body: [
      bearerField,
      buttons(
        take("failure", face === 1 ? "take_power_note" : "take_failure_note", "magic"),
        take("success", "take_success_note", "primary"),
      ),
    ],
  };
}

export function pain() {
  const values = draft("roll");
  const [bearer, bearerField] = bearerOf(box.game.roll.party, box.game.roll.bearer);
  const outcomes = box.game.pains.map((name) => [
    name === "death" ? "critical_failure" : "failure",
    name,
    t(`pain_${name}`),
  ]);
  return {
    key: "pain",
    badge: emblem(hero(bearer)),
    title: t(box.game.mode === "family" ? "pain_roll_gentle" : "pain_roll", { hero: hero(bearer).title }),
    aside: values.words === undefined && iconButton("pen", t("reword"), () => setter(values, "words")("")),
    body: [
      bearerField,
      values.words !== undefined && line(t("reword"), values.words, setter(values, "words")),
      faces(outcomes, (face) => resolve({ do: "pain", hero: bearer, die: face, words: values.words ?? "" })),
    ],
  };
}

function bearerOf(party, usual) {
  const values = draft("roll");
  const bearer = party.includes(values.bearer) ? values.bearer : usual;
  const options = party.map((number) => heroOption(hero(number)));
  return [bearer, party.length > 1 && pick(t("bearer"), options, bearer, setter(values, "bearer"))];
}

/** What each face would bring. The GM taps the one that a real die shows, or lets the box roll. */
function faces(outcomes, roll) {
  const face = ([kind, picture, label], index) =>
    h(
      "button.face",
      { class: kind, onclick: () => roll(index + 1) },
      die(index + 1),
      icon(picture),
      h("span", null, label),
    );
  return [
    h("div.faces", { role: "group", "aria-label": t("which_face") }, outcomes.map(face)),
    button(t("box_rolls"), () => roll(null), { look: "primary", picture: "die" }),
  ];
}

async function resolve(command) {
  if ((await send(command)).ok) forget("roll");
}
