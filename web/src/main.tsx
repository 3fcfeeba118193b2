import { render } from "preact";
import { App } from "./App";
import { catalogue } from "./catalogue";
import { loadEngine } from "./engine";
import { startState } from "./state/start";
import { quick, slow } from "./workers/clients";
import { runExperiment } from "./workers/experiments";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/learn.css";
import "./styles/lab.css";
import "./styles/analyse.css";
import "./styles/best.css";
import "./styles/play.css";
import "./styles/coach.css";
import "./styles/report.css";
import "./styles/rounds.css";

declare global {
  interface Window {
    /** For the tests and the benchmark. It is not promised to stay. */
    runExperiment: typeof runExperiment;
  }
}

async function start(page: HTMLElement): Promise<void> {
  const engine = await loadEngine();
  quick.start(engine);
  slow.start(engine);
  window.runExperiment = runExperiment;
  for (const { letter, colour } of catalogue().pieces) {
    document.documentElement.style.setProperty(`--piece-${letter}`, colour);
  }
  startState();
  page.replaceChildren();
  render(<App />, page);
}

// `cannot-start.js` looks for this.
document.documentElement.toggleAttribute("data-started");

start(document.getElementById("page") ?? document.body).catch((cause: unknown) => {
  console.error(cause);
  document.getElementById("loading")?.remove();
  document.getElementById("failed")?.removeAttribute("hidden");
});
