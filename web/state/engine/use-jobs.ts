import { useEffect, useState } from "preact/hooks";
import type { Call, CallName, Reply } from "../../../formats/calls";
import { runJobs } from "./jobs";

/** The replies so far, by the place of their calls. Other calls start afresh. */
export function useJobs<Name extends CallName>(calls: Call<Name>[]): (Reply<Name> | undefined)[] {
  const key = JSON.stringify(calls);
  const [state, setState] = useState({ key, replies: [] as (Reply<Name> | undefined)[] });
  useEffect(() => {
    const controller = new AbortController();
    const asked: Call<Name>[] = JSON.parse(key);
    let replies: (Reply<Name> | undefined)[] = asked.map(() => undefined);
    const receive = (reply: Reply<Name>, place: number): void => {
      replies = replies.with(place, reply);
      setState({ key, replies });
    };
    void runJobs(asked, receive, controller.signal);
    return () => controller.abort();
  }, [key]);
  return state.key === key ? state.replies : [];
}
