// Stores a game of moves, and offers it back. It waits to be asked, since resuming starts Python.
import { FORMAT, setAside, store, stored } from "./saves.js";
import { say } from "./settings.js";
import { Status } from "./status.js";

export class Resumer {
  #notice = null;

  constructor(widget) {
    this.widget = widget;
    this.kind = widget.element.dataset.kind;
    this.first = widget.state;
    this.key = `tejun:${this.kind}:moves:${this.first.puzzle}`;
    this.shown = null;
  }

  start() {
    const { element } = this.widget;
    element.addEventListener("tejun:reply", ({ detail }) => this.#replied(detail.event));
    element.addEventListener("tejun:refusal", ({ detail }) => {
      if (detail.event.resumes) this.#damaged();
    });
    addEventListener("storage", ({ key }) => key === this.key && this.#offer());
    // A page that comes back through the browser's history has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#offer());
    this.#offer();
  }

  /** Only what the reader has changed, so that the author's later settings still apply. */
  #written() {
    const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.first[name]);
    const changed = Object.entries(this.widget.state).filter(differs);
    const game = { format: FORMAT, kind: this.kind, state: Object.fromEntries(changed) };
    return changed.length ? JSON.stringify(game) : null;
  }

  #read(text) {
    try {
      const { format, kind, state } = JSON.parse(text);
      return format === FORMAT && kind === this.kind && state.constructor === Object ? state : null;
    } catch {
      return null;
    }
  }

  #offer() {
    const text = stored(this.key);
    if (text === null || text === this.shown) return this.#notice?.dismiss();
    const changed = this.#read(text);
    if (!changed) return this.#damaged();
    const resume = () => this.widget.send({ do: "start", resumes: { ...this.first, ...changed } });
    this.#show(say("has-game"), "", resume, say("resume"));
  }

  #replied(event) {
    const text = this.#written();
    if (text === this.shown && !event.resumes) return;
    this.shown = text;
    if (store(this.key, text)) this.#notice?.dismiss();
    else this.#show(say("not-stored"), "bad");
  }

  #damaged() {
    setAside(this.key);
    this.#notice?.dismiss();
    this.widget.complain(say("bad-save"));
  }

  /** A line of its own, since the widget's status ends with every event. */
  #show(...message) {
    if (!this.#notice) {
      this.#notice = new Status(this.widget.element, () => {});
      this.#notice.text.role = "status";
    }
    this.#notice.show(...message);
  }
}
