// Ties one play widget to the shelf: it saves the game in view, and opens others in its place.
import { say } from "../settings.js";
import { Status } from "../status.js";
import * as shelf from "./games.js";
import { migrate } from "./migrate.js";
import { Panel } from "./panel.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./games.js").State} State
 *
 * @typedef {object} Board What the shelf needs of a play widget.
 * @property {State} first The state that the page came with.
 * @property {string} [exercise] Sets its games apart from others on the same puzzle.
 * @property {() => import("./games.js").Position} position
 * @property {(game: Game) => boolean} showAtOnce False if it takes Python to draw it.
 * @property {(game: Game) => object} request The event that has Python check and draw a game.
 * @property {(game: Game, reply: any) => void} [show] Called once Python has.
 * @property {(game: Game) => boolean} [follow] Take up another tab's move, if it can be done.
 */

const PICTURE_DELAY_MS = 500;

export class Keeper {
  /** The game in view, as it was last read or written. @type {Game} */
  game;
  /** @type {Status | undefined} */
  #warning;
  #turn = 0;
  #pictureTimer = 0;

  /**
   * @param {any} widget
   * @param {Board} board
   */
  constructor(widget, board) {
    this.widget = widget;
    this.board = board;
    this.kind = /** @type {string} */ (widget.element.dataset.kind);
    this.exercise = board.exercise ?? "";
    this.home = [board.first.puzzle, this.exercise].filter(Boolean).join(":");
    this.game = this.fresh(board.first);
    this.panel = new Panel(this);
  }

  /** @param {boolean} hasLink Whether the address holds a game, which comes before any other. */
  start(hasLink = false) {
    if (migrate(this.kind)) this.widget.complain(say("bad-save"));
    const id = shelf.currentAt(this.kind, this.home);
    const last = id ? shelf.load(id) : undefined;
    const own = id === "" ? undefined : this.latestOn(this.board.first.puzzle);
    const wanted = last ?? own;
    // The page's own puzzle has its marks even if Python never comes to draw another.
    const inView = [last, own].find((game) => game && this.board.showAtOnce(game));
    if (inView) this.#take(inView);
    if (last === null) this.#refused();
    if (!hasLink && !this.#followAddress() && wanted && wanted !== inView) this.open(wanted);
    this.panel.paint();
    this.#listen();
  }

  /** @param {State} state */
  fresh(state) {
    return shelf.newGame({ kind: this.kind, exercise: this.exercise, state });
  }

  /** @param {string} puzzle */
  latestOn(puzzle) {
    return this.#mine().find(({ state }) => state.puzzle === puzzle);
  }

  /** @param {State} state */
  twinOf(state) {
    return this.#mine().find((game) => shelf.same(game.state, state));
  }

  get isHome() {
    return shelf.same(this.game.state.puzzle, this.board.first.puzzle);
  }

  /** The page's own puzzle, as the player left it. */
  ownGame() {
    return this.latestOn(this.board.first.puzzle) ?? this.fresh(this.board.first);
  }

  /**
   * The board is locked until the game is on it. If that fails, the game in view stays.
   * @param {Game} game
   * @param {{reveal?: boolean, onAnswer?: () => void, fault?: string}} options
   */
  async open(game, options = {}) {
    const { widget, board } = this;
    const turn = ++this.#turn;
    const isWanted = () => turn === this.#turn;
    this.takePicture();
    if (!board.showAtOnce(game)) {
      this.#lock(true);
      const retry = () => this.open(game, options);
      const onRefusal = () => {
        options.onAnswer?.();
        this.#refused(options.fault);
      };
      const event = { ...board.request(game), opens: true, keeps_status: true };
      // The game is taken up in the same task as its picture, so that no event comes between.
      const onReply = (/** @type {any} */ reply) => {
        board.show?.(game, reply);
        this.#opened(game, options);
      };
      await widget.send(event, isWanted, { retry, onRefusal, onReply });
      if (isWanted()) this.#lock(false);
    } else this.#opened(game, options);
  }

  /**
   * The board now shows another game. The one before stays on the shelf, a tap away.
   * @param {Game} game
   * @param {boolean} reveal
   */
  replace(game, reveal = true) {
    const before = this.game.id;
    this.#take(game);
    this.save(true);
    if (!reveal) return;
    this.widget.status.dismiss();
    const goBack = () => this.resume(before);
    if (before !== game.id && shelf.load(before))
      this.widget.status.show(say("kept"), "", goBack, say("go-back"));
    this.widget.reveal(".tj-board");
  }

  /** @param {string} id */
  resume(id) {
    const game = shelf.load(id);
    if (game) this.open(game, { reveal: true });
  }

  /** @param {boolean} isOpening */
  save(isOpening = false) {
    const now = { ...this.game, ...this.board.position(), hints: this.widget.hints.spent };
    if (!isOpening && shelf.same(now, this.game)) return;
    const stored = shelf.load(now.id);
    if (stored === null || (stored && !shelf.same(stored.state, this.game.state))) {
      // Another tab has taken this game elsewhere, so ours goes on as a game of its own.
      if (!isOpening && shelf.same(now.state, this.game.state)) return;
      now.id = shelf.newId();
    }
    const { kind, home } = this;
    const title = document.querySelector("h1")?.firstChild?.textContent ?? document.title;
    this.game = { ...now, home, page: location.pathname, title, time: Date.now() };
    const isWorthKeeping = stored || !this.#isUntouched();
    const isStored = !isWorthKeeping || shelf.save(this.game);
    shelf.setCurrent(kind, home, isWorthKeeping ? now.id : "");
    if (isStored) this.#warning?.dismiss();
    else this.#warn();
    this.#takePictureSoon();
    this.panel.paint();
  }

  /** @param {Game} game */
  remove(game) {
    const picture = shelf.pictureOf(game.id);
    const isInView = game.id === this.game.id;
    shelf.remove(game.id);
    if (isInView) this.open(this.ownGame());
    const restore = () => {
      this.widget.status.dismiss();
      shelf.add([{ ...game, picture }]);
      if (isInView) this.resume(game.id);
    };
    this.widget.status.show(say("deleted"), "", restore, say("undelete"));
  }

  /** If one is due. The board is copied at once, so it may be replaced straight afterwards. */
  takePicture() {
    const board = this.widget.body.querySelector("svg.tj-board, svg.tj-fig");
    if (!this.#pictureTimer || !board) return;
    clearTimeout(this.#pictureTimer);
    this.#pictureTimer = 0;
    const { id } = this.game;
    // A game without a picture is still a game.
    thumbnail(board).then(
      (picture) => shelf.savePicture(id, picture),
      () => {},
    );
  }

  /** A line of its own, since the widget's status ends with every event. */
  #warn() {
    this.#warning ??= new Status(this.widget.element, () => {});
    this.#warning.text.role = "alert";
    if (this.#warning.element.hidden) this.#warning.show(say("not-stored"), "bad");
  }

  #takePictureSoon() {
    clearTimeout(this.#pictureTimer);
    this.#pictureTimer = window.setTimeout(() => this.takePicture(), PICTURE_DELAY_MS);
  }

  #mine() {
    return shelf
      .games()
      .filter((game) => game.kind === this.kind && game.exercise === this.exercise);
  }

  #isUntouched() {
    const { state, hints, undo, redo } = this.game;
    const isAsItCame = Object.keys(state).every((n) => shelf.same(state[n], this.board.first[n]));
    return isAsItCame && !hints.used && !undo?.length && !redo?.length;
  }

  /** @param {Game} game */
  #take(game) {
    this.game = game;
    this.widget.hints.spent = game.hints;
    if (!shelf.pictureOf(game.id) && shelf.load(game.id)) this.#takePictureSoon();
  }

  /**
   * @param {Game} game
   * @param {{reveal?: boolean, onAnswer?: () => void}} options
   */
  #opened(game, { reveal = false, onAnswer }) {
    this.#lock(false);
    this.replace(game, reveal);
    onAnswer?.();
    if (reveal) this.widget.body.querySelector(".tj-board")?.focus({ preventScroll: true });
  }

  /** The game stays in storage, but the board no longer tries to open it. */
  #refused(fault = "bad-save") {
    shelf.setCurrent(this.kind, this.home, shelf.load(this.game.id) ? this.game.id : "");
    this.widget.complain(say(fault));
  }

  /** @param {boolean} isLocked */
  #lock(isLocked) {
    const { element, body } = this.widget;
    body.inert = isLocked;
    element.querySelector(".tj-opening")?.remove();
    if (isLocked) {
      const notice = element.appendChild(document.createElement("p"));
      Object.assign(notice, { className: "tj-opening", textContent: say("opening") });
      this.widget.announce(say("opening"));
    }
    this.panel.paint();
  }

  /** The shelf of another page links to a game as `#game=ID`. */
  #followAddress() {
    const game = location.hash.startsWith("#game=") && shelf.load(location.hash.slice(6));
    if (!game || game.kind !== this.kind || game.home !== this.home) return false;
    history.replaceState(null, "", location.pathname + location.search);
    shelf.setCurrent(this.kind, this.home, game.id);
    this.widget.element.scrollIntoView();
    this.open(game, { reveal: true });
    return true;
  }

  #catchUp() {
    const stored = shelf.load(this.game.id);
    if (stored && stored.hints.used > this.game.hints.used)
      this.#take({ ...this.game, hints: stored.hints });
    if (stored && !shelf.same(stored.state, this.game.state) && this.board.follow?.(stored))
      this.game = { ...stored, ...this.board.position() };
    this.panel.paint();
  }

  #listen() {
    const { element } = this.widget;
    // Instant navigation leaves the widgets of earlier pages behind.
    shelf.shelf.addEventListener("change", () => element.isConnected && this.#catchUp());
    addEventListener("hashchange", () => element.isConnected && this.#followAddress());
    element.addEventListener("tejun:leaving", () => this.takePicture());
    element.addEventListener("tejun:open", (/** @type {CustomEvent} */ { detail }) => {
      // A whole puzzle that the player has begun goes on from where it was left.
      const begun = detail.marks?.length === 0 ? this.latestOn(detail.puzzle) : undefined;
      this.open(begun ?? this.twinOf(detail) ?? this.fresh(detail), { reveal: true });
    });
  }
}
