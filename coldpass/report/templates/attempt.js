// One open attempt, alone or beside another cell's first answer.
const dialog = byId("attempt");
const body = byId("attempt-body");
const besideMenu = byId("beside");
const cards = JSON.parse(byId("card-texts").textContent);
let opened = null;

function addressOf(sign) {
  const { task, cell, sample, attempt } = sign;
  return { task, cell, sample, attempt, ...pageOf(sign) };
}

function renderAttempt(view) {
  const named = ATTEMPT_KEYS.some((key) => key in view);
  opened = named ? attempts.find((sign) => ATTEMPT_KEYS.every((key) => view[key] === String(sign[key]))) : null;
  if (opened) {
    select(opened);
    load(opened);
    return;
  }
  if (dialog.open) {
    dialog.close();
    if (!current.kept || current.row.node.hidden) selectFirst();
    if (!document.activeElement.closest("#errors, #toolchain")) current.button.focus();
  }
  if (named) notify(`This run has no such attempt: ${ATTEMPT_KEYS.map((key) => `${key} ${view[key] ?? "not given"}`).join(", ")}.`);
}

// A large run keeps each task's texts in a script beside the page, since a page from a file may fetch nothing.
function load(sign) {
  const inline = byId(`task-${sign.row.position}`);
  if (inline) return fill(sign, JSON.parse(inline.textContent));
  const script = Object.assign(element("script"), { src: `attempts/${sign.row.position}.js` });
  const ended = () => {
    script.remove();
    if (sign !== opened) return;
    if (script.block) return fill(sign, script.block);
    leave();
    notify("The attempt cannot be opened: the folder attempts/ must lie beside this page.");
  };
  for (const event of ["load", "error"]) script.addEventListener(event, ended);
  document.head.append(script);
}

function fill(sign, block) {
  const texts = [...cards, ...block.texts];
  const partsOf = (shownSign) => parts(shownSign, block.cells[shownSign.column - 1][shownSign.sample][shownSign.attempt - 1], texts);
  const others = sign.row.attempts.filter((other) => other.column !== sign.column && other.sample === sign.sample && other.attempt === 1);
  const other = others.find(({ cell }) => cell === currentView().beside);

  besideMenu.replaceChildren(new Option("None", ""), ...others.map(({ cell }) => new Option(cell, cell)));
  besideMenu.value = other?.cell ?? "";
  besideMenu.parentElement.hidden = !others.length;
  byId("attempt-title").replaceChildren(sign.task, element("small", `${sign.cell} · sample ${sign.sample} · attempt ${sign.attempt}`));
  byId("previous").ariaDisabled = !neighbour(-1);
  byId("next").ariaDisabled = !neighbour(1);

  // The element that has the focus may be about to go.
  if (body.contains(document.activeElement)) body.focus();
  body.replaceChildren(...(other ? sideBySide([sign, other], partsOf) : alone(partsOf(sign))));
  if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
}

function alone({ Result, Prompt, ...rest }) {
  const titled = ([title, content]) => content && [element("h3", title), content];
  const left = element("div", Object.entries(rest).map(titled));
  const right = element("div", titled(["Prompt", Prompt]));
  return [Result, styled("pair", element("div", left, right))];
}

// Each part is a row, so that like stands beside like. Each heading names its cell, since a phone has one column.
function sideBySide(signs, partsOf) {
  const sides = signs.map(partsOf);
  const titles = Object.keys(sides[0]).filter((title) => sides.some((side) => side[title]));
  return titles.map((title) => {
    const columns = signs.map((sign, at) => element("div", element("h3", `${title} · ${sign.cell}`), sides[at][title] || note("None.")));
    return styled("pair", element("div", columns));
  });
}

// Gives the content of each part by its title, and something false for a part that the attempt lacks.
function parts(sign, data, texts) {
  const pre = (number) => (texts[number] ? element("pre", texts[number]) : note("Empty."));
  const files = (judged) => judged.files.map(([path, number]) => [element("h4", path), pre(number)]);
  const message = ([role, number]) => {
    const card = role === "system";
    const label = element("summary", card ? "system: the card" : role);
    return Object.assign(element("details", label, pre(number)), { open: !card || texts[number].length < 200 });
  };
  const failed = data.checks.filter((check) => check.outcome !== "pass");
  // The error of a project attempt quotes its first failed check.
  const errorIsQuoted = failed.length && texts[failed[0].output] && texts[data.error].endsWith(texts[failed[0].output]);
  const fix = data.fix;
  return {
    Result: facts(sign, data, texts),
    Error: texts[data.error] && !errorIsQuoted && pre(data.error),
    "Failed checks": failed.length && failed.map((check) => [element("h4", `${check.name}: ${check.outcome}`), pre(check.output)]),
    "What the repair changed": data.diffs && changes(data.diffs, texts),
    Thinking: "thinking" in data && pre(data.thinking),
    Reply: pre(data.reply),
    Candidate: data.files.length ? files(data) : note("No code was taken from the reply."),
    "After the fixer": fix && [note(`Outcome: ${fix.outcome}`), files(fix), texts[fix.error] && [element("h4", "Error"), pre(fix.error)]],
    Prompt: data.prompt.map(message),
  };
}

function changes(diffs, texts) {
  if (!diffs.length) return note("Nothing: the code is the same as before.");
  const marked = (line) => {
    const tag = { "+": "ins", "-": "del" }[line[0]];
    return [tag ? element(tag, line) : line, "\n"];
  };
  return diffs.map(([path, number]) => [element("h4", path), styled("diff", element("pre", texts[number].split("\n").map(marked)))]);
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
      ...checks.map((check) => `${check.name}: ${check.outcome}${check.seconds === null ? "" : `, ${check.seconds} s`}`),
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

// A step replaces the address, so that Back closes the attempt however far one has gone.
function step(direction) {
  const sign = neighbour(direction);
  if (sign) go(addressOf(sign), { replace: true });
}

function leave() {
  if (opened) go(NO_ATTEMPT);
}

byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("close").addEventListener("click", leave);
besideMenu.addEventListener("input", () => go({ beside: besideMenu.value }, { replace: true }));
dialog.addEventListener("cancel", leave);
dialog.addEventListener("mousedown", (event) => event.target === dialog && leave());
dialog.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || event.shiftKey || event.ctrlKey) return;
  const pages = { PageUp: -1, PageDown: 1 }[event.key];
  const direction = event.target !== besideMenu && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (pages) body.scrollBy(0, pages * body.clientHeight * 0.9);
  if (direction) step(direction);
  if (pages || direction) event.preventDefault();
});
