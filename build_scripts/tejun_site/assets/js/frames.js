// Stepping through a flipbook. The build has tagged each mark with the frames that show it.
const books = new WeakMap();

function bookOf(scope) {
  if (!books.has(scope)) {
    const own = (selector) =>
      [...scope.querySelectorAll(selector)].filter((each) => each.closest(".tj-frames") === scope);
    const marks = own("[data-frames]").map((element) => ({
      element,
      spans: element.dataset.frames.split(" ").map((span) => span.split("-").map(Number)),
      shown: !element.hasAttribute("display"),
    }));
    books.set(scope, { frame: 0, marks, captions: own(".tj-captions > li"), own });
  }
  return books.get(scope);
}

function show(scope, wanted, announce) {
  const book = bookOf(scope);
  const last = book.captions.length - 1;
  const frame = Math.max(0, Math.min(last, wanted));
  for (const mark of book.marks) {
    const shown = mark.spans.some(([from, to = from]) => from <= frame && frame <= to);
    if (shown === mark.shown) continue;
    mark.shown = shown;
    if (shown) mark.element.removeAttribute("display");
    else mark.element.setAttribute("display", "none");
  }
  book.captions[book.frame].classList.remove("tj-current");
  book.captions[frame].classList.add("tj-current");
  book.frame = frame;
  for (const reply of book.own(".tj-guessed")) reply.textContent = "";
  for (const control of book.own(".tj-choices [data-go]"))
    control.setAttribute("aria-pressed", Number(control.dataset.go) === frame);
  for (const slider of book.own('input[type="range"]')) slider.value = frame;
  for (const count of book.own(".tj-count")) count.textContent = `${frame + 1} / ${last + 1}`;
  for (const button of book.own("[data-move]")) {
    button.setAttribute("aria-disabled", frame === (button.dataset.move === "back" ? 0 : last));
  }
  announce([...book.captions[frame].children].map((part) => part.innerText ?? "").join(" "));
}

function destination(control, book) {
  const { go, move, keys } = control.dataset;
  if (go) return Number(go);
  if (keys)
    return (
      keys
        .split(" ")
        .map(Number)
        .find((key) => key > book.frame) ?? Infinity
    );
  return book.frame + (move === "back" ? -1 : 1);
}

export function wireFrames(root, announce) {
  root.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-go], [data-move]");
    const scope = control?.closest(".tj-frames");
    if (scope) show(scope, destination(control, bookOf(scope)), announce);
    if (scope && control.closest(".tj-tree"))
      scope.querySelector(".tj-beside").scrollIntoView({ block: "nearest" });
  });
  root.addEventListener("click", ({ target }) => {
    const { guess, go } = target.dataset;
    const reply = guess && target.closest(".tj-frames").querySelector(".tj-guessed");
    if (!reply) return;
    reply.textContent = guess;
    reply.className = `tj-guessed tj-message ${go ? "good" : "bad"}`;
  });
  root.addEventListener("input", ({ target }) => {
    const scope = target.closest(".tj-frames");
    if (scope && target.type === "range" && !target.name)
      show(scope, Number(target.value), announce);
  });
  root.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const scope = event.target.matches("[data-move]") && event.target.closest(".tj-frames");
    if (!step || !scope) return;
    event.preventDefault();
    show(scope, bookOf(scope).frame + step, announce);
  });
}
