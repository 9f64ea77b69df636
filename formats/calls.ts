// What passes between the page and a worker.
import type { Lab, Note } from "../wasm/index";

export type CallName = Exclude<keyof Lab, "onStage">;
export type Args<Name extends CallName> = Parameters<Lab[Name]>;
export type Result<Name extends CallName> = ReturnType<Lab[Name]>;

/** A call of the JavaScript API. */
export interface Call<Name extends CallName = CallName> {
  name: Name;
  args: Args<Name>;
}

export type Reply<Name extends CallName = CallName> =
  { value: Result<Name>; error?: undefined } | { value?: undefined; error: Note };

export type StageListener = Parameters<Lab["onStage"]>[0];
