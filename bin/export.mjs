// Writes the site into a folder, and replaces nothing there that it did not write itself.
import { createHash } from "node:crypto";
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The checksum of each file that an export has written, by its path. */
const RECORD = ".skewlab-export.json";

/** @param {string} file */
const checksumOf = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");

/**
 * @param {string} site
 * @param {string} folder
 * @returns {string[]} the files that are in the way. With any, nothing is written.
 */
export function exportSite(site, folder) {
  const record = join(folder, RECORD);
  /** @type {Record<string, string>} */
  const written = existsSync(record) ? JSON.parse(readFileSync(record, "utf8")) : {};
  const names = readdirSync(site, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => lstatSync(join(site, name)).isFile());
  const checksums = Object.fromEntries(files.map((name) => [name, checksumOf(join(site, name))]));
  const foreign = names.filter((name) => {
    const there = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (!there || !(name in checksums)) return there && !there.isDirectory();
    return (
      !there.isFile() || ![checksums[name], written[name]].includes(checksumOf(join(folder, name)))
    );
  });
  if (foreign.length > 0) return foreign;
  // An earlier export's assets stay, for the pages that are still open on them.
  cpSync(site, folder, { recursive: true });
  writeFileSync(record, `${JSON.stringify({ ...written, ...checksums }, null, 2)}\n`);
  return [];
}
