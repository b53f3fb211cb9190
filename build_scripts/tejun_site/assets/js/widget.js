// One widget: it holds the state, forwards events to Python, swaps HTML in, and keeps focus.
import { reachScrollers } from "./access.js";
import { centreOf, nearest, wireBoardKeys } from "./board-keys.js";
import { carryAcrossLanguages } from "./carry.js";
import { firstHints } from "./first-hints.js";
import { wireFrames } from "./frames.js";
import { HintPolicy } from "./hint-policy.js";
import { startOnIntent } from "./intent.js";
import * as python from "./python.js";
import { download, readGame, textInPasted } from "./saves.js";
import { runtime, say } from "./settings.js";
import { keepMoves } from "./shelf/moves.js";
import { Status } from "./status.js";

const FOCUSABLE = "button, input, select, textarea, summary, a, .tj-board";

function takesFocus(element) {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/**
 * Its element hears `tejun:reply`, with `{event, reply}`, after each answer is shown, and
 * `tejun:leaving` just before an answer that may be of another game is drawn.
 */
export class Widget {
  #queue = Promise.resolve();
  #epoch = 0;

  constructor(element) {
    this.element = element;
    this.body = element.querySelector(".tj-body");
    this.live = element.appendChild(document.createElement("div"));
    this.live.className = "tj-announce";
    this.live.role = "status";
    wireFrames(element, (text) => this.announce(text));
    wireBoardKeys(element);
    this.#wake().then(() => (element.dataset.awake = ""));
  }

  async #wake() {
    const { element } = this;
    if (!element.dataset.kind) return;
    this.state = JSON.parse(element.dataset.state);
    this.data = {};
    this.status = new Status(element, (text) => this.announce(text));
    this.hints = new HintPolicy(element);
    this.firstHint = firstHints(this);
    this.#listen();
    if (element.dataset.widget === "play" && this.state.moves) keepMoves(this);
    if (element.dataset.widget !== "play") carryAcrossLanguages(this);
    const script = element.querySelector("[data-script]")?.dataset.script;
    if (script) await (await import(`./widgets/${script}.js`)).default(this);
  }

  announce(text) {
    // Screen readers speak only of a change, so the same words twice must differ by a space.
    this.live.textContent = text === this.live.textContent ? `${text}\u00a0` : text;
  }

  tell(text) {
    this.status.show(text);
  }

  complain(text, onRetry = null) {
    this.status.show(text, "bad", onRetry);
  }

  reveal(selector) {
    const shown = [...this.body.querySelectorAll(selector)].find((each) => each.firstChild);
    shown?.scrollIntoView({ block: "nearest" });
  }

  /** Every named field's value. */
  fields() {
    const values = {};
    for (const field of this.body.querySelectorAll("input[name], select[name], textarea[name]")) {
      const name = field.dataset.name ?? field.name;
      if (!name || (field.type === "radio" && !field.checked)) continue;
      values[name] = field.type === "checkbox" ? field.checked : field.value;
    }
    return values;
  }

  /**
   * Events are sent in order, each with the state that the one before left. Resolves to the
   * reply, or to null. `wanted` may say that it is no longer needed, before or after asking.
   * An event ends the status line's message, unless it has `keeps_status`. With `resumes`, it is
   * sent with that state instead. `hooks` may have `onReply`, `onRefusal` and `retry`.
   */
  send(event, wanted = () => true, hooks = {}) {
    // An author's widget may keep a seed of its own, which the event's would hide.
    const keepsSeed = this.element.dataset.kind in runtime.kinds && "seed" in this.state;
    const seed = keepsSeed ? undefined : Math.floor(Math.random() * 2 ** 31);
    const whole = { seed, ...(!event.resumes && this.fields()), ...event };
    const epoch = this.#epoch;
    const turn = () =>
      epoch === this.#epoch && wanted() ? this.#exchange(whole, wanted, hooks) : null;
    return (this.#queue = this.#queue.then(turn, turn));
  }

  /** The site's own share link may be pasted wherever a puzzle may. */
  #submit(event) {
    const isExplain = event.do === "explain";
    if (isExplain) this.body.querySelector('[data-slot="result"]')?.replaceChildren();
    const takesLink = isExplain || (event.do === "paste" && this.openShared);
    const text = takesLink ? textInPasted(event.text ?? this.fields().text) : null;
    if (text === null) return this.send(event);
    const game = readGame(text, this.element.dataset.kind);
    if (!game) this.complain(say("bad-link"));
    else if (isExplain) this.send({ ...event, text: game.puzzle });
    else this.openShared(game);
  }

  async #exchange(event, wanted, hooks) {
    const isHint = event.do === "hint";
    if (isHint && !this.hints.allows) return null;
    const { kind, widget, lang } = this.element.dataset;
    if (!event.keeps_status) this.status.dismiss();
    this.status.busy(python.isReady() ? "working" : "starting", () => python.cancel(this));
    this.element.dataset.busy = "";
    try {
      const request = { kind, widget, lang, state: event.resumes ?? this.state, event };
      const reply =
        (isHint && this.firstHint(event)) ||
        (await python.ask(request, this, (news) => this.#hear(news)));
      this.status.done();
      if (reply.error && hooks.onRefusal) hooks.onRefusal();
      else if (reply.error) this.complain(reply.error);
      if (reply.error || !wanted()) return null;
      if (isHint) this.hints.spend();
      this.#show(event, reply, hooks);
      if (isHint) this.reveal('[data-slot="hint"], [data-announce]:not([data-slot="verdict"] *)');
      if (event.do === "explain" && !event.is_replay) this.reveal("[data-announce]");
      return reply;
    } catch (error) {
      this.status.done();
      if (!(error instanceof python.Unanswered)) throw error;
      this.#epoch += 1;
      const resend = () => this.send({ ...event, keeps_status: false });
      const retry = () => (this.status.dismiss(), (hooks.retry ?? resend)());
      if (error.reason === "cancelled") this.tell(say("cancelled"));
      else this.complain(say(error.reason), error.reason === "failed" && retry);
      return null;
    } finally {
      delete this.element.dataset.busy;
      for (const target of this.body.querySelectorAll(".tj-pending")) {
        target.classList.remove("tj-pending");
      }
    }
  }

  #hear(news) {
    if (!news.steps) return this.status.progress(news);
    const slot = this.body.querySelector('[data-slot="result"]');
    if (news.steps.startsWith("<p")) slot.replaceChildren();
    slot.insertAdjacentHTML("beforeend", news.steps);
  }

  #show(event, reply, hooks) {
    if (reply.data.new_game || reply.data.opened)
      this.element.dispatchEvent(new CustomEvent("tejun:leaving"));
    const restoreFocus = this.#rememberFocus();
    const changed = reply.html === null ? [] : [this.body];
    this.state = reply.state;
    this.data = reply.data;
    if (reply.html !== null) this.body.innerHTML = reply.html;
    for (const [name, html] of Object.entries(reply.slots)) {
      const slot = this.body.querySelector(`[data-slot="${name}"]`);
      slot.innerHTML = html;
      changed.push(slot);
    }
    if (reply.data.new_game) this.hints.newGame();
    this.hints.paint();
    this.#ownRadios();
    restoreFocus();
    changed.forEach(reachScrollers);
    const news = changed.flatMap((part) => [...part.querySelectorAll("[data-announce]")]);
    if (news.length) this.announce(news.map((each) => each.textContent).join(" "));
    hooks.onReply?.(reply);
    this.element.dispatchEvent(new CustomEvent("tejun:reply", { detail: { event, reply } }));
    if (reply.data.then) this.send(reply.data.then);
  }

  #rememberFocus() {
    const active = document.activeElement;
    if (!this.body.contains(active)) return () => {};
    const index = [...this.body.querySelectorAll(FOCUSABLE)].indexOf(active.closest(FOCUSABLE));
    const centre = active.matches(".tj-target") && centreOf(active);
    return () => {
      if (active.isConnected) return;
      const all = [...this.body.querySelectorAll(FOCUSABLE)];
      // The control in the same place may now be disabled, hidden or folded away.
      const same = [...all.slice(index), ...all.slice(0, index).reverse()].find(takesFocus);
      if (centre && same?.matches(".tj-board"))
        nearest(same, centre)?.focus({ preventScroll: true });
    };
  }

  /** Radio buttons with one name are one group across the whole page, unless they are renamed. */
  #ownRadios() {
    const suffix = [...document.querySelectorAll(".tj-widget")].indexOf(this.element);
    for (const radio of this.body.querySelectorAll('[type="radio"]:not([data-name])')) {
      radio.dataset.name = radio.name;
      radio.name += `-${suffix}`;
      radio.checked = radio.defaultChecked;
    }
    for (const radio of document.querySelectorAll('.tj-widget [type="radio"][checked]')) {
      if (!radio.closest(".tj-radios")?.querySelector(":checked")) radio.checked = true;
    }
  }

  #listen() {
    const { body } = this;
    const isField = (control) => control.matches("input, select, textarea");
    const fire = (control) => {
      if (control.getAttribute("aria-disabled") === "true") return;
      control.classList.add("tj-pending");
      this.#submit(JSON.parse(control.dataset.event));
    };
    this.#ownRadios();
    startOnIntent(this.element, body);
    body.addEventListener("click", ({ target }) => {
      const control = target.closest("[data-event]");
      if (control && !isField(control)) fire(control);
      const saved = target.closest("[data-save]")?.dataset.save;
      if (saved) download(`${saved}.json`, `${JSON.stringify(this.data[saved])}\n`);
    });
    body.addEventListener("change", ({ target }) => target.dataset.event && fire(target));
    body.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key !== "Enter" || isComposing || !target.matches("input:not([data-event])")) return;
      target.closest(".tj-controls")?.querySelector("button[data-event]")?.click();
    });
  }
}
