// Keeps count of a widget's hints, and holds its hint buttons back as the author's policy says.
import { say } from "./settings.js";

export class HintPolicy {
  #used = 0;
  #readyAt = 0;
  #timer = 0;

  constructor(root) {
    this.root = root;
  }

  get #bar() {
    return this.root.querySelector("[data-cooldown]");
  }

  get #left() {
    return Number(this.#bar?.dataset.allowance ?? Infinity) - this.#used;
  }

  get allows() {
    return this.#left > 0 && Date.now() >= this.#readyAt;
  }

  get spent() {
    return { used: this.#used, readyAt: this.#readyAt };
  }

  set spent({ used, readyAt }) {
    this.#used = used;
    this.#readyAt = Math.min(readyAt, Date.now() + this.#cooldownMs);
    this.paint();
  }

  get #cooldownMs() {
    return 1000 * Number(this.#bar?.dataset.cooldown ?? 0);
  }

  spend() {
    if (this.#left < Infinity) this.#used += 1;
    if (this.#cooldownMs) this.#readyAt = Date.now() + this.#cooldownMs;
  }

  newGame() {
    this.#used = this.#readyAt = 0;
  }

  paint() {
    clearTimeout(this.#timer);
    const bar = this.#bar;
    if (!bar) return;
    const seconds = Math.ceil((this.#readyAt - Date.now()) / 1000);
    const notes = [];
    if (this.#left < Infinity) notes.push(say("hints-left", { n: Math.max(0, this.#left) }));
    if (seconds > 0 && this.#left > 0) notes.push(say("hints-wait", { seconds }));
    bar.querySelector("[data-hints-left]").textContent = notes.join(" · ");
    for (const button of bar.querySelectorAll("[data-hint]")) {
      button.setAttribute("aria-disabled", !this.allows);
    }
    if (seconds > 0) this.#timer = setTimeout(() => this.paint(), 250);
  }
}
