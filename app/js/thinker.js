// The Web Worker: passes each question to `think` in worker/src/lib.rs, and answers null if that fails.
import init, { think } from "./worker.js";

const loading = init();

addEventListener("message", async ({ data: question }) => {
  try {
    await loading;
    postMessage(think(question));
  } catch {
    postMessage(null);
  }
});
