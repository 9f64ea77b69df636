/** Runs in the page. What is clipped, overlapping or off screen, in words. */
export function layoutFaults(mustFit) {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const name = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} “${element.textContent.slice(0, 30)}”`;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".hidden-visually, option, textarea, math, .plot-marks, title") &&
    getComputedStyle(element).clipPath === "none";

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (root.scrollWidth > root.clientWidth + 1) faults.push(`${root.localName} is too wide`);
  if (mustFit) {
    const bottom = document.querySelector("main").getBoundingClientRect().bottom;
    if (bottom > innerHeight + 1)
      faults.push(`it ends ${Math.round(bottom - innerHeight)} px below the screen`);
    for (const pane of document.querySelectorAll(".playground > *, .compare > *")) {
      if (pane.scrollHeight > pane.clientHeight + 1) faults.push(`${name(pane)} must be scrolled`);
    }
  }
  for (const input of root.querySelectorAll('input[type="text"]')) {
    if (isSeen(input) && input.scrollWidth > input.clientWidth + 1)
      faults.push(`“${input.value}” is clipped`);
  }

  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isSeen(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const holder =
      parent.closest("[data-chart]:not(table), button, dialog") ?? document.documentElement;
    const frame = holder.getBoundingClientRect();
    // What floats or scrolls may pass over the rest.
    const layer = parent.closest(
      ".card, .story, .progress, .in-sight, .dialog-head, .scrolls, .parts > div, .playground > *",
    );
    for (const box of range.getClientRects()) {
      const isOutside = box.left < frame.left - 4 || box.right > frame.right + 4;
      if (isOutside && !parent.closest(".scrolls")) faults.push(`${name(parent)} sticks out`);
      words.push({ box, parent, layer });
    }
  }
  words.forEach((a, place) => {
    for (const b of words.slice(place + 1)) {
      if (a.parent === b.parent || a.layer !== b.layer) continue;
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      const areCells = a.parent.matches("td") && b.parent.matches("td");
      if (across > (areCells ? -3 : 1.5) && down > 0.4 * Math.min(a.box.height, b.box.height))
        faults.push(`${name(a.parent)} meets ${name(b.parent)}`);
    }
  });

  for (const pair of root.querySelectorAll(".curves, .figure-curves")) {
    const [roc, pr] = ["roc", "pr"].map((id) =>
      pair.querySelector(`[data-chart="${id}"] > svg`)?.getBoundingClientRect(),
    );
    if (roc && pr && pr.left > roc.left && Math.abs(roc.top - pr.top) > 1)
      faults.push("ROC and PR are not level");
  }
  return [...new Set(faults)];
}
