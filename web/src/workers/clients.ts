// The page's side of the workers.

import { missingModel, type Setup } from "../engine";
import { language, say } from "../words";
import type { Reply, Request, Tasks } from "./worker";

class WorkerClient {
  #worker: Worker | undefined;
  #engine: WebAssembly.Module | undefined;
  #waiting = new Map<number, (reply: Reply) => void>();
  /** The sizes of the models that `fetchModel` has seen arrive. */
  #models = new Set<string>();
  #asked = 0;
  #hasFailed = false;

  start(engine: WebAssembly.Module): void {
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.get(data.id)?.(data);
    this.#worker.onerror = () => {
      this.#hasFailed = true;
      for (const [id, settle] of this.#waiting) settle({ id, problem: say("problem-worker") });
    };
    this.#worker.postMessage(engine);
    this.#engine = engine;
  }

  /** One more worker with the same engine. */
  another(): WorkerClient {
    const client = new WorkerClient();
    if (this.#engine) client.start(this.#engine);
    return client;
  }

  /** Stops its work at once. What it was asked is never answered. */
  end(): void {
    this.#worker?.terminate();
  }

  async ask<K extends keyof Tasks>(
    task: K,
    ...values: Parameters<Tasks[K]>
  ): Promise<Awaited<ReturnType<Tasks[K]>>> {
    if (this.#hasFailed) throw new Error(say("problem-worker"));
    const request: Request = { id: this.#asked++, language: language(), task, values };
    const reply = await new Promise<Reply>((settle) => {
      this.#waiting.set(request.id, settle);
      this.#worker?.postMessage(request);
    });
    this.#waiting.delete(request.id);
    if ("problem" in reply) throw new Error(reply.problem);
    return reply.value as Awaited<ReturnType<Tasks[K]>>;
  }

  lacksModel(setup: Setup): boolean {
    // The engine on this thread is never given a model, so it names any that the bot needs.
    const size = missingModel(setup);
    return size !== undefined && !this.#models.has(size);
  }

  /** A task fetches its own model. This is for waiting on the model apart from the task. */
  async fetchModel(setup: Setup): Promise<void> {
    if (!this.lacksModel(setup)) return;
    await this.ask("fetchModel", setup);
    this.#models.add(`${missingModel(setup)}`);
  }
}

/** For what the reader is waiting on. Long work has a worker of its own, so it delays none of that. */
export const quick = new WorkerClient();
export const slow = new WorkerClient();
