// Everything that a hero can try, short of a risky roll.

import { h } from "../kit/dom.js";
import { send } from "../kit/link.js";
import { confirmFirst, openSheet, sendAndClose } from "../kit/sheet.js";
import { box, hero, present } from "../kit/store.js";
import { emblem, entry } from "../kit/widgets.js";
import { t } from "../kit/words.js";

const PRICES = ["fetch", "detour", "pain", "sacrifice", "change"];

const group = (title, ...entries) =>
  entries.flat().some(Boolean) && h("section.menu", null, h("h3.label", null, title), entries);

function heroSheet(number, title, body) {
  openSheet(() => {
    const one = hero(number);
    const act = (command) => () => sendAndClose({ hero: number, ...command });
    return one && { title: title ?? one.title, badge: emblem(one), body: body(one, act) };
  });
}

export function openActions(number) {
  heroSheet(number, null, (one, act) => {
    const { home, mode } = box.game;
    const rule = (ruling) => act({ do: "rule", ruling });
    const grave = (name, picture, command) =>
      entry(t(name), () => confirmFirst(t(name), t(`${name}_help`, { hero: one.title }), act(command)), { picture });
    const power = (name, which) =>
      entry(name || t("power_number", { n: which + 1 }), act({ do: "power", which }), {
        picture: "power",
        note: t("power_note"),
      });
    return [
      group(
        t("hard"),
        !home && entry(t("risky_roll"), () => sendAndClose({ do: "prepare", party: [number] }), { picture: "die" }),
        box.game.has_marbles && dejaVus(one, act),
        !home && one.powers.map(power),
      ),
      group(
        t("rulings"),
        entry(t("easy"), rule("easy"), { picture: "success" }),
        entry(t("conditional"), () => openPrices(number), { picture: "key", opens: true }),
        one.left + one.lent > 0 && entry(t("cited"), rule("cited"), { picture: "deja_vu", note: t("cited_note") }),
        entry(t("impossible"), rule("impossible"), { picture: "no" }),
      ),
      group(
        t("body"),
        one.possessing === null
          ? entry(t("possess"), () => openHosts(number), { picture: "possession", opens: true })
          : entry(t("release"), act({ do: "release" }), { picture: "possession" }),
        grave("death", "rebirth", { do: "death" }),
        !home && mode !== "family" && grave("unwarned", "death", { do: "rule", ruling: "unwarned" }),
      ),
    ];
  });
}

/** One tap, unless there is a choice of memories to make. */
export function useDejaVu(number) {
  const one = hero(number);
  const names = new Set(one.deja_vus.filter(({ spent }) => !spent).map(({ memory }) => memory));
  if (names.size > 1) heroSheet(number, t("which_deja_vu"), (now, act) => h("div.menu", null, dejaVus(now, act)));
  else send({ do: "deja_vu", hero: number });
}

function dejaVus(one, act) {
  const look = { picture: "deja_vu", note: t("deja_vu_note", { n: box.game.economy.deja_vu }) };
  const own = ({ memory, spent }, which) =>
    !spent && entry(memory || t("deja_vu"), act({ do: "deja_vu", which }), look);
  return [
    ...one.deja_vus.map(own),
    !one.left && one.lent > 0 && entry(t("lent_deja_vu"), act({ do: "deja_vu" }), look),
  ];
}

function openPrices(number) {
  heroSheet(number, t("conditional"), (_, act) => {
    const prices = PRICES.filter((price) => price !== "pain" || !box.game.home);
    const offer = (price) => entry(t(`price_${price}`), act({ do: "rule", ruling: "conditional", price }));
    return h("div.menu", null, prices.map(offer));
  });
}

function openHosts(number) {
  heroSheet(number, t("whose_body"), (_, act) => {
    const hosts = present().filter((other) => other.number !== number && other.possessing === null);
    const offer = (host) =>
      entry(host.title, act({ do: "possess", host: host.number }), { picture: emblem(host, "small") });
    const bystander = entry(t("bystander"), act({ do: "possess", consent: true }), { picture: "heroes" });
    return h("div.menu", null, hosts.map(offer), bystander);
  });
}
