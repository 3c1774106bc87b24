"use strict";

// Names and comments come from files and people, so they reach the page only as text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child));
  return made;
}

const GROUPS_AT_ONCE = 50;
const ROWS_AT_ONCE = 300;
const MOST_PRINTED = 5000;
const figure = (number) => number.toLocaleString("en-GB", { maximumFractionDigits: 2 });
const counted = (count, one, many) => `${figure(count)} ${count === 1 ? one : many}`;
const tag = (text, className = "") => text && element("span", { className: `tag ${className}` }, text);
const muted = (...words) => element("span", { className: "muted" }, words.filter((word) => word).join(" · "));
const position = (row) => row.point.map((metres) => metres.toFixed(3)).join(", ");
const collator = new Intl.Collator(undefined, { numeric: true });
const compare = (one, other) => (typeof one === "number" ? one - other : collator.compare(one, other));

function readData() {
  const block = (id) => JSON.parse(document.getElementById(id).textContent);
  const about = block("about-data");
  const parts = block("part-data").map(([model, id, name, type, storey]) => ({ model, id, name, type, storey }));
  const groups = block("group-data").map((group, index) => ({ ...group, number: index + 1 }));
  const rows = block("row-data").map(([id, group, state, kind, status, size, point, a, b, extra = {}]) => (
    { id, group: groups[group], state, kind, status, size, point, a: parts[a], b: parts[b], ...extra }));
  return { about, rows };
}

const { about, rows: allRows } = readData();
const form = document.getElementById("filters");
const list = document.getElementById("list");
const rest = document.getElementById("rest");
let modelPair = null;
let rowOrder = { column: null, sign: 1 };
let pending = { entries: [], shown: 0, step: 0, parent: list, make: null };

const SHOWN = new Map([
  ["All clashes", (row) => row.state === "open" || row.state === "closed"],
  ["Open", (row) => row.state === "open"],
  ...["New", "Active", "Reviewed", "Approved", "Resolved"].map((status) => (
    [status, (row) => Boolean(row.group) && row.status === status.toLowerCase()])),
  ["Set aside", (row) => row.state === "aside"],
  ["Touches", (row) => row.state === "touch"],
  ["Everything", () => true],
]);

const partCell = (part) => [part.name || part.id, muted(part.type, part.storey, part.model)];
const COLUMNS = [
  { heading: "Group", className: "number", key: (row) => row.group?.number ?? Number.MAX_SAFE_INTEGER,
    cell: (row) => [row.group && String(row.group.number)] },
  { heading: "Status", key: (row) => row.status,
    cell: (row) => [tag(row.status, row.group && row.status), muted(row.assignee, row.remark)] },
  { heading: "Kind", key: (row) => row.kind, cell: (row) => [row.kind, muted(row.test)] },
  { heading: "Depth or gap", className: "number", key: (row) => row.size,
    cell: (row) => [row.size > 0 && `${figure(row.size)} mm`, muted(row.move && `move A: ${row.move}`)] },
  { heading: "Part A", className: "text", key: (row) => row.a.name, cell: (row) => partCell(row.a) },
  { heading: "Part B", className: "text", key: (row) => row.b.name, cell: (row) => partCell(row.b) },
  { heading: "Position", className: "number", key: (row) => row.point[2],
    cell: (row) => [position(row), muted(row.id)] },
];

function tableRow(row) {
  return element("tr", {}, ...COLUMNS.map(({ className = "", cell }) => element("td", { className }, ...cell(row))));
}

function table(headingOf) {
  const headings = COLUMNS.map((column) => {
    const cell = element("th", { scope: "col", className: column.className ?? "" });
    cell.append(headingOf(column, cell));
    return cell;
  });
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element("table", { className: "rows" }, head, element("tbody"));
}

function sortButton(column, cell) {
  if (rowOrder.column === column) cell.ariaSort = rowOrder.sign > 0 ? "ascending" : "descending";
  const onclick = () => {
    rowOrder = { column, sign: rowOrder.column === column ? -rowOrder.sign : 1 };
    update();
  };
  return element("button", { type: "button", onclick }, column.heading);
}

function groupTable(rows) {
  const made = table((column) => column.heading);
  const more = element("button", { type: "button" }, "Show more");
  more.onclick = () => {
    const first = made.tBodies[0].rows.length;
    made.tBodies[0].append(...rows.slice(first, first + ROWS_AT_ONCE).map(tableRow));
    more.hidden = first + ROWS_AT_ONCE >= rows.length;
  };
  more.onclick();
  return [made, more];
}

function groupCard([group, rows]) {
  const worst = group.worst;
  const side = (part) => element("p", { className: "side" }, ...partCell(part));
  const shown = rows.length === group.size ? "" : `${figure(rows.length)} of `;
  const summary = element("summary", {}, `List ${shown}${counted(group.size, "clash", "clashes")}`);
  const details = element("details", {}, summary);
  details.addEventListener("toggle", () => details.append(...groupTable(rows)), { once: true });
  const card = element("article", { className: group.picture ? "card group" : "card group plain" },
    group.picture && element("img", {
      src: `data:image/jpeg;base64,${group.picture}`,
      alt: `${worst.a.name} in orange and ${worst.b.name} in blue`,
      onclick: () => card.classList.toggle("zoomed"),
    }),
    element("div", {},
      element("h3", {}, element("span", {}, String(group.number)), group.title),
      element("p", {}, tag(group.status, group.status), tag(group.verdict),
        group.size > 1 && tag(`${figure(group.open)} of ${figure(group.size)} open`),
        tag(worst.remark), tag(worst.test), tag(group.assignee && `assigned to ${group.assignee}`)),
      side(worst.a), side(worst.b),
      element("p", {}, muted(`${group.size > 1 ? "Worst at" : "At"} ${position(worst)}`,
        worst.move && `freed by moving the orange part ${worst.move}`, `group ${group.id}`)),
      ...(group.comments ?? []).map(({ author, date, text }) => (
        element("blockquote", {}, muted(author, date.slice(0, 10)), text)))),
    details);
  return card;
}

function searchText(row) {
  const { a, b, group } = row;
  const comments = (group?.comments ?? []).map((comment) => comment.text);
  return [...Object.values(a), ...Object.values(b), row.id, row.assignee, row.remark, row.test, group?.title, group?.id,
    ...comments].join("\n").toLowerCase();
}

function filteredRows() {
  const words = form.words.value.toLowerCase().split(/\s+/).filter((word) => word);
  const shown = SHOWN.get(form.show.value);
  const isBetween = (one, other) => one.model === modelPair[0] && other.model === modelPair[1];
  return allRows.filter((row) => shown(row) && (!form.kind.value || row.kind === form.kind.value) &&
    (!modelPair || isBetween(row.a, row.b) || isBetween(row.b, row.a)) &&
    words.every((word) => (row.text ??= searchText(row)).includes(word)));
}

function showMore(count = pending.step) {
  const { entries, shown, parent, make } = pending;
  parent.append(...entries.slice(shown, shown + count).map(make));
  pending.shown = Math.min(entries.length, shown + count);
  rest.hidden = pending.shown === entries.length;
  rest.firstElementChild.textContent = `${figure(entries.length - pending.shown)} more are not shown.`;
}

function showGroups(rows) {
  const members = new Map();
  for (const row of rows) members.get(row.group)?.push(row) ?? members.set(row.group, [row]);
  const key = {
    worst: ([group]) => group.number,
    size: ([, own]) => -own.length,
    title: ([group]) => group.title,
    assignee: ([group]) => (group.assignee ? `0${group.assignee}` : "1"),
  }[form.order.value];
  list.replaceChildren();
  const entries = [...members].sort((one, other) => compare(key(one), key(other)));
  pending = { entries, shown: 0, step: GROUPS_AT_ONCE, parent: list, make: groupCard };
}

function showRows(rows) {
  const { column, sign } = rowOrder;
  if (column) rows.sort((one, other) => sign * compare(column.key(one), column.key(other)));
  const made = table(sortButton);
  list.replaceChildren(made);
  pending = { entries: rows, shown: 0, step: ROWS_AT_ONCE, parent: made.tBodies[0], make: tableRow };
}

function update() {
  const rows = filteredRows();
  // Touches, and pairs that are set aside, are in no group.
  const grouped = form.view.value === "groups" && rows.every((row) => row.group);
  (grouped ? showGroups : showRows)(rows);
  showMore();
  form.order.hidden = !grouped;
  document.getElementById("count").textContent = [
    counted(rows.length, "row", "rows") + (grouped ? ` in ${counted(pending.entries.length, "group", "groups")}` : ""),
    form.show.value.toLowerCase(), form.kind.value, modelPair?.join(" against "),
    form.words.value && `“${form.words.value}”`, grouped && about.pictures,
  ].filter((word) => word).join(" · ");
  for (const button of document.querySelectorAll("#matrix button")) button.ariaPressed = button.pair === modelPair;
}

function choose(show, pair = null) {
  form.words.value = form.kind.value = "";
  form.show.value = show;
  modelPair = pair;
  update();
}

function fillMatrix() {
  const { models, matrix } = about;
  const greatest = matrix.flat().reduce((one, other) => Math.max(one, other), 1);
  const cell = (count, i, j) => {
    if (j > i || count === 0) return element("td", {}, j <= i && "–");
    const pair = [models[j], models[i]];
    const onclick = () => (modelPair === pair ? choose("All clashes") : choose("Open", pair));
    const button = element("button", { type: "button", title: pair.join(" against "), pair, onclick }, figure(count));
    button.style.background = `rgb(245 125 25 / ${0.14 + 0.7 * Math.sqrt(count / greatest)})`;
    return element("td", {}, button);
  };
  document.getElementById("matrix").append(
    element("tr", {}, element("td"),
      ...models.map((title, i) => element("th", { scope: "col", title }, String(i + 1)))),
    ...matrix.map((counts, i) => element("tr", {}, element("th", { scope: "row" }, `${i + 1}\u2002${models[i]}`),
      ...counts.map((count, j) => cell(count, i, j)))));
}

function fillTiles() {
  for (const [label, count] of about.tiles) {
    const filters = SHOWN.has(label) && allRows.some(SHOWN.get(label));
    document.getElementById("tiles").append(element(filters ? "button" : "div",
      { className: "card", onclick: filters ? () => choose(label) : null }, element("b", {}, figure(count)), label));
  }
}

for (const row of allRows) if (row.group) row.group.worst ??= row;
for (const [label, shown] of SHOWN) {
  if (label === "All clashes" || allRows.some(shown)) form.show.add(new Option(label));
}
form.kind.add(new Option("All kinds", ""));
for (const kind of new Set(allRows.map((row) => row.kind))) form.kind.add(new Option(kind));
const time = document.querySelector("time");
time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
form.oninput = update;
form.onsubmit = () => false;
document.getElementById("clear").onclick = () => choose("All clashes");
rest.lastElementChild.onclick = () => showMore();
addEventListener("beforeprint", () => showMore(Math.max(0, MOST_PRINTED - pending.shown)));
fillTiles();
fillMatrix();
update();
