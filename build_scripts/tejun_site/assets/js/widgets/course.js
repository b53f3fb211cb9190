// A course: it picks each drill and keeps the reader's progress. Python draws and judges.
import { ask, isReady } from "../python.js";
import { say } from "../settings.js";
import { games, shelf } from "../shelf/games.js";
import { lessonIn, progressOf, update } from "../shelf/progress.js";
import { wirePad } from "./course/pad.js";

const LINK = "#practise=";

/** @typedef {{lesson: string, drill?: string, do?: string}} Turn */

class Course {
  /** Whether the drill in view has had a miss, an answer or neither. */
  #sofar = "";
  #isReplaying = false;
  /** The lessons whose last puzzle has been offered, so that it is offered once. */
  #offered = new Set();

  /** @param {any} widget */
  constructor(widget) {
    this.widget = widget;
    this.kind = /** @type {string} */ (widget.element.dataset.kind);
    this.root = /** @type {HTMLElement} */ (widget.body.querySelector(".tj-course"));
    this.menu = /** @type {HTMLSelectElement} */ (this.root.querySelector("select"));
    this.words = JSON.parse(this.root.dataset.words ?? "{}");
    this.lessons = new Map(
      [...this.menu.options].map((option) => {
        const { drills = "", final = "null" } = option.dataset;
        const lesson = { option, title: option.text, drills: drills.split(" ") };
        return [option.value, { ...lesson, final: JSON.parse(final) }];
      }),
    );
    const plays = `[data-widget="play"][data-kind="${CSS.escape(this.kind)}"]`;
    const boards = [...document.querySelectorAll(plays)];
    const isBefore = (/** @type {Element} */ board) =>
      board.compareDocumentPosition(this.root) & Node.DOCUMENT_POSITION_FOLLOWING;
    this.board = boards.findLast(isBefore) ?? boards[0];
  }

  start() {
    const { element } = this.widget;
    wirePad(this.root, (mark) => this.#mark(mark));
    this.root.addEventListener("click", (event) => {
      const button = /** @type {Element} */ (event.target).closest("[data-course]");
      // The second tap of a double tap would land on the next drill's button.
      if (button instanceof HTMLElement && event.detail < 2) this.#press(button.dataset.course);
    });
    this.menu.addEventListener("change", () => this.#go(this.#opening(this.menu.value)));
    element.addEventListener("tejun:reply", (/** @type {any} */ { detail }) =>
      this.#replied(detail),
    );
    shelf.addEventListener("change", () => element.isConnected && this.#paint());
    addEventListener("hashchange", () => element.isConnected && this.#followLink());
    this.#paint();
    this.#followLink();
  }

  get #name() {
    return /** @type {string} */ (this.widget.state.lesson);
  }

  /** @param {string} name */
  #lesson(name) {
    const { drills = [], final = null } = this.lessons.get(name) ?? {};
    const kept = lessonIn(progressOf(this.kind), name);
    const [right, missed] = [kept.right, kept.missed].map((own) =>
      own.filter((drill) => drills.includes(drill)),
    );
    const needed = Math.min(Number(this.root.dataset.toPass), drills.length);
    const isPassed = right.length >= needed;
    return { drills, right, missed, needed, isPassed, final, isSolved: kept.final };
  }

  /** @returns {Turn[]} */
  #missed() {
    return [...this.lessons.keys()].flatMap((lesson) =>
      this.#lesson(lesson).missed.map((drill) => ({ lesson, drill })),
    );
  }

  /**
   * The next drill that has not been met, or else the next of all.
   * @param {string} lesson
   * @returns {Turn}
   */
  #another(lesson) {
    const { drills, right, missed } = this.#lesson(lesson);
    const at = lesson === this.#name ? drills.indexOf(this.widget.state.drill) + 1 : 0;
    const inTurn = [...drills.slice(at), ...drills.slice(0, at)];
    const isNew = (/** @type {string} */ drill) =>
      ![...right, ...missed, this.widget.state.drill].includes(drill);
    return { lesson, drill: inTurn.find(isNew) ?? inTurn[0] };
  }

  /**
   * A lesson that is new begins with an example: its last drill, which is the least likely to come.
   * @param {string} lesson
   * @returns {Turn}
   */
  #opening(lesson) {
    const { drills, right, missed } = this.#lesson(lesson);
    const isNew = !right.length && !missed.length && drills.length > 1;
    return isNew ? { lesson, drill: drills.at(-1), do: "example" } : this.#another(lesson);
  }

  /** @returns {{turn?: Turn, label?: string}} With no turn, the lesson's last puzzle. */
  #onward() {
    const name = this.#name;
    const { drill } = this.widget.state;
    const missed = this.#missed().filter((each) => each.lesson !== name || each.drill !== drill);
    if (this.#isReplaying && missed.length) return { turn: missed[0] };
    const { isPassed, final, isSolved } = this.#lesson(name);
    const names = [...this.lessons.keys()];
    const following = names[names.indexOf(name) + 1];
    if (this.#sofar === "example") return { turn: this.#another(name), label: "try" };
    if (isPassed && this.#sofar === "right") {
      if (final && this.board && !isSolved && !this.#offered.has(name)) return { label: "final" };
      if (following) return { turn: this.#opening(following), label: "onward" };
    }
    return { turn: this.#another(name) };
  }

  /** @param {Turn} turn */
  async #go(turn) {
    const stage = /** @type {HTMLElement} */ (this.root.querySelector('[data-slot="stage"]'));
    stage.ariaBusy = "true";
    await this.widget.send({ do: "show", ...turn });
    stage.ariaBusy = "false";
    this.#paint();
  }

  /** @param {string} mark */
  #mark(mark) {
    const stage = /** @type {HTMLElement} */ (this.root.querySelector(".tj-stage"));
    if (stage.closest('[aria-busy="true"]')) return;
    const { lesson, drill } = this.widget.state;
    if (!isReady() && stage.dataset.right?.split(" ").includes(mark)) {
      const told = Object.assign(document.createElement("p"), { className: "tj-message good" });
      told.textContent = this.words.right;
      stage.querySelector(".tj-told")?.replaceChildren(told);
      this.widget.announce(this.words.right);
      this.#record("right");
      this.#paint();
    }
    this.widget.send({ do: "mark", mark, lesson, drill });
  }

  /** @param {string | undefined} button */
  #press(button) {
    const lesson = this.#name;
    const { drills, final } = this.#lesson(lesson);
    const { turn } = this.#onward();
    this.#isReplaying = button === "missed" || (this.#isReplaying && button !== "again");
    if (button === "final" || (button === "next" && !turn)) {
      this.#offered.add(lesson);
      this.#open(final);
    } else if (button === "next" && turn) this.#go(turn);
    else if (button === "again") this.#go(this.#another(lesson));
    else if (button === "missed") this.#go(this.#missed()[0]);
    else if (button === "resume") this.#go(this.#opening(progressOf(this.kind).at));
    else if (button === "example") this.#go({ lesson, drill: drills.at(-1), do: "example" });
    else if (button === "reveal")
      this.#go({ lesson, drill: this.widget.state.drill, do: "reveal" });
    else
      this.#open(JSON.parse(this.root.querySelector(".tj-stage")?.getAttribute("data-game") ?? ""));
  }

  /** @param {object} state */
  #open(state) {
    this.board.scrollIntoView();
    this.board.dispatchEvent(new CustomEvent("tejun:open", { detail: state }));
    this.#paint();
  }

  /** @param {"right" | "missed"} result Only the first at each showing of a drill counts. */
  #record(result) {
    const { drill } = this.widget.state;
    const isFirst = !this.#sofar;
    this.#sofar = result === "right" && this.#sofar !== "missed" ? "right" : "missed";
    if (!isFirst) return;
    const isStored = update(this.kind, this.#name, ({ right, missed }) => {
      const others = missed.filter((each) => each !== drill);
      if (result === "missed") return { missed: [...others, drill] };
      return { right: [...new Set([...right, drill])], missed: others };
    });
    if (!isStored) this.widget.complain(say("not-stored"));
  }

  /** @param {{event: any, reply: any}} exchange */
  #replied({ event, reply }) {
    const { outcome } = reply.data;
    if (event.do === "show" || event.do === "example") {
      this.#sofar = event.do === "example" ? "example" : "";
      update(this.kind, this.#name, () => ({}));
    } else if (event.is_replay) this.#sofar = "missed";
    else if (event.do === "mark" && outcome === "right") this.#record("right");
    else if (["right", "wrong", "later"].includes(outcome)) this.#record("missed");
    this.#paint();
    if (outcome === "right" && this.widget.element.contains(document.activeElement))
      this.#button("next")?.focus({ preventScroll: true });
    if (event.do === "mark") this.widget.reveal(".tj-told");
    else if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
    this.#prepare();
  }

  /** Python makes the likely next drill now, and keeps it. */
  #prepare() {
    const { turn } = this.#onward();
    const { kind, widget, lang } = this.widget.element.dataset;
    const event = { ...turn, do: "prepare" };
    const ignore = () => {};
    if (turn)
      ask({ kind, widget, lang, state: this.widget.state, event }, this, ignore).catch(ignore);
  }

  /** @param {string} name */
  #button(name) {
    return /** @type {HTMLElement | null} */ (this.root.querySelector(`[data-course="${name}"]`));
  }

  /**
   * @param {string} name
   * @param {unknown} isShown
   * @param {string} [label]
   */
  #offer(name, isShown, label) {
    const button = this.#button(name);
    if (button) button.hidden = !isShown;
    if (button && label) button.textContent = label;
  }

  #noteSolvedFinals() {
    const solved = games().filter(({ kind, finished }) => kind === this.kind && finished);
    for (const [name, { final }] of this.lessons) {
      const isSolved = solved.some(({ state }) => state.puzzle === final?.puzzle);
      if (isSolved && !this.#lesson(name).isSolved)
        update(this.kind, name, () => ({ final: true }), false);
    }
  }

  #paint() {
    this.#noteSolvedFinals();
    const { words } = this;
    for (const [name, { option, title }] of this.lessons) {
      const { isPassed, isSolved } = this.#lesson(name);
      option.text = `${isPassed ? "✓ " : ""}${title}${isSolved ? " ★" : ""}`;
    }
    if (!this.root.querySelector('[aria-busy="true"]')) this.menu.value = this.#name;
    const { right, needed, isPassed, final } = this.#lesson(this.#name);
    const count = words.count.replace("{n}", right.length).replace("{of}", needed);
    /** @type {Element} */ (this.root.querySelector(".tj-count")).textContent = isPassed
      ? words.done
      : count;
    const { label } = this.#onward();
    const missed = this.#missed().length;
    const left = this.lessons.get(progressOf(this.kind).at);
    const resume = words.resume.replace("{n}", left?.title);
    this.#offer("next", true, label && words[label]);
    this.#offer("again", label === "final" || label === "onward");
    this.#offer("open", this.board);
    this.#offer("example", this.#sofar !== "example");
    this.#offer("final", this.board && final && label !== "final");
    this.#offer("missed", missed, words.missed.replace("{n}", missed));
    this.#offer("resume", left && left.option.value !== this.#name, resume);
  }

  /** The address is cleared, so that the same link works again. */
  #followLink() {
    const lesson = location.hash.startsWith(LINK) ? location.hash.slice(LINK.length) : "";
    if (!this.lessons.has(lesson) || this.widget.state.only) return;
    history.replaceState(null, "", location.pathname + location.search);
    this.#isReplaying = false;
    this.menu.value = lesson;
    this.root.scrollIntoView();
    this.menu.focus({ preventScroll: true });
    this.#go(this.#another(lesson));
  }
}

/** @param {any} widget */
export default (widget) => new Course(widget).start();
