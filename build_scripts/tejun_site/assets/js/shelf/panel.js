// "My games", under a play widget.
import { download, readGame } from "../saves.js";
import { say } from "../settings.js";
import * as shelf from "./games.js";
import { addCourses, courses, isCourses } from "./progress.js";
import { parsed } from "./storage.js";

/** @typedef {import("./games.js").Game} Game */

const LARGEST_FILE_MB = 20;

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
function make(name, properties, ...children) {
  const element = document.createElement(name);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} key
 * @param {() => void} onclick
 */
const button = (key, onclick) => make("button", { type: "button", onclick }, say(key));

/** @param {(Node | string)[]} children */
const controls = (...children) => make("div", { className: "tj-controls" }, ...children);

/** @param {Game} game */
function summary({ state, finished, time }) {
  const steps = state.marks ?? state.moves;
  const progress = say(state.marks ? "marks" : "moves", { n: Number(steps?.length ?? 0) });
  const when = new Date(time).toLocaleString(document.documentElement.lang || undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${finished ? say("finished") : progress} · ${when}`;
}

/** @param {Game} game */
function linkTo({ page, id }) {
  // An imported game may name any page, and only one of this site will do.
  if (!/^\/(?![/\\])\S*$/.test(page)) return make("span", {}, say("elsewhere"));
  return make("a", { href: `${page}#game=${encodeURIComponent(id)}` }, say("open-page"));
}

/**
 * @param {string} text An export, or the save file of one logic puzzle.
 */
function gamesIn(text) {
  const kind = parsed(text)?.kind;
  const state = typeof kind === "string" && readGame(text, kind);
  return state ? [shelf.newGame({ kind, state })] : shelf.gamesInExport(text);
}

export class Panel {
  /** What the list was last drawn from. */
  #drawn = "";

  /** @param {import("./keeper.js").Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    this.toggle = button("my-games", () => this.#setOpen(this.drawer.hidden === true));
    this.toggle.ariaExpanded = "false";
    this.homeward = button("own-puzzle", () => keeper.open(keeper.ownGame(), { reveal: true }));
    this.list = make("div", { className: "tj-games", role: "list" });
    this.note = make("p", { className: "tj-legend" });
    this.exportAll = button("export-all", () =>
      download("tejun-games.json", shelf.exported(shelf.games(), courses())),
    );
    const files = controls(
      this.exportAll,
      button("import", () => this.#chooseFile()),
    );
    this.drawer = make("div", { hidden: true }, this.list, this.note, files);
    const bar = controls(this.toggle, this.homeward);
    keeper.widget.body.after(make("div", { className: "tj-shelf" }, bar, this.drawer));
  }

  paint() {
    const { keeper } = this;
    const count = shelf.count();
    this.toggle.textContent = count ? say("my-games-count", { n: count }) : say("my-games");
    this.homeward.hidden = keeper.isHome && !keeper.widget.body.inert;
    if (!this.drawer.hidden) this.#paintList();
  }

  /** @param {string} text */
  importText(text) {
    const { widget } = this.keeper;
    const games = gamesIn(text);
    const progress = parsed(text)?.courses ?? {};
    if (!games || !isCourses(progress)) return widget.complain(say("bad-import"));
    const { added, isStored } = shelf.add(games);
    const isAllStored = addCourses(progress) && isStored;
    shelf.changed();
    const told = [say("imported", { n: added, known: games.length - added })];
    if (Object.keys(progress).length) told.push(say("imported-courses"));
    if (isAllStored) widget.tell(told.join(" "));
    else widget.complain(say("not-stored"));
    this.#setOpen(true);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.drawer.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
    this.keeper.takePicture();
    this.paint();
    if (isOpen) this.drawer.scrollIntoView({ block: "nearest" });
  }

  #paintList() {
    const { kind, game: inView } = this.keeper;
    const games = shelf.games();
    games.sort((one, other) => Number(other.kind === kind) - Number(one.kind === kind));
    this.note.textContent = say(games.length ? "shelf-note" : "no-games");
    this.exportAll.hidden = !games.length && !Object.keys(courses()).length;
    const drawn = JSON.stringify([inView.id, games.map((game) => [game.id, summary(game)])]);
    if (drawn !== this.#drawn) {
      if (this.list.contains(document.activeElement)) this.toggle.focus({ preventScroll: true });
      this.list.replaceChildren(...games.map((game) => this.#card(game)));
      this.#drawn = drawn;
    }
    // Pictures come late, and must not take a button from under a finger.
    games.forEach(({ id }, index) => {
      const picture = shelf.pictureOf(id);
      const frame = this.list.children[index].children[0];
      if (picture && frame.querySelector("img")?.src !== picture)
        frame.replaceChildren(make("img", { src: picture, alt: "" }));
    });
  }

  /** @param {Game} game */
  #card(game) {
    const { keeper } = this;
    const { id, kind } = game;
    const latest = () => shelf.load(id) ?? game;
    const isInView = id === keeper.game.id;
    const resume = () => {
      this.#setOpen(false);
      keeper.resume(id);
    };
    const name = game.title || kind;
    const actions = controls(
      kind === keeper.kind ? button(isInView ? "in-view" : "resume", resume) : linkTo(game),
      button("export", () => download(`${kind}-game.json`, shelf.exported([latest()]))),
      make(
        "button",
        // The next game moves under the finger, so the second tap of a double tap must not count.
        {
          type: "button",
          onclick: (/** @type {MouseEvent} */ { detail }) => detail < 2 && keeper.remove(latest()),
        },
        say("delete"),
      ),
    );
    const card = make(
      "div",
      { className: "tj-game", role: "listitem", ariaCurrent: String(isInView) },
      make("div", { className: "tj-thumbnail" }),
      make("div", {}, make("b", {}, name), make("small", {}, summary(game))),
      actions,
    );
    card.dataset.game = id;
    return card;
  }

  #chooseFile() {
    const input = make("input", { type: "file", accept: ".json,application/json" });
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      if (file.size <= LARGEST_FILE_MB * 1e6) this.importText(await file.text());
      else this.keeper.widget.complain(say("large-import", { n: LARGEST_FILE_MB }));
    };
    input.click();
  }
}
