declare module "*/writeXlsxFileUniversal.js" {
  export function generateXlsxFileSync(rows: (string | number | null)[][]): Promise<Blob>;
}
