import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import type { Complain } from "../parts/Complaint";
import { say } from "../words";
import { Beyond } from "./Beyond";
import { Lab } from "./Lab";
import { Theatre } from "./Theatre";

export function Learn({
  isShown,
  complain,
}: {
  isShown: boolean;
  complain: Complain;
}): JSX.Element {
  const [order, setOrder] = useState(() => catalogue().priorities.map(({ name }) => name));
  return (
    <>
      <section>
        <div class="heading">
          <h1>{say("learn-title")}</h1>
          <p>{say("learn-lead")}</p>
        </div>
        <Theatre order={order} isShown={isShown} />
      </section>
      <Lab order={order} setOrder={setOrder} complain={complain} />
      <Beyond complain={complain} />
    </>
  );
}
