// A widget's status: progress with a cancel button, or a message that may have a button.
import { lessMotion, say } from "./settings.js";

const QUIET_MS = 200;
/** Longer, so as not to talk over what was said of the move itself. */
const SILENT_MS = 2000;

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export class Status {
  #timer = 0;
  /** It stands until it is dismissed, though progress may cover it for a while. */
  #message = null;
  #focusCameFrom = null;
  #label = "";
  #share = null;

  constructor(parent, announce) {
    this.announce = announce;
    this.element = parent.appendChild(document.createElement("div"));
    this.element.className = "tj-status";
    this.element.hidden = true;
    this.text = this.element.appendChild(document.createElement("span"));
    this.bar = this.element.appendChild(document.createElement("progress"));
    this.bar.hidden = true;
    this.button = this.element.appendChild(document.createElement("button"));
    this.button.type = "button";
    this.button.onfocus = ({ relatedTarget }) => (this.#focusCameFrom = relatedTarget);
  }

  /** Shows only if the work outlasts a blink. */
  busy(key, onCancel) {
    this.#label = say(key);
    this.#share = null;
    this.#timer = setTimeout(() => {
      this.#render(this.#label, "", say("cancel"), onCancel);
      this.bar.hidden = false;
      this.#renderProgress();
      this.#timer = setTimeout(() => this.announce(this.#label), SILENT_MS);
    }, QUIET_MS);
  }

  progress({ loaded, total, share }) {
    const downloading = loaded < total;
    this.#label = downloading
      ? say("loading", { done: megabytes(loaded), total: megabytes(total) })
      : say(loaded ? "starting" : "working");
    // The bar stays full while Python starts: animating it would take the processor from Python.
    this.#share = loaded ? loaded / total : share;
    if (!this.bar.hidden) this.#renderProgress();
  }

  /** The work is over. */
  done() {
    clearTimeout(this.#timer);
    this.bar.hidden = true;
    if (!this.#message) return this.#hide();
    this.#render(...this.#message);
  }

  show(text, tone = "", onAction = null, action = say("retry")) {
    this.#message = [text, tone, action, onAction];
    if (this.bar.hidden) this.#render(...this.#message);
    this.announce(text);
  }

  /** End the message. Progress stays. */
  dismiss() {
    this.#message = null;
    if (this.bar.hidden) this.#hide();
  }

  #render(text, tone, action, onAction) {
    if (!onAction) this.#returnFocus();
    this.element.className = `tj-status ${tone}`;
    this.element.hidden = false;
    this.text.textContent = text;
    this.button.textContent = action;
    this.button.hidden = !onAction;
    this.button.onclick = onAction;
  }

  #renderProgress() {
    this.text.textContent = this.bar.ariaLabel = this.#label;
    if (this.#share || lessMotion.matches) this.bar.value = this.#share ?? 0;
    else this.bar.removeAttribute("value");
  }

  #hide() {
    this.#returnFocus();
    this.element.hidden = true;
  }

  #returnFocus() {
    if (document.activeElement === this.button) this.#focusCameFrom?.focus({ preventScroll: true });
  }
}
