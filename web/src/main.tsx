import { render } from "preact";
import { App } from "./App";
import { loadEngine } from "./engine";
import { quick, runTrial, slow } from "./engine/helpers";
import { adoptLastGame } from "./storage/games";
import { choices } from "./words";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/learn.css";
import "./styles/analyse.css";
import "./styles/play.css";

declare global {
  interface Window {
    /** For the tests and the benchmark. It is not promised to stay. */
    runTrial: typeof runTrial;
  }
}

async function start(page: HTMLElement): Promise<void> {
  const engine = await loadEngine();
  quick.start(engine);
  slow.start(engine);
  window.runTrial = runTrial;
  for (const { letter, colour } of choices().pieces) {
    document.documentElement.style.setProperty(`--piece-${letter}`, colour);
  }
  adoptLastGame();
  page.replaceChildren();
  render(<App />, page);
}

start(document.getElementById("page") ?? document.body).catch((cause: unknown) => {
  console.error(cause);
  document.getElementById("loading")?.remove();
  document.getElementById("failed")?.removeAttribute("hidden");
});
