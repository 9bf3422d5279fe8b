// A double tap is one tap. The box answers faster than a finger bounces, so the second tap would meet a fresh
// view and count: for a moment, a patch of nothing lies where the first one landed.

const SHIELD_MS = 350;
const shield = document.getElementById("shield");
let timer;

export function raiseShield() {
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (shield.hidden = true), SHIELD_MS);
}

function onTap(event) {
  const control = event.target.closest("button");
  if (!control) return;
  // Safari leaves a field focused when a button is tapped, and its last change unreported.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  if (event.detail && !("repeats" in control.dataset)) raiseShield();
}

addEventListener("click", onTap, { capture: true });
addEventListener("keydown", (event) => {
  const isHeld = event.repeat && event.key === "Enter" && event.target.closest("button");
  if (isHeld) event.preventDefault();
});
