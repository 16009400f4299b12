// The address holds the whole view: `#errors&only-cell=b&task=two&cell=b&sample=0&attempt=1&beside=a`.
// A control only changes the address, and `render` draws what the address says.
const ATTEMPT_KEYS = ["task", "cell", "sample", "attempt"];
const NO_ATTEMPT = { task: "", cell: "", sample: "", attempt: "" };

// `place` is the id of an element, written first and without a value, as in a plain anchor.
function parseView(hash) {
  const view = {};
  for (const [key, value] of new URLSearchParams(hash.slice(1))) {
    if (value) view[key] = value;
    else view.place = key;
  }
  return view;
}

const currentView = () => parseView(location.hash);

// An empty value takes its key out of the address.
function go(changes, { replace = false } = {}) {
  // An attempt that the run lacks is named once, and then dropped.
  const { place, ...rest } = { ...currentView(), ...(opened ? {} : NO_ATTEMPT), ...changes };
  const pairs = new URLSearchParams(Object.entries(rest).filter(([, value]) => value !== ""));
  const hash = `#${[place, String(pairs)].filter((part) => part).join("&")}`;
  const same = hash === (location.hash || "#");
  history[replace || same ? "replaceState" : "pushState"]({ visited: true }, "", hash);
  render();
}

function render() {
  const view = currentView();
  byId("notice").hidden = true;
  const place = byId(view.place);
  if (place?.matches("details")) place.open = true;
  renderGrid(view);
  renderAttempt(view);
}

function notify(message) {
  byId("notice-text").textContent = message;
  byId("notice").hidden = false;
}

// The browser restores the scroll position of an address that was visited before.
function arrive() {
  render();
  if (history.state?.visited) return;
  history.replaceState({ visited: true }, "");
  byId(currentView().place)?.scrollIntoView();
}

// A link within the page keeps the filters.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const target = parseView(link.hash);
  go(target);
  const place = byId(target.place);
  if (!place) return;
  place.scrollIntoView();
  const start = place.matches("details") ? place.firstElementChild : Object.assign(place, { tabIndex: -1 });
  start.focus({ preventScroll: true });
});

for (const details of document.querySelectorAll(".classes details")) {
  details.firstElementChild.addEventListener("click", (event) => {
    event.preventDefault();
    details.open = !details.open;
    go({ place: details.open ? details.id : "errors" }, { replace: true });
  });
}

byId("dismiss").addEventListener("click", () => (byId("notice").hidden = true));
addEventListener("popstate", arrive);
