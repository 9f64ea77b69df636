import type { Messages } from "./language";

const files = import.meta.glob<Messages>("./en/later/*.json", { eager: true, import: "default" });

export const messages: Messages = Object.assign({}, ...Object.values(files));
