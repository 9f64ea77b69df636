// What ten times the rows costs, and whether memory stays flat.
import { load } from "skewlab";
import { CALLS, ROWS, TABLES, tableOf } from "./cases.mjs";
import { fastest, figure, printHead, printRow } from "./timing.mjs";

/** A fresh engine, with the size of its memory, which only ever grows. */
async function watchedEngine() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  const lab = await load();
  WebAssembly.instantiate = instantiate;
  return { lab, megabytes: () => memory.buffer.byteLength / 2 ** 20 };
}

export async function benchScaling(only, seed) {
  const source = await load();
  printHead("20,000 to 200,000 rows × 2", "Time", "Memory", "Memory at 200,000 (MB)");
  for (const row of ROWS.filter(({ name }) => only.test(name))) {
    const costs = [];
    const options = { ...row.options };
    for (const points of [20_000, 200_000]) {
      const data = tableOf(source, TABLES[1], points, seed);
      for (const part of row.convert ? [data.train, data.test] : [])
        part.x = part.x.map(row.convert);
      const { lab, megabytes } = await watchedEngine();
      const [time, { notes = [] }] = fastest(CALLS[row.call](lab, data, options)[0]);
      // Where boosting stops early on the small table, the large one gets as many rounds.
      const stop = notes.find(({ code }) => code === "useless-round" || code === "perfect-round");
      if (stop) options.rounds = stop.round;
      costs.push([time, megabytes()]);
    }
    const [small, large] = costs;
    printRow(
      row.name,
      `${figure(large[0] / small[0])}×`,
      `${figure(large[1] / small[1])}×`,
      figure(large[1]),
    );
  }

  const { lab, megabytes } = await watchedEngine();
  const { shapes, samplers, models } = lab.catalog();
  const pick = (entries, change) => entries[change % entries.length].id;
  const sizes = [];
  for (let change = 1; change <= 5000; change++) {
    const model = pick(models, change);
    const hasRounds = models.find(({ id }) => id === model).parameters[0].name === "rounds";
    try {
      lab.run({
        seed: change,
        data: { shape: pick(shapes, change), points: change % 10 ? 300 : 2 },
        samplers: [{ method: pick(samplers, change) }],
        model: { model, ...(hasRounds && { rounds: 3 }) },
      });
    } catch (error) {
      if (error.code !== "bad-option") throw error;
    }
    if (change % 1000 === 0) sizes.push(figure(megabytes()));
  }
  console.log(
    `\nEngine memory after each 1,000 scene changes, a tenth of them errors: ${sizes.join(", ")} MB`,
  );
}
