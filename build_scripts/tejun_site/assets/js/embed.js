// The link under a widget leads to that widget alone. With this script it gives an iframe instead.
const ROOM_TO_GROW = 160;
// A frame cannot size itself: it tells its height to this script, in the page around it.
const FIT =
  '<script>addEventListener("message",e=>{for(const f of document.querySelectorAll("iframe"))' +
  "if(f.contentWindow===e.source&&e.data?.tejunHeight)f.height=e.data.tejunHeight})</script>";

const root = document.documentElement;
if (root.classList.contains("tj-framed")) {
  const tell = () => parent.postMessage({ tejunHeight: root.offsetHeight + 1 }, "*");
  new ResizeObserver(tell).observe(root);
}

function snippet(link) {
  const frame = document.createElement("iframe");
  frame.src = link.href;
  frame.title = link.dataset.title;
  frame.width = "100%";
  frame.height = link.parentElement.previousElementSibling.offsetHeight + ROOM_TO_GROW;
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("allow", "clipboard-write");
  frame.setAttribute("style", "border:0;max-width:44rem");
  return FIT + frame.outerHTML;
}

document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest(".tj-embed a");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    const shown = link.parentElement.querySelector("textarea");
    if (shown) return shown.remove();
    const field = link.parentElement.appendChild(document.createElement("textarea"));
    Object.assign(field, {
      value: snippet(link),
      readOnly: true,
      rows: 3,
      ariaLabel: link.dataset.label,
    });
    field.focus();
    field.select();
  },
  { capture: true },
);
