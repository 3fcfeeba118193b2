// The engine on the page's own thread. It runs the game and the words; bots run in the workers.

import { XzReadableStream } from "xz-decompress";
import init from "../generated/balok_web.js";
import address from "../generated/engine.wasm.xz?url";

export * from "../generated/balok_web.js";

/** Fetches and starts the engine. The workers get the same module, so it is fetched only once. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`The engine's address answers ${status}`);
  // It is packed tighter than a host would pack it.
  const unpacked = new Response(new XzReadableStream(body));
  const module = await WebAssembly.compile(await unpacked.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
