// The browser's storage, with no exceptions. Where it is blocked or full, the page goes on.

export class Shelf {
  readonly #storage: () => Storage;

  /** It takes a function, since even naming a blocked storage throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.#storage());
    } catch {
      return undefined;
    }
  }

  keys(): string[] {
    return this.#attempt(Object.keys) ?? [];
  }

  text(key: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** The fields of a stored JSON object. One that is missing or damaged has none. */
  read(key: string): Record<string, unknown> {
    return { ...this.#attempt(() => JSON.parse(this.text(key) ?? "{}")) };
  }

  /** Gives whether it is stored. */
  write(key: string, fields: object): boolean {
    const text = JSON.stringify(fields);
    this.#attempt((storage) => storage.setItem(key, text));
    return this.text(key) === text;
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(key));
  }
}

/** Kept between visits, and shared by all tabs. */
export const lasting = new Shelf(() => localStorage);

/** Kept through a reload, for one tab alone. */
export const thisTab = new Shelf(() => sessionStorage);
