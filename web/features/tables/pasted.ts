import { t } from "../../kit/text/text";

/** Text that was pasted or typed, whose encoding is known. */
export class PastedFile extends File {
  constructor(text: string) {
    super([text], t("table.pasted"));
  }
}
