// Designers' names reach the page only as text, never as markup.
const tables = [...document.querySelectorAll("table")];
const why = document.getElementById("why");

function explain(cell) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  cell.classList.add("chosen");
  why.replaceChildren(why.firstElementChild, ...cell.dataset.why.split("\n").map(line => {
    const step = document.createElement("p");
    step.textContent = line.trim();
    step.className = !line.startsWith(" ") ? "offer" : line.includes(") does not fire: ") ? "detail" : "detail fires";
    return step;
  }));
}

document.addEventListener("focusin", event => {
  if (event.target.dataset.why) explain(event.target);
});

document.addEventListener("keydown", event => {
  const cell = event.target;
  const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  if (!move || !cell.dataset.why) return;
  const rows = cell.closest("table").rows;
  let [row, column, next] = [cell.parentElement.rowIndex, cell.cellIndex, cell];
  do {
    next = rows[row += move[0]]?.cells[column += move[1]];
  } while (next?.hidden);
  next?.focus();
  event.preventDefault();
});

document.addEventListener("change", event => {
  if (event.target.name === "view") tables.forEach((table, view) => table.hidden = view !== Number(event.target.value));
});

document.getElementById("filter").addEventListener("input", event => {
  const wanted = event.target.value.trim().toLowerCase();
  for (const table of tables) {
    const shown = [...table.rows[0].cells].map((heading, column) => column === 0 || heading.textContent.toLowerCase().includes(wanted));
    for (const row of table.rows) [...row.cells].forEach((cell, column) => cell.hidden = !shown[column]);
  }
});
