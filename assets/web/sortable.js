// A click on a heading sorts its table, and another turns the order round.
const collator = new Intl.Collator(undefined, { numeric: true });
for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const was = heading.getAttribute("aria-sort");
    const falls = was ? was === "ascending" : heading.classList.contains("number");
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", falls ? "descending" : "ascending");
    const body = heading.closest("table").tBodies[0];
    const rows = [...body.rows].map((row) => {
      const cell = row.cells[heading.cellIndex];
      return { row, order: cell.dataset.order, text: cell.textContent };
    });
    const compare = (a, b) =>
      a.order || b.order ? (a.order ?? -Infinity) - (b.order ?? -Infinity) : collator.compare(a.text, b.text);
    rows.sort((a, b) => (falls ? compare(b, a) : compare(a, b)));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  });
}
