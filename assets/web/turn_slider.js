// Shows each turn's map in one place, from the pictures that are already on the page.
const maps = [...document.querySelectorAll("figure.map")];
const viewer = document.getElementById("viewer");
const slider = viewer.querySelector("input");
slider.max = maps.length - 1;
slider.value = slider.max;
slider.oninput = () => {
  const shown = maps[slider.value];
  viewer.querySelector("img").src = shown.querySelector("img").src;
  viewer.querySelector("figcaption").textContent = shown.textContent;
};
slider.oninput();
viewer.hidden = false;
