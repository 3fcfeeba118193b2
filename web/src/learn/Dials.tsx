// The two ways to change a bot with no typing: the order of its priorities, and its weights.

import type { JSX } from "preact";
import { catalogue } from "../catalogue";
import { Slider } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { takeBot } from "../state/bench";
import { capitalised, number, say } from "../words";

export const priorityName = (name: string): string =>
  catalogue().priorities.find((it) => it.name === name)?.label ?? name;

export function Order({ order }: { order: string[] }): JSX.Element {
  const swap = (upper: number): void =>
    takeBot({ priorities: order.toSpliced(upper, 2, ...order.slice(upper, upper + 2).reverse()) });
  return (
    <ol class="order">
      {order.map((name, index) => (
        <li key={name}>
          <b>{index + 1}</b>
          <span>{capitalised(priorityName(name))}</span>
          <IconButton
            icon="up"
            label={say("lab-up", { what: priorityName(name) })}
            isIdle={index === 0}
            onClick={() => swap(index - 1)}
          />
          <IconButton
            icon="down"
            label={say("lab-down", { what: priorityName(name) })}
            isIdle={index === order.length - 1}
            onClick={() => swap(index)}
          />
        </li>
      ))}
    </ol>
  );
}

export function Weights({ weights }: { weights: Record<string, number> }): JSX.Element {
  return (
    <div>
      <p class="small">{say("lab-weights-text")}</p>
      {catalogue().weights.map(({ name, label }) => (
        <Slider
          key={name}
          label={capitalised(label)}
          about={say(`about-${name}`)}
          value={weights[name] ?? 0}
          limits={[-8, 4, 0.25]}
          shown={number(weights[name] ?? 0, 2)}
          onChange={(weight) => takeBot({ weights: { ...weights, [name]: weight } })}
        />
      ))}
    </div>
  );
}
