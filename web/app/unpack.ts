// The single file's first script. It unpacks the page's own at once, so that the page hears its host by `load`.
import { gunzipSync, strFromU8, strToU8 } from "fflate";

const packed = document.getElementById("packed-script")?.textContent ?? "";
const script = Object.assign(document.createElement("script"), {
  type: "module",
  text: strFromU8(gunzipSync(strToU8(atob(packed), true))),
});
// It runs all the same, and a copy of the page must not hold it twice.
document.head.appendChild(script).remove();
