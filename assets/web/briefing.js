// Keeps what is ticked under each battle's code, and writes the result as the program imports it.
const boxesIn = (field) => [...field.querySelectorAll("input")];

// A field is a track of boxes, a group of options, one box, or some text.
function valueOf(field) {
  if (field.matches(".track")) return boxesIn(field).filter((box) => box.checked).length;
  if (field.matches(".options")) return boxesIn(field).find((box) => box.checked)?.value;
  return field.matches("input") ? field.checked : field.value;
}

function setValue(field, value) {
  if (field.matches(".track")) boxesIn(field).forEach((box, nth) => (box.checked = nth < value));
  else if (field.matches(".options")) boxesIn(field).forEach((box) => (box.checked = box.value === value));
  else if (field.matches("input")) field.checked = value === true;
  else field.value = value;
}

// A touch fills the track as far as that box, or takes back the last that was filled.
function moveTrack(track, box) {
  const boxes = boxesIn(track);
  const nth = boxes.indexOf(box);
  setValue(track, box.checked || boxes[nth + 1]?.checked ? nth + 1 : nth);
}

// A browser may refuse storage to a file. The page then works until it is closed.
function recall(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    return {};
  }
}

function remember(key, name, value) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...recall(key), [name]: value }));
  } catch {}
}

const lostIn = (battle) => [...battle.querySelectorAll(".lost input:checked")];

function resultOf(battle) {
  const said = (name) => valueOf(battle.querySelector(`[data-keep=${name}]`));
  if (!said("winner")) return null;
  return JSON.stringify({
    code: battle.dataset.code,
    winner: said("winner"),
    grade: said("winner") === "draw" ? "" : said("grade"),
    lost_units: lostIn(battle).map((box) => box.value).join("; ") || "none",
    notes: said("notes").trim(),
  });
}

// Gives a function that brings it up to date.
function offerResult(battle, panel) {
  const [text, save, share, copy] = ["textarea", ".save", ".share", ".copy"].map((part) => panel.querySelector(part));
  const copyLabel = copy.textContent;
  const files = () => ({ files: [new File([text.value], save.download, { type: "text/plain" })] });
  share.hidden = !navigator.canShare?.(files());
  share.onclick = () => navigator.share(files()).catch(() => {});
  copy.onclick = () => {
    // Left selected, so that it can be copied by hand if the browser will not do it.
    text.focus();
    text.setSelectionRange(0, text.value.length);
    navigator.clipboard?.writeText(text.value).then(() => (copy.textContent = copy.dataset.done), () => {});
  };
  return () => {
    text.value = resultOf(battle) ?? "";
    panel.hidden = !text.value;
    panel.querySelector("output").textContent = lostIn(battle).length;
    copy.textContent = copyLabel;
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(files().files[0]);
  };
}

for (const battle of document.querySelectorAll("article")) {
  const key = `albilande ${battle.dataset.code}`;
  const kept = recall(key);
  const panel = battle.querySelector(".hand-over");
  const refresh = panel ? offerResult(battle, panel) : () => {};
  for (const field of battle.querySelectorAll("[data-keep]")) {
    const name = field.dataset.keep;
    if (name in kept) setValue(field, kept[name]);
    field.oninput = (event) => {
      if (field.matches(".track")) moveTrack(field, event.target);
      remember(key, name, valueOf(field));
      refresh();
      if (name === "winner") panel.scrollIntoView({ block: "nearest" });
    };
  }
  refresh();
}
