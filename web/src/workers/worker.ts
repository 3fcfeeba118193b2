// Runs bots and simulations away from the page's thread. A request that waits for a model holds up
// no other.

import * as engine from "../../generated/balok_web.js";

const MODELS = import.meta.glob<string>("../../../crates/balok-bots/models/*.model", {
  query: "?url",
  import: "default",
  eager: true,
});

/** How long an experiment plays before it reports, and lets other requests in. */
const SLICE_MS = 80;

/** The models on their way, by size, so that each is fetched once however many wait for it. */
const arriving = new Map<string, Promise<void>>();

async function supplyFrom(address: string): Promise<void> {
  engine.supplyModel(new Uint8Array(await (await fetch(address)).arrayBuffer()));
}

async function fetchModel(setup: engine.Setup): Promise<void> {
  const size = engine.missingModel(setup);
  const address = Object.entries(MODELS).find(([path]) => path.endsWith(`/${size}.model`))?.[1];
  if (!size || !address) return;
  const arrival = arriving.get(size) ?? supplyFrom(address).finally(() => arriving.delete(size));
  arriving.set(size, arrival);
  try {
    await arrival;
  } catch (cause) {
    throw new Error(engine.say("problem-model", [], []), { cause });
  }
}

function withModel<T>(work: (setup: engine.Setup) => T): (setup: engine.Setup) => Promise<T> {
  return async (setup) => {
    await fetchModel(setup);
    return work(setup);
  };
}

const experiments = new Map<number, engine.Experiment>();
let grader: engine.Grader | undefined;
/** A report has workers of its own, and each opens the files first. */
let reporter: engine.Reporter;

const tasks = {
  analyse: withModel(engine.analyse),
  hint: withModel(engine.hint),
  choose: withModel(engine.choose),
  exportSvg: withModel(engine.exportSvg),
  exportSeries: withModel(engine.exportSeries),
  exportFumen: withModel(engine.exportFumen),
  solve: engine.solve,
  diagnose: engine.diagnose,
  listGames: engine.listGames,
  fetchModel,

  async findBest(setup: engine.Setup, aims: engine.Aim[]): Promise<engine.BestView> {
    await fetchModel(setup);
    return engine.findBest(setup, aims);
  },

  /** Plays on in the experiment of this number, which begins if it is new. */
  async experiment(number: number, plan: engine.ExperimentPlan): Promise<engine.Figures> {
    await fetchModel(plan.setup);
    const experiment = experiments.get(number) ?? new engine.Experiment(plan);
    experiments.set(number, experiment);
    const end = performance.now() + SLICE_MS;
    while (experiment.playSome() && performance.now() < end);
    return experiment.figures();
  },

  endExperiment(number: number): void {
    experiments.get(number)?.free();
    experiments.delete(number);
  },

  /** Gives the players whom the report could be on. */
  openEvening(files: engine.GivenFile[]): string[] {
    reporter = new engine.Reporter(files);
    return reporter.players();
  },
  gather: (player?: string): number => reporter.gather(player),
  study: (round: number): string => reporter.study(round),
  tell: (studies: string[]): engine.ReportView => reporter.tell(studies),

  /** If the file is bad, the review before it stays open. */
  openReview(file: string, player?: string, opponent?: engine.Seat): engine.Overview {
    const opened = new engine.Grader(file, player, opponent);
    grader?.free();
    grader = opened;
    return opened.overview();
  },

  /** It leaves the open review as it is. */
  async judgeLast(file: string): Promise<engine.Judged> {
    const own = new engine.Grader(file);
    try {
      await fetchModel(own.setup());
      return own.judge(own.overview().moves - 1);
    } finally {
      own.free();
    }
  },

  async judge(move: number): Promise<engine.Judged | undefined> {
    const asked = grader;
    if (asked) await fetchModel(asked.setup());
    // Another replay may have been opened while the model was on its way.
    return asked === grader ? asked?.judge(move) : undefined;
  },
};

export type Tasks = typeof tasks;

export interface Request {
  id: number;
  language: string;
  task: keyof Tasks;
  values: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; problem: string };

let language = "en";
let started: Promise<unknown> | undefined;

async function answer(request: Request): Promise<Reply> {
  try {
    await started;
    if (request.language !== language) engine.setLanguage(request.language);
    language = request.language;
    const task = tasks[request.task] as (...values: unknown[]) => unknown;
    return { id: request.id, value: await task(...request.values) };
  } catch (cause) {
    return { id: request.id, problem: cause instanceof Error ? cause.message : String(cause) };
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    started = engine.default({ module_or_path: data });
  } else {
    answer(data).then((reply) => self.postMessage(reply));
  }
};
