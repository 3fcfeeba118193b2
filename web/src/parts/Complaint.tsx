import type { JSX } from "preact";
import { say } from "../words";
import { IconButton } from "./Icon";

/**
 * Tells the reader of a failure: a message's name, and what was thrown. With neither, all is well
 * again. A view says so whenever the reader has moved on, so that no message outlives its cause.
 */
export type Complain = (lead?: string, cause?: unknown) => void;

interface Props {
  lead: string;
  detail: string;
  dismiss: () => void;
}

export function Complaint({ lead, detail, dismiss }: Props): JSX.Element {
  return (
    <div class="problem" role="alert">
      <div>
        <strong>{say(lead)}</strong>
        <pre>{detail}</pre>
      </div>
      <IconButton icon="close" label={say("dismiss")} class="quiet" onClick={dismiss} />
    </div>
  );
}
