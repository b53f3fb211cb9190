// A widget that keeps no game still keeps its board when the reader changes language: the last
// event is sent again, with the state and the fields that it had.
import { parsed, storedInTab, storeInTab } from "./shelf/storage.js";

/** @param {any} widget */
export function carryAcrossLanguages(widget) {
  const { kind, widget: name, state: first, lang } = widget.element.dataset;
  const key = `tejun/last/${kind}/${name}/${first}`;
  const left = parsed(storedInTab(key));
  const isCarried = left && left.lang !== lang;
  let last = isCarried ? left.last : null;
  let before = isCarried && last ? last.resumes : widget.state;
  const remember = () => storeInTab(key, JSON.stringify({ lang, last, fields: widget.fields() }));

  widget.body.addEventListener("input", remember);
  widget.element.addEventListener("tejun:reply", (/** @type {CustomEvent} */ { detail }) => {
    last = { ...detail.event, resumes: before };
    before = widget.state;
    remember();
  });
  if (!isCarried) return;
  for (const field of widget.body.querySelectorAll("input[name], select[name], textarea[name]")) {
    const value = left.fields[field.dataset.name ?? field.name];
    if (value === undefined) continue;
    if (field.type === "radio") field.checked = field.value === value;
    else field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  if (last) widget.send({ ...last, is_replay: true });
}
