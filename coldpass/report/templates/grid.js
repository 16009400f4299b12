// The grid of attempts: its filters, its pages and its keys.
const grid = byId("grid");
const filters = byId("filters");
const fields = [...filters.elements].filter((field) => field.name);
const heads = [...grid.tHead.rows[0].cells];
const cellNames = heads.map((head) => head.textContent);
const rowsOnPage = Number(grid.dataset.rowsOnPage);
const attempts = [];
const ofButton = new Map();
const rows = [...grid.tBodies[0].rows].map(readRow);

let shown = []; // The attempts that the filters keep, on all pages
let shownRows = [];
let shownColumns = new Set();
let filteredBy = null;
let page = null;
let current = null;

function readRow(node, position) {
  const row = { node, position, task: node.cells[0].firstChild.textContent, facts: { ...node.dataset }, attempts: [] };
  for (let column = 1; column < heads.length; column++) {
    node.cells[column].querySelectorAll("span").forEach((pair, sample) => {
      let attempt = 0;
      for (let button = pair.firstElementChild; button; button = button.nextElementSibling) {
        attempt += 1;
        const sign = { button, pair, row, column, task: row.task, cell: cellNames[column], sample, attempt };
        sign.outcome = button.className;
        sign.error = pair.getAttribute("data-error");
        sign.order = attempts.length;
        attempts.push(sign);
        row.attempts.push(sign);
        ofButton.set(button, sign);
      }
    });
  }
  return row;
}

function renderGrid(view) {
  for (const field of fields) {
    const value = view[`only-${field.name}`] ?? "";
    if (field.value !== value) field.value = value;
    if (field.value === value) continue;
    field.value = "";
    notify(`This run has no ${field.name} “${value}”, so the grid is not filtered by it.`);
  }
  const wanted = Object.fromEntries(new FormData(filters));
  if (JSON.stringify(wanted) !== filteredBy) {
    filteredBy = JSON.stringify(wanted);
    page = null;
    filter(wanted);
  }
  turnTo(Math.min(Math.max(parseInt(view.page) || 1, 1), pageCount()));
}

function filter(wanted) {
  const part = wanted.task.trim().toLowerCase();
  const is = (name, value) => !wanted[name] || wanted[name] === String(value);
  for (const row of rows) {
    const { suite, tier, category } = row.facts;
    const fits = row.task.toLowerCase().includes(part) && is("suite", suite) && is("tier", tier) && is("category", category);
    for (const sign of row.attempts) {
      sign.kept = fits && is("cell", sign.cell) && is("outcome", sign.outcome) && is("attempt", sign.attempt) && is("error", sign.error);
    }
  }
  shown = attempts.filter((sign) => sign.kept);
  const narrowed = shown.length < attempts.length;
  shownRows = narrowed ? [...new Set(shown.map((sign) => sign.row))] : rows;
  shownColumns = new Set(narrowed ? shown.map((sign) => sign.column) : heads.keys()).add(0);
  grid.classList.toggle("narrowed", narrowed);
  byId("shown").textContent = `${shown.length.toLocaleString("en")} of ${attempts.length.toLocaleString("en")} attempts`;
}

const pageCount = () => Math.max(Math.ceil(shownRows.length / rowsOnPage), 1);

// Only one page of rows is laid out, which keeps a large run quick.
function turnTo(number) {
  if (number === page) return;
  page = number;
  const start = (page - 1) * rowsOnPage;
  const onPage = new Set(shownRows.slice(start, start + rowsOnPage));
  for (const row of rows) row.node.hidden = !onPage.has(row);
  heads.forEach((head, column) => (head.hidden = !shownColumns.has(column)));
  onPage.forEach(drawRow);
  byId("pages").hidden = pageCount() === 1;
  byId("page").textContent = `Tasks ${start + 1}–${start + onPage.size} of ${shownRows.length}`;
  byId("earlier").ariaDisabled = page === 1;
  byId("later").ariaDisabled = page === pageCount();
  grid.parentElement.scrollTo(0, 0);
  selectFirst();
}

function drawRow(row) {
  const kept = row.attempts.filter((sign) => sign.kept);
  const pairs = new Set(kept.map((sign) => sign.pair));
  for (const { button, pair, task, cell, sample, attempt, outcome, kept } of row.attempts) {
    pair.hidden = !pairs.has(pair);
    button.classList.toggle("other", !kept);
    button.tabIndex = -1;
    button.title = button.ariaLabel = `${task}, ${cell}, sample ${sample}, attempt ${attempt}: ${outcome}`;
  }
  for (let column = 1; column < heads.length; column++) {
    const node = row.node.cells[column];
    node.hidden = !shownColumns.has(column);
    node.dataset.cell = cellNames[column];
    node.classList.toggle("empty", !kept.some((sign) => sign.column === column));
  }
}

// These two give changes to the address.

function only(wanted) {
  const changes = { place: "attempts", page: "" };
  for (const { name } of fields) changes[`only-${name}`] = wanted[name] ?? "";
  return changes;
}

function pageOf(sign) {
  const index = shownRows.indexOf(sign.row);
  const number = index < 0 ? page : Math.floor(index / rowsOnPage) + 1;
  return { page: number > 1 ? number : "" };
}

filters.addEventListener("input", (event) => {
  // A name that is typed is one step for Back, not one for each letter.
  const typing = event.target.name === "task" && "only-task" in currentView() && event.target.value !== "";
  go(only(Object.fromEntries(new FormData(filters))), { replace: typing });
});
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", () => go(only({})));
byId("earlier").addEventListener("click", () => page > 1 && go({ place: "attempts", page: page - 1 }));
byId("later").addEventListener("click", () => page < pageCount() && go({ place: "attempts", page: page + 1 }));
for (const button of document.querySelectorAll("[data-show]")) {
  button.addEventListener("click", () => {
    go(only({ error: button.dataset.show }));
    byId("attempts").scrollIntoView();
    current.button.focus();
  });
}

// The grid is one stop for Tab; the arrow keys move within it.

function select(sign) {
  if (current) current.button.tabIndex = -1;
  current = sign;
  sign.button.tabIndex = 0;
}

function selectFirst() {
  const first = shown.find((sign) => !sign.row.node.hidden);
  if (first) select(first);
}

function neighbour(step) {
  if (step > 0) return shown.find((sign) => sign.order > current.order);
  return shown.findLast((sign) => sign.order < current.order);
}

function vertical(step) {
  const further = shown.filter((sign) => sign.column === current.column && (sign.row.position - current.row.position) * step > 0);
  const next = further.filter((sign) => sign.row === further.at(step > 0 ? 0 : -1).row);
  return next.find((sign) => sign.sample >= current.sample) ?? next.at(-1);
}

const MOVES = {
  ArrowLeft: () => neighbour(-1),
  ArrowRight: () => neighbour(1),
  ArrowUp: () => vertical(-1),
  ArrowDown: () => vertical(1),
  Home: () => shown[0],
  End: () => shown.at(-1),
};

grid.addEventListener("keydown", (event) => {
  if (!MOVES[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const sign = MOVES[event.key]() ?? current;
  if (sign.row.node.hidden) go(pageOf(sign), { replace: true });
  select(sign);
  sign.button.focus();
});
grid.addEventListener("click", (event) => {
  const sign = ofButton.get(event.target);
  if (sign) go({ place: "attempts", ...addressOf(sign) });
});
