// Text for the reader to pass on: it goes to the clipboard, and stays in view to be copied by hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../words";

/** The field to draw, and a way to fill it. The field goes when the subject changes. */
export function useShared<T>(subject: T): [JSX.Element | false, (text: string) => Promise<void>] {
  const [shared, setShared] = useState<{ of: T; text: string; isCopied: boolean }>();
  const share = async (text: string): Promise<void> => {
    setShared({ of: subject, text, isCopied: false });
    await navigator.clipboard?.writeText(text).then(
      () => setShared({ of: subject, text, isCopied: true }),
      () => undefined,
    );
  };
  const field = shared !== undefined && shared.of === subject && (
    <div class="field">
      <input
        type="text"
        readOnly
        aria-label={say("export-result")}
        value={shared.text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <small role="status">{shared.isCopied && say("export-copied")}</small>
    </div>
  );
  return [field, share];
}
