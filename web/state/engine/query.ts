// A query is a call of the engine that follows the scene. It is asked only while a view reads it,
// and only with its newest arguments.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Args, Call, CallName, Reply, Result } from "../../../formats/calls";
import type { Note } from "../../../wasm/index";
import { active, scene } from "../document";
import { ownTable } from "../table";
import { Engine } from "./engine";

/** Work on a scene that has since changed gets this long to finish, since a new worker has no cache. */
const GRACE = 400;

export interface Query<Name extends CallName> {
  /** The latest answer, which stands until the next one comes. Undefined after an error. */
  readonly value: Result<Name> | undefined;
  readonly error: Note | undefined;
  /** What that answer was asked with. */
  readonly args: Args<Name> | undefined;
  /** Whether a newer answer is on its way. */
  readonly stale: boolean;
}

interface Request extends Call {
  key: string;
  subject: object;
}

interface Subscription {
  order: number;
  quiet: boolean;
  /** What it needs to ask, or null if it is up to date. */
  unanswered: ReadonlySignal<Request | null>;
  deliver(request: Request, reply: Reply): void;
}

const subscriptions = signal<Subscription[]>([]);
const waiting = computed(() => subscriptions.value.filter((each) => each.unanswered.value));
let declared = 0;

/** Whether any view is behind the scene. */
export const busy = computed(() => waiting.value.some(({ quiet }) => !quiet));

export const STOPPED: Note = { code: "stopped", message: "Stopped." };

/** Counting it up asks everything again. */
export const attempts = signal(0);

/** An answer stands in for the next one only within one document and one table. */
const subject = computed(() => ({ history: active.value, table: ownTable.value }));

/** The stage that the engine began last. */
export const stage = signal({ name: "", done: 0, total: 1 });

/**
 * With null for arguments it asks nothing. A quiet query only refines a view, and is not `busy`.
 * Queries are asked in the order of their declaration, unless one is marked as `first`.
 */
export function query<Name extends CallName>(
  name: Name,
  args: () => Args<Name> | null,
  { quiet = false, first = false } = {},
): Query<Name> {
  const request = computed((): Request | null => {
    const given = args();
    return (
      given && {
        name,
        args: given,
        key: JSON.stringify([attempts.value, given]),
        subject: subject.value,
      }
    );
  });
  const answered = signal<Request | undefined>(undefined);
  const isOnSubject = computed(() => request.value?.subject === answered.value?.subject);
  const unanswered = computed(() =>
    isOnSubject.value && request.value?.key === answered.value?.key ? null : request.value,
  );
  const stale = computed(() => unanswered.value !== null);

  const subscribe = (wanted: boolean) => (): void =>
    // Signals call this in the middle of an update, which is no time to start another.
    queueMicrotask(() => {
      const others = subscriptions.peek().filter((each) => each !== subscription);
      subscriptions.value = wanted ? [...others, subscription] : others;
    });
  const answer = signal<(Reply<Name> & Call<Name>) | undefined>(undefined, {
    watched: subscribe(true),
    unwatched: subscribe(false),
  });
  const subscription: Subscription = {
    order: first ? -1 : declared++,
    quiet,
    unanswered,
    deliver(asked, reply) {
      answered.value = asked;
      answer.value = { ...(asked as Call as Call<Name>), ...(reply as Reply<Name>) };
    },
  };
  const latest = computed(() => {
    // Reading the answer is what asks for it.
    const found = answer.value;
    return isOnSubject.value ? found : undefined;
  });

  return {
    get value() {
      return latest.value?.value;
    },
    get error() {
      return latest.value?.error;
    },
    get args() {
      return latest.value?.args;
    },
    get stale() {
      return stale.value;
    },
  };
}

const engine = new Engine((name, done, total) => {
  stage.value = { name, done, total };
});

/** The parts of the scene whose change makes work in progress useless. */
const work = computed(() => JSON.stringify({ ...scene.value, decision: null }));
const workInProgress = signal<string | null>(null);
const isOutdated = computed(() => ![null, work.value].includes(workInProgress.value));

async function askWaiting(): Promise<void> {
  if (workInProgress.peek() !== null || waiting.peek().length === 0) return;
  const asking = waiting.peek().toSorted((a, b) => +a.quiet - +b.quiet || a.order - b.order);
  const requests = asking.map(({ unanswered }) => unanswered.peek() as Request);
  const known = new Set(asking);
  workInProgress.value = work.peek();
  while (requests.length > 0) {
    const replies = await engine.ask(requests.map(({ name, args }) => ({ name, args })));
    if (!replies) break;
    batch(() => {
      for (const reply of replies) asking.shift()?.deliver(requests.shift() as Request, reply);
    });
    // A main view whose code has only now come need not wait for the slow answers.
    if (waiting.peek().some((each) => each.order < 0 && !known.has(each))) break;
  }
  workInProgress.value = null;
}

export function answerQueries(): void {
  engine.warmUp();
  effect(() => {
    if (waiting.value.length > 0 && workInProgress.value === null) queueMicrotask(askWaiting);
  });
  effect(() => {
    if (!isOutdated.value) return;
    const timer = setTimeout(() => engine.stop(), GRACE);
    return () => clearTimeout(timer);
  });
  // WebAssembly memory never shrinks, so only a new worker frees what a table took.
  effect(() => (ownTable.value ? () => engine.stop() : undefined));
}

/** Gives up on what the views wait for. The next change starts afresh. */
export function stopQueries(): void {
  engine.stop();
  batch(() => {
    for (const { unanswered, deliver } of waiting.peek()) {
      deliver(unanswered.peek() as Request, { error: STOPPED });
    }
  });
}
