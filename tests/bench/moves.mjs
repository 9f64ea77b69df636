// Moves a control, and times each frame that follows.

export const MOVES = 24;

/** Runs in the page. `name` is a slider's, or "zoom". */
export async function timeMoves([name, moves]) {
  const main = document.querySelector("main");
  const plot = document.querySelector(".plot-area");
  const slider = document.querySelector(`input[name="${name}"]`);
  const first = slider?.valueAsNumber;
  const tasks = [0];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  const settled = () =>
    new Promise((resolve) => {
      const check = () =>
        main.getAttribute("aria-busy") === "false" && resolve(observer.disconnect());
      const observer = new MutationObserver(check);
      observer.observe(main, { attributes: true });
      check();
    });
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
  const times = [];
  for (let move = 1; move <= moves; move++) {
    const start = performance.now();
    if (slider) {
      slider.value = first + move;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await settled();
    } else {
      const { x, y } = plot.getBoundingClientRect();
      plot.dispatchEvent(
        new WheelEvent("wheel", {
          deltaY: move % 8 < 4 ? -30 : 30,
          clientX: x + 20 * move,
          clientY: y + 200,
          ctrlKey: true,
        }),
      );
    }
    await painted();
    times.push(performance.now() - start);
  }
  return { times: times.toSorted((a, b) => a - b), task: Math.max(...tasks) };
}

export const ready = (page) =>
  page.waitForSelector('main[aria-busy="false"]', { timeout: 600_000 });

/** Runs in the page. Moves a slider at every refresh of the screen, and counts the new curves a second. */
export async function countUpdates(name) {
  const slider = document.querySelector(`input[name="${name}"]`);
  const curve = document.querySelector('[data-chart="roc"] path.treatment');
  const first = slider.valueAsNumber;
  let [updates, shown] = [0, curve.getAttribute("d")];
  const start = await new Promise(requestAnimationFrame);
  for (let move = 1; performance.now() - start < 3000; move++) {
    slider.value = first + Math.abs(((move + 24) % 48) - 24);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    updates += curve.getAttribute("d") !== shown;
    shown = curve.getAttribute("d");
  }
  return updates / 3;
}
