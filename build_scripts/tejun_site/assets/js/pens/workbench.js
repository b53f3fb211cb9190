// The Sudoku workbench's pen: the digit pad, with colours, whole-board marks and test mode.
import { download } from "../saves.js";
import { DigitPad, disc } from "./digits.js";
import { listIn } from "./sheet.js";

const COLOURS = [1, 2, 3, 4];
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const TEST_KEYS = {
  g: '[data-pad-action="target"]',
  o: '[data-pad-action="opposite"]',
  f: '[data-ask*="follow"]',
  s: '[data-ask*="step"]',
};

const omit = (object, ...names) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

/**
 * `extra` gains `colours` and `test_colours`, by cell or atom, and `target` and `half`. A test from
 * fresh candidates starts from the digits alone, and keeps the whole board in `real_marks`.
 */
class Workbench extends DigitPad {
  #lastTap = null;

  constructor(play) {
    super(play);
    play.widget.element.addEventListener("click", (event) => this.#tapped(event), true);
    const { target, candidates } = play.widget.state;
    // An article's exercise keeps its progress apart from the reader's own game on that puzzle.
    play.exercise = target ?? candidates;
  }

  get #inTest() {
    return this.play.game.trial !== null;
  }

  get #colourKey() {
    return this.#inTest ? "test_colours" : "colours";
  }

  /** Changing mode puts other buttons under the finger, so a double tap counts once. */
  #tapped(event) {
    if (!event.detail) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const last = this.#lastTap;
    const isRepeat =
      last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    if (isRepeat && last.inTest !== this.#inTest) {
      event.preventDefault();
      event.stopPropagation();
    } else this.#lastTap = { x, y, time, inTest: this.#inTest };
  }

  fits(game) {
    return super.fits(game) && super.fits({ marks: listIn(game.extra, "real_marks").map(String), extra: {} });
  }

  paint() {
    const { game } = this.play;
    this.colours = { ...game.extra.colours, ...(this.#inTest && game.extra.test_colours) };
    this.root.querySelector(".tj-workbench").classList.toggle("tj-testing", this.#inTest);
    if (game !== this.painted && this.painted) this.#slot("said").replaceChildren();
    if (game.trial !== (this.painted ?? game).trial) this.#slot("verdict").replaceChildren();
    this.painted = game;
    this.root.querySelector('[data-pad-action="opposite"]').ariaDisabled = !game.marks[game.trial];
    super.paint();
  }

  underlay(cell) {
    const colour = (key) => COLOURS.find((each) => each === this.colours[key]);
    const tinted = this.sheet.notes(cell).filter((digit) => colour(`${cell.code}=${digit}`));
    const spots = tinted.map((digit) =>
      disc(...this.spot(cell, digit), 6.5, `tint c${colour(`${cell.code}=${digit}`)}`),
    );
    const ground = colour(cell.code)
      ? this.square(cell, 1, `tint whole c${colour(cell.code)}`)
      : super.underlay(cell);
    return ground + spots.join("");
  }

  overlay(cell) {
    const isTarget = this.#inTest && cell.code === this.play.game.extra.target;
    return (isTarget ? this.square(cell, -1, "watched") : "") + super.overlay(cell);
  }

  describe(cell) {
    const name = (key) =>
      this.root.querySelector(`[data-name="colour"][value="${Number(this.colours[key])}"] + span`)
        ?.textContent;
    const tinted = this.sheet.notes(cell).filter((digit) => this.colours[`${cell.code}=${digit}`]);
    const spoken = [
      this.colours[cell.code] && name(cell.code),
      ...tinted.map((d) => `${d} ${name(`${cell.code}=${d}`)}`),
    ];
    return [super.describe(cell), ...spoken.filter(Boolean)].join(", ");
  }

  write(sheet, cell, digit, pen) {
    if (pen !== "colour") return super.write(sheet, cell, digit, pen);
    return sheet.notes(cell).includes(digit) ? this.#tinted(`${cell.code}=${digit}`) : null;
  }

  shortcut(key, event) {
    const { colour } = this.play.widget.fields();
    const onBoard = this.board.contains(event.target);
    if (key === "c" && this.pen === "colour") this.choose("colour", (colour % COLOURS.length) + 1);
    else if (key === "c") this.choose("pen", "colour");
    else if (key === " " && onBoard && this.pen === "colour") this.act("colour-cell");
    else if (key === "h" && !this.#inTest)
      this.root.querySelector(`[data-hint="${this.#slot("pointer").firstChild ? 3 : 2}"]`)?.click();
    else if (key === "t") this.act("test");
    else if (this.#inTest && Object.hasOwn(TEST_KEYS, key))
      this.root.querySelector(TEST_KEYS[key]).click();
    else return super.shortcut(key);
    return true;
  }

  act(action, button) {
    const { play } = this;
    const { marks, trial, extra } = play.game;
    const entries = marks.filter((fact) => fact[0] === "+");
    const noted = [...this.cells.keys()];
    const actions = {
      erase: () =>
        this.pen === "colour" ? this.edit((cell) => this.#untinted(cell)) : super.act(action),
      "colour-cell": () => this.edit((cell) => this.#tinted(cell.code)),
      "clear-colours": () => play.change({ extra: omit(extra, this.#colourKey) }),
      fill: () => play.change({ extra: { ...omit(extra, "stray"), noted } }),
      every: () =>
        play.change({ marks: entries, extra: { ...extra, noted, stray: this.sheet.takenAtoms() } }),
      "clear-notes": () => play.change({ marks: entries, extra: omit(extra, "noted", "stray") }),
      sweep: () =>
        play.send({ do: "sweep", sort: button.dataset.sort, at: this.selected?.code ?? "" }),
      reset: () => play.change({ marks: [], trial: null, extra: {} }),
      restart: () => this.#restart(),
      "save-givens": () => this.#saveRows((cell) => cell.given),
      "save-digits": () =>
        this.#saveRows((cell) => !this.sheet.isTrialValue(cell) && this.sheet.value(cell)),
      test: () => this.#toggleTest(),
      target: () =>
        this.edit((cell) =>
          this.#canWatch(cell) ? { extra: { ...extra, target: cell.code } } : null,
        ),
      "clear-test": () =>
        play.change({ marks: marks.slice(0, trial), extra: omit(extra, "half", "test_colours") }),
      opposite: () => {
        const half = marks.slice(trial);
        const reversed = (half[0][0] === "+" ? "-" : "+") + half[0].slice(1);
        play.change({ marks: [...marks.slice(0, trial), reversed], extra: { ...extra, half } });
      },
    };
    actions[action]();
  }

  #canWatch(cell) {
    return cell && (!this.sheet.value(cell) || this.sheet.isTrialValue(cell));
  }

  #toggleTest() {
    const { marks, trial, extra } = this.play.game;
    const real = omit(extra, "half", "test_colours", "target", "real_marks");
    if (this.#inTest) {
      const own = Array.isArray(extra.real_marks) ? extra.real_marks : marks.slice(0, trial);
      this.play.change({ marks: own, trial: null, extra: real });
    } else {
      const isFresh = this.play.widget.fields().basis === "fresh";
      const start = isFresh ? marks.filter((fact) => fact[0] === "+") : marks;
      const target = this.#canWatch(this.selected) && { target: this.selected.code };
      const aside = isFresh && { real_marks: marks };
      this.play.change({ marks: start, trial: start.length, extra: { ...real, ...target, ...aside } });
    }
    (this.selected?.target ?? this.board).focus({ preventScroll: true });
  }

  #restart() {
    const { play } = this;
    if (play.game.puzzle === play.first.puzzle) play.change(play.first);
    else play.send({ do: "paste", text: play.first.puzzle });
  }

  #tinted(key) {
    const { extra } = this.play.game;
    const colour = Number(this.play.widget.fields().colour);
    const own = { ...extra[this.#colourKey] };
    return {
      extra: {
        ...extra,
        [this.#colourKey]: own[key] === colour ? omit(own, key) : { ...own, [key]: colour },
      },
    };
  }

  #untinted(cell) {
    const { extra } = this.play.game;
    const keys = [cell.code, ...cell.digits.map((digit) => `${cell.code}=${digit}`)];
    return { extra: { ...extra, [this.#colourKey]: omit({ ...extra[this.#colourKey] }, ...keys) } };
  }

  #saveRows(digitOf) {
    const ends = (cell) => (cell.column === cell.digits.length ? "\n" : "");
    download(
      "sudoku.num",
      [...this.cells.values()].map((cell) => (digitOf(cell) || ".") + ends(cell)).join(""),
    );
  }

  #slot(name) {
    return this.root.querySelector(`[data-slot="${name}"]`);
  }

  replied({ event, reply }) {
    const { after, reveal } = reply.data;
    // The blank grid has a saved game like any other puzzle. What was typed there is one undo away.
    if (event.blank && this.play.game.marks.length) this.act("reset");
    for (const [name, html] of Object.entries(after ?? {})) this.#slot(name).innerHTML = html;
    if (after?.said) this.play.widget.announce(this.#slot("said").textContent);
    if (reveal) this.#slot(reply.slots.said ? "said" : "hint").scrollIntoView({ block: "nearest" });
  }
}

export default (play) => new Workbench(play);
