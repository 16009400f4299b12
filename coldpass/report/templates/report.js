// A run's text reaches the page through text nodes alone, never as markup.
const byId = (id) => document.getElementById(id);
const [grid, filters, dialog] = ["grid", "filters", "attempt"].map(byId);
const cards = JSON.parse(byId("card-texts").textContent);
const heads = [...grid.tHead.rows[0].cells];
const rows = [...grid.tBodies[0].rows];
const attempts = [];
const ofButton = new Map();
let shown = [];
let current = null;

rows.forEach((row, position) => {
  const task = row.cells[0].firstChild.textContent;
  for (let column = 1; column < heads.length; column++) {
    row.cells[column].querySelectorAll("span").forEach((pair, sample) => {
      [...pair.children].forEach((button, index) => {
        const [cell, outcome] = [heads[column].textContent, button.className];
        const found = { button, pair, row, position, column, task, cell, sample, attempt: index + 1, outcome };
        button.tabIndex = -1;
        button.title = button.ariaLabel = `${task}, ${cell}, sample ${sample}, attempt ${index + 1}: ${outcome}`;
        attempts.push(found);
        ofButton.set(button, found);
      });
    });
  }
});

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children.flat(Infinity).filter((child) => child));
  return made;
}

const styled = (className, made) => Object.assign(made, { className });

// Filters

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const part = wanted.task.trim().toLowerCase();
  const is = (name, value) => !wanted[name] || wanted[name] === String(value);
  shown = attempts.filter(
    ({ task, cell, outcome, attempt, row, pair }) =>
      task.toLowerCase().includes(part) && is("cell", cell) && is("outcome", outcome) && is("attempt", attempt) &&
      is("tier", row.dataset.tier) && is("category", row.dataset.category) && is("error", pair.dataset.error),
  );
  const kept = new Set(shown.flatMap(({ button, pair, row }) => [button, pair, row]));
  for (const { button, pair } of attempts) {
    pair.hidden = !kept.has(pair);
    button.classList.toggle("other", !kept.has(button));
  }
  for (const row of rows) row.hidden = shown.length < attempts.length && !kept.has(row);
  for (const row of grid.rows) {
    heads.forEach((head, column) => (row.cells[column].hidden = column > 0 && !is("cell", head.textContent)));
  }
  byId("shown").textContent = `${shown.length.toLocaleString("en")} of ${attempts.length.toLocaleString("en")} attempts`;
  if (shown.length) select(shown[0]);
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", () => setTimeout(filter));
for (const button of document.querySelectorAll("[data-show]")) {
  button.addEventListener("click", () => {
    filters.reset();
    filters.elements.error.value = button.dataset.show;
    filters.elements.error.focus({ preventScroll: true });
    byId("attempts").scrollIntoView();
  });
}

// The grid is one stop for Tab; the arrow keys move within it.

function select(found) {
  if (current) current.button.tabIndex = -1;
  current = found;
  found.button.tabIndex = 0;
}

function beside(step) {
  const order = attempts.indexOf(current);
  const further = new Set(step > 0 ? attempts.slice(order + 1) : attempts.slice(0, order));
  return shown[step > 0 ? "find" : "findLast"]((found) => further.has(found));
}

function vertical(step) {
  const further = shown.filter((found) => found.column === current.column && (found.position - current.position) * step > 0);
  const next = further.filter((found) => found.row === further.at(step > 0 ? 0 : -1).row);
  return next.find((found) => found.sample >= current.sample) ?? next.at(-1);
}

grid.addEventListener("keydown", (event) => {
  const move = {
    ArrowLeft: () => beside(-1), ArrowRight: () => beside(1), ArrowUp: () => vertical(-1), ArrowDown: () => vertical(1),
    Home: () => shown[0], End: () => shown.at(-1),
  }[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  select(move() ?? current);
  current.button.focus();
});
grid.addEventListener("click", (event) => ofButton.has(event.target) && show(ofButton.get(event.target)));

// One attempt

// A large run keeps each task's texts in a script beside the page, since a page from a file may fetch nothing.
function show(found) {
  if (!found) return;
  select(found);
  const inline = byId(`task-${found.position}`);
  if (inline) return fill(found, JSON.parse(inline.textContent));
  const script = Object.assign(element("script"), { src: `attempts/${found.position}.js` });
  const ended = () => {
    script.remove();
    if (!script.block) byId("shown").textContent = "The folder attempts/ must lie beside this page.";
    else if (found === current) fill(found, script.block);
  };
  for (const event of ["load", "error"]) script.addEventListener(event, ended);
  document.head.append(script);
}

let compared = "";

// The same sample's first answer in another cell, next to this one.
function sideBySide(found, block, own, files) {
  const others = heads.slice(1).map((head, at) => [head.textContent, block.cells[at][found.sample]?.[0]]);
  const choices = new Map(others.filter(([name, first]) => first && name !== found.cell));
  const menu = element("select", ["", ...choices.keys()].map((name) => new Option(name || "None", name)));
  const pair = styled("pair", element("div"));
  const draw = () => {
    const sides = choices.has(compared) ? [[found.cell, own], [compared, choices.get(compared)]] : [];
    pair.replaceChildren(...sides.map(([name, one]) => element("div", element("h3", `${name}: ${one.outcome}`), files(one))));
  };
  menu.value = choices.has(compared) ? compared : "";
  menu.addEventListener("input", () => ((compared = menu.value), draw()));
  menu.addEventListener("keydown", (event) => event.stopPropagation());
  draw();
  return choices.size ? [styled("beside", element("label", "Beside the first answer of ", menu)), pair] : [];
}

function fill(found, block) {
  const { task, cell, sample, attempt } = found;
  const data = block.cells[found.column - 1][sample][attempt - 1];
  const texts = [...cards, ...block.texts];
  const pre = (number) => (texts[number] ? element("pre", texts[number]) : styled("note", element("p", "Empty.")));
  const part = (title, ...content) => [element("h3", title), content];
  const files = (judged) => judged.files.map(([path, number]) => [element("h4", path), pre(number)]);
  const message = ([role, number]) => {
    const card = role === "system";
    const label = element("summary", card ? "system: the card" : role);
    return Object.assign(element("details", label, pre(number)), { open: !card || texts[number].length < 200 });
  };
  const left = element(
    "div",
    texts[data.error] && part("Error", pre(data.error)),
    "thinking" in data && part("Thinking", pre(data.thinking)),
    part("Reply", pre(data.reply)),
    part("Candidate", data.files.length ? files(data) : styled("note", element("p", "No code was taken from the reply."))),
    data.fix && part(`After the fixer: ${data.fix.outcome}`, files(data.fix), texts[data.fix.error] && [element("h4", "Error"), pre(data.fix.error)]),
  );
  const right = element("div", part("Prompt", data.prompt.map(message)));
  byId("attempt-title").replaceChildren(task, element("small", `${cell} · sample ${sample} · attempt ${attempt}`));
  byId("attempt-body").replaceChildren(facts(found, data, texts), ...sideBySide(found, block, data, files), styled("pair", element("div", left, right)));
  byId("attempt-body").scrollTop = 0;
  byId("previous").ariaDisabled = !beside(-1);
  byId("next").ariaDisabled = !beside(1);
  history.replaceState(null, "", `#${new URLSearchParams({ task, cell, sample, attempt })}`);
  if (!dialog.open) dialog.showModal();
}

function facts({ button, pair, outcome, attempt }, { usage, results, checks, stop, cost, model, date }, texts) {
  const count = (kind) => usage[kind]?.toLocaleString("en") ?? "not reported";
  const apart = (...kinds) => kinds.filter((kind) => kind in usage).map((kind) => `${count(kind)} ${kind.replace("_", " ")}`);
  const lines = {
    Outcome: [
      [styled(`sign ${outcome}`, element("span", button.textContent)), ` ${outcome}`],
      attempt === 2 && "stacked" in pair.dataset && "Stacked: the first error is fixed.",
    ],
    "Checks passed": [
      results[1] ? `${results[0]} of ${results[1]}` : "—",
      ...checks.map(([name, result, seconds]) => `${name}: ${result}${seconds === null ? "" : `, ${seconds} s`}`),
    ],
    "Input tokens": [count("input"), ...apart("cache_read", "cache_write")],
    "Output tokens": [count("output"), ...apart("reasoning")],
    Cost: [cost ?? "not known"],
    Stop: [stop],
    "Answered by": [texts[model], date],
  };
  const entry = ([name, values]) => element("div", element("dt", name), values.map((value) => value && element("dd", value)));
  return styled("facts", element("dl", Object.entries(lines).map(entry)));
}

function follow() {
  const link = new URLSearchParams(location.hash.slice(1));
  show(attempts.find((found) => ["task", "cell", "sample", "attempt"].every((key) => link.get(key) === String(found[key]))));
}

byId("previous").addEventListener("click", () => show(beside(-1)));
byId("next").addEventListener("click", () => show(beside(1)));
byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !(event.altKey || event.metaKey || event.shiftKey)) show(beside(step));
});
dialog.addEventListener("close", () => {
  history.replaceState(null, "", "#");
  if (!document.activeElement.closest("#errors")) current.button.focus();
});
addEventListener("hashchange", follow);

filter();
follow();
