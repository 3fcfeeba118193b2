import type { JSX } from "preact";
import { useStore } from "../hooks";
import { dismissProblem } from "../state/problem";
import { say } from "../words";
import { IconButton } from "./Icon";

export function Complaint(): JSX.Element | null {
  const problem = useStore("problem");
  if (!problem) return null;
  return (
    <div class="problem" role="alert">
      <div>
        <strong>{say(problem.lead)}</strong>
        <pre>{problem.detail}</pre>
      </div>
      <IconButton icon="close" label={say("dismiss")} class="quiet" onClick={dismissProblem} />
    </div>
  );
}
