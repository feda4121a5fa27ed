// Shows each turn's map in the place of the first, from the pictures that are already on the page.
const slider = document.querySelector("figure.map input");
if (slider) {
  const maps = [...document.querySelectorAll("img.map")].map(({ src, alt }) => ({ src, alt }));
  slider.max = maps.length - 1;
  slider.value = 0;
  slider.oninput = () => Object.assign(slider.previousElementSibling, maps[slider.value]);
  slider.hidden = false;
}
