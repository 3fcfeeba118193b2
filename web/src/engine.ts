// The engine on the page's own thread. It runs the game and the words; bots run in the workers.

import init from "../generated/balok_web.js";
import address from "../generated/balok_web_bg.wasm?url";

export * from "../generated/balok_web.js";

/** Fetches and starts the engine. The workers get the same module, so it is fetched only once. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The engine's address answers ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
