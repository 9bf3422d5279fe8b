// The page's wording comes with the snapshot, from assets/text/phone.toml, and is filled in as the box does it.

import { box } from "./store.js";

export function t(key, args = {}) {
  const entry = box.words[key];
  if (entry === undefined) console.error(`No wording for ${key}`);
  return (entry ?? key).replace(/\{(\w+)(?::([^/}]*)\/([^}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return args[name];
    return Math.abs(args[name]) === 1 || (args[name] === 0 && box.words.language === "fr") ? one : many;
  });
}

export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);

export function clockFace(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Never 0 or 100 for a thing that is merely unlikely or likely. */
export function percent(chance) {
  const n = Math.round(chance * 100);
  return t("percent", { n: n === 0 && chance > 0 ? "<1" : n === 100 && chance < 1 ? ">99" : n });
}
