// The play frame. It draws, stores and undoes a player's marks at once; Python judges them later.
import { History } from "../history.js";
import { isReady } from "../python.js";
import { download, forgetLink, linkTo, readGame, textInLink, writeGame } from "../saves.js";
import { say } from "../settings.js";
import { gamesInExport } from "../shelf/games.js";
import { Keeper } from "../shelf/keeper.js";
import { parsed } from "../shelf/storage.js";

const LARGEST_FILE = 1_000_000;

const progressOf = ({ marks, trial, extra }) => JSON.stringify({ marks, trial, extra });

/**
 * A game is `{puzzle, marks, trial, extra}`: the facts in the order made, the index at which the
 * sandbox begins or null, and anything else that a pen keeps. Games are replaced, never changed.
 *
 * A pen, named by `data-pen`, turns gestures into `set` or `change`. It may return an object
 * with any of `paint()`, `fits(game)` and `replied({event, reply})`. It may set `exercise` to
 * a name, which keeps this board's games apart from others on the same puzzle.
 */
export class Play {
  #history = new History();
  #isFinished = false;
  #version = 0;
  #isJudged = true;

  constructor(widget) {
    this.widget = widget;
    this.root = widget.body;
    this.kind = widget.element.dataset.kind;
    const { puzzle, marks = [], trial = null, extra = {} } = widget.state;
    this.first = this.game = { puzzle, marks, trial, extra };
    const plays = [...document.querySelectorAll("[data-pen]")];
    this.index = plays.indexOf(this.root.querySelector("[data-pen]"));
  }

  async start() {
    const pen = await import(`../pens/${this.root.querySelector("[data-pen]").dataset.pen}.js`);
    this.pen = pen.default(this) ?? {};
    this.keeper = new Keeper(this.widget, this.#forShelf());
    this.widget.openShared = (game) => this.#openShared(game, "bad-link");
    this.#listen();
    this.paint();
    this.keeper.start(Boolean(readGame(textInLink(this.index), this.kind)));
    this.#followLink();
  }

  /** "+", "-" or "". */
  signOf(atom) {
    return this.game.marks.find((fact) => fact.slice(1) === atom)?.[0] ?? "";
  }

  /** Give atoms new signs: `{atom: sign}`. `joined` makes it one undo with the change before. */
  set(signs, joined = false) {
    const { marks, trial } = this.game;
    const settled = new Set(marks.slice(0, trial ?? 0).map((fact) => fact.slice(1)));
    const changed = Object.keys(signs).filter(
      (a) => !settled.has(a) && this.signOf(a) !== signs[a],
    );
    if (!changed.length) return false;
    const kept = marks.filter((fact) => !changed.includes(fact.slice(1)));
    const made = changed.filter((atom) => signs[atom]).map((atom) => signs[atom] + atom);
    this.change({ marks: [...kept, ...made] }, joined);
    return true;
  }

  /** Replace parts of the game, as something that can be undone. */
  change(parts, joined = false) {
    const game = { ...this.game, ...parts };
    this.#history.record(progressOf(this.game), progressOf(game), joined);
    this.widget.status.dismiss();
    this.#become(game);
  }

  /** Ask Python about the game as it stands. The answer is dropped if the player has moved on. */
  send(event) {
    const version = this.#version;
    return this.widget.send(event, () => version === this.#version);
  }

  paint() {
    const { marks, trial } = this.game;
    const order = new Map(marks.map((fact, index) => [fact.slice(1), index]));
    for (const element of this.root.querySelectorAll("[data-atom]")) {
      const index = order.get(element.dataset.atom);
      const sign = marks[index]?.[0] ?? "";
      if ((element.dataset.sign ?? "") !== sign) element.dataset.sign = sign;
      element.toggleAttribute("data-trial", trial !== null && index >= trial);
    }
    this.root.toggleAttribute("data-in-trial", trial !== null);
    for (const way of ["undo", "redo"]) {
      const button = this.root.querySelector(`[data-play="${way}"]`);
      button.setAttribute("aria-disabled", !this.#history[way].length);
    }
    const link = this.root.querySelector("[data-link]:not([hidden])");
    if (link) link.value = linkTo(this.game, this.kind, this.index);
    this.#limitGrades();
    this.pen.paint?.();
  }

  #limitGrades() {
    const menu = this.root.querySelector('select[name="grade"]');
    if (!menu) return;
    const size = this.root.querySelector('select[name="size"]')?.value;
    const offered = this.widget.state.grades?.[size];
    for (const option of menu.options) option.disabled = offered?.includes(option.value) === false;
    if (menu.selectedOptions[0]?.disabled) menu.value = offered.at(-1);
  }

  #become(game, { save = true, judge = true, finished = null } = {}) {
    this.#isFinished = finished;
    this.game = game;
    this.#version += 1;
    Object.assign(this.widget.state, game);
    this.paint();
    for (const slot of this.root.querySelectorAll('[data-slot="hint"], [data-slot="pointer"]')) {
      slot.replaceChildren();
    }
    if (save) this.keeper.save();
    this.#isJudged = false;
    if (judge) this.#judge();
  }

  #judge() {
    if (!this.#isJudged) this.send({ do: "judge", keeps_status: true });
    this.#isJudged = true;
  }

  #travel(way) {
    const progress = this.#history.travel(way, progressOf(this.game));
    if (progress === null) return;
    const game = this.#read({ ...parsed(progress), puzzle: this.game.puzzle });
    this.widget.status.dismiss();
    if (game) return this.#become(game);
    this.#history = new History();
    this.paint();
    this.widget.complain(say("bad-save"));
  }

  #read(state) {
    return readGame(writeGame(state, this.kind), this.kind);
  }

  #forShelf() {
    const inView = ({ state }) => {
      const game = state.puzzle === this.game.puzzle && this.#read(state);
      return game && this.#fits(game) ? game : null;
    };
    return {
      first: this.first,
      exercise: this.exercise,
      position: () => ({ state: this.game, ...this.#history, finished: this.#isFinished }),
      showAtOnce: (saved) => {
        const game = inView(saved);
        if (game) this.#resume(saved, game);
        return Boolean(game);
      },
      request: ({ state }) => ({ do: "open", game: state }),
      show: (saved, reply) => this.#resume(saved, reply.data.opened.game),
      // Our own position stays one undo away.
      follow: (saved) => {
        const game = inView(saved);
        if (!game) return false;
        this.#history.record(progressOf(this.game), progressOf(game));
        this.#become(game, { save: false, judge: isReady() });
        return true;
      },
    };
  }

  /** Python is started for a game that is finished, or may be, so that it shows as solved. */
  #resume(saved, game) {
    const { finished = game.marks.length ? null : false } = saved;
    const verdict = this.root.querySelector('[data-slot="verdict"]');
    if (finished) {
      const message = { className: "tj-message good", textContent: say("solved") };
      verdict.replaceChildren(Object.assign(document.createElement("p"), message));
    } else verdict.querySelector(".good, .bad")?.remove();
    this.#history = new History(saved);
    this.#become(game, { save: false, judge: false, finished });
    // Not if the board is locked by then, to open another game.
    if (isReady() || finished !== false) queueMicrotask(() => this.root.inert || this.#judge());
  }

  /** The allowance goes with the puzzle, or a link to one's own game would renew it. */
  #shelved(state) {
    const { keeper } = this;
    const { hints } = keeper.latestOn(state.puzzle) ?? keeper.fresh(state);
    return keeper.twinOf(state) ?? { ...keeper.fresh(state), hints };
  }

  #openShared(game, fault, onAnswer) {
    this.keeper.open(this.#shelved(game), { reveal: true, fault, onAnswer });
  }

  /** A bare puzzle that the player has begun goes on from where it was left. */
  #opened({ game, is_new: isNew }) {
    const start = isNew && game.puzzle === this.first.puzzle ? this.first : game;
    const begun = isNew && this.keeper.latestOn(game.puzzle);
    const resumed = begun && this.#read(begun.state);
    const saved = resumed ? begun : this.#shelved(start);
    this.#resume(saved, resumed || start);
    this.keeper.replace(saved);
  }

  #replied({ event, reply }) {
    Object.assign(this.widget.state, this.game);
    if (event.opens) return;
    if (reply.data.opened) this.#opened(reply.data.opened);
    else if (reply.data.change) this.change(reply.data.change, reply.data.joined);
    this.#isFinished = reply.data.finished ?? this.#isFinished;
    this.keeper.save();
    this.pen.replied?.({ event, reply });
  }

  /** Whether a game can be shown on the board in view, without waiting for Python to read it. */
  #fits(game) {
    const atoms = new Set(game.marks.map((fact) => /^[+-](.+)/.exec(fact)?.[1]));
    if (atoms.size < game.marks.length || atoms.has(undefined)) return false;
    if (this.pen.fits) return this.pen.fits(game);
    for (const element of this.root.querySelectorAll("[data-atom]"))
      atoms.delete(element.dataset.atom);
    return !atoms.size;
  }

  /** The link stays in the address until Python has read it, so a failed load loses nothing. */
  #followLink() {
    const text = textInLink(this.index);
    if (text === null) return;
    const game = readGame(text, this.kind);
    this.widget.element.scrollIntoView();
    if (game) return this.#openShared(game, "bad-link", forgetLink);
    forgetLink();
    this.widget.complain(say("bad-link"));
  }

  async #share() {
    const field = this.root.querySelector("[data-link]");
    field.value = linkTo(this.game, this.kind, this.index);
    field.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.widget.tell(say("copied"));
    } catch {
      // The link is selected in its field, to be copied by hand.
    }
  }

  /** A save file is opened as a game; any other file goes to Python as a puzzle. */
  async #load(input) {
    const [file] = input.files;
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
    const text = new TextDecoder(encoding).decode(bytes);
    input.value = "";
    if (!text.trimStart().startsWith("{"))
      return this.widget.send({ do: "file", bytes: [...bytes] });
    const game = readGame(text, this.kind);
    if (game) this.#openShared(game, "bad-save");
    else if (gamesInExport(text)) this.keeper.panel.importText(text);
    else this.widget.complain(say("bad-save"));
  }

  #act(action, control) {
    const { marks, trial } = this.game;
    const blank = { marks: [], trial: null, extra: {} };
    const actions = {
      undo: () => this.#travel("undo"),
      redo: () => this.#travel("redo"),
      clear: () => this.change(this.game.puzzle === this.first.puzzle ? this.first : blank),
      try: () => this.change({ trial: marks.length }),
      keep: () => this.change({ trial: null }),
      discard: () => this.change({ marks: marks.slice(0, trial), trial: null }),
      apply: () => this.change(JSON.parse(control.dataset.game)),
      ask: () => this.send(JSON.parse(control.dataset.ask)),
      share: () => this.#share(),
      save: () => download(`${this.kind}.json`, `${writeGame(this.game, this.kind)}\n`),
      load: () => this.root.querySelector('[type="file"]').click(),
    };
    actions[action]();
    const hasGone = !control.isConnected || !control.offsetParent;
    if (hasGone) this.root.querySelector(".tj-board").focus({ preventScroll: true });
  }

  #listen() {
    const { root, widget } = this;
    root.addEventListener(
      "click",
      (event) => {
        const control = event.target.closest("[data-play], [data-hint]");
        if (!control || control.getAttribute("aria-disabled") === "true") return;
        event.stopPropagation();
        if (control.dataset.hint) this.send(JSON.parse(control.dataset.event));
        else this.#act(control.dataset.play, control);
      },
      { capture: true },
    );
    root.addEventListener("change", ({ target }) => target.type === "file" && this.#load(target));
    root.addEventListener("change", () => this.#limitGrades());
    root.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.target.matches("textarea, [readonly]")) return;
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.#travel("redo");
      else this.#travel("undo");
    });
    // A resumed game is not judged until the reader shows interest, since that starts Python.
    root.addEventListener("focusin", () => this.#judge());
    widget.element.addEventListener("tejun:reply", ({ detail }) => this.#replied(detail));
    addEventListener("hashchange", () => root.isConnected && this.#followLink());
  }
}

export default (widget) => new Play(widget).start();
