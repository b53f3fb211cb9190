// One widget: it holds the state, forwards events to Python, swaps HTML in, and keeps focus.
import { reachScrollers } from "./access.js";
import { centreOf, nearest, wireBoardKeys } from "./board-keys.js";
import { wireFrames } from "./frames.js";
import { HintPolicy } from "./hint-policy.js";
import * as python from "./python.js";
import { Resumer } from "./resume.js";
import { say } from "./settings.js";
import { Status } from "./status.js";

const FOCUSABLE = "button, input, select, textarea, summary, a, .tj-board";

function takesFocus(element) {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Its element hears `tejun:reply`, with `{event, reply}`, after each answer is shown, and
 * `tejun:refusal` when Python finds fault with an event.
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
    this.#listen();
    if (element.dataset.widget === "play" && this.state.moves) new Resumer(this).start();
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
   * sent with that state instead.
   */
  send(event, wanted = () => true) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const whole = { seed, ...(!event.resumes && this.fields()), ...event };
    const epoch = this.#epoch;
    const turn = () => (epoch === this.#epoch && wanted() ? this.#exchange(whole, wanted) : null);
    return (this.#queue = this.#queue.then(turn, turn));
  }

  async #exchange(event, wanted) {
    const isHint = event.do === "hint";
    if (isHint && !this.hints.allows) return null;
    const { kind, widget, lang } = this.element.dataset;
    if (!event.keeps_status) this.status.dismiss();
    this.status.busy(python.isReady() ? "working" : "starting", () => python.cancel(this));
    this.element.dataset.busy = "";
    try {
      const request = { kind, widget, lang, state: event.resumes ?? this.state, event };
      const reply = await python.ask(request, this, (news) => this.status.progress(news));
      this.status.done();
      if (reply.error) this.#refuse(event, reply);
      if (reply.error || !wanted()) return null;
      if (isHint) this.hints.spend();
      this.#show(event, reply);
      return reply;
    } catch (error) {
      this.status.done();
      if (!(error instanceof python.Unanswered)) throw error;
      this.#epoch += 1;
      const retry = () => this.send({ ...event, keeps_status: false });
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

  #refuse(event, reply) {
    this.complain(reply.error);
    this.element.dispatchEvent(new CustomEvent("tejun:refusal", { detail: { event, reply } }));
  }

  #show(event, reply) {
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
      this.send(JSON.parse(control.dataset.event));
    };
    this.#ownRadios();
    for (const intent of ["click", "focusin"]) {
      body.addEventListener(intent, python.warmUp, { once: true });
    }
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
