import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Choice<T> {
  label: string;
  value: T;
  options: [T, ComponentChildren][];
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({
  label,
  value,
  options,
  onChange,
  isIdle,
}: Choice<T> & { isIdle?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={isIdle}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that stand side by side. */
export function Segments<T extends string>({
  label,
  value,
  options,
  onChange,
}: Choice<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map(([option, name]) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SliderProps {
  label: string;
  value: number;
  limits: [least: number, most: number, step: number];
  /** The value in words. */
  shown: string;
  about?: string;
  onChange: (value: number) => void;
}

export function Slider({
  label,
  value,
  limits: [least, most, step],
  shown,
  about,
  onChange,
}: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{shown}</span>
      {about && <small>{about}</small>}
    </div>
  );
}
