// Turning a picture that was taken sideways. It stays turned for the submission's other answers.

/** Quarter turns to the right, by the picture's address. @type {Map<string, number>} */
const turns = new Map();

/** @param {HTMLImageElement} image */
function place(image) {
  const quarters = turns.get(image.src) ?? 0;
  image.style.rotate = `${90 * quarters}deg`;
  image.parentElement?.classList.toggle("sideways", quarters % 2 === 1);
  image.parentElement?.style.setProperty("--shape", `${image.naturalWidth / image.naturalHeight}`);
}

/** @param {Element | null | undefined} figure */
export function turn(figure) {
  const image = figure?.querySelector("img");
  if (!image?.naturalWidth) return;
  turns.set(image.src, ((turns.get(image.src) ?? 0) + 1) % 4);
  place(image);
}

/** The one nearest to the middle of the window. */
export function turnPictureInView() {
  const distance = (/** @type {Element} */ figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom);
  };
  const figures = [...document.querySelectorAll(".picture")];
  const nearest = figures.sort((a, b) => distance(a) - distance(b)).at(0);
  turn(nearest);
  // So that the next press finds the same picture, whose height has changed.
  nearest?.scrollIntoView({ block: "center" });
}

/** @param {Event} event */
export function placeWhenLoaded({ target }) {
  if (target instanceof HTMLImageElement && turns.has(target.src)) place(target);
}
