// Written at build time by scripts/lessons.mjs.
declare module "virtual:lessons/*" {
  const lessons: import("./lesson").Lesson[];
  export default lessons;
}
