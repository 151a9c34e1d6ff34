// The Web Worker: passes each question to `think` in worker/src/lib.rs, and answers null if that fails.
import init, { think } from "./worker.js";

const loading = init();
// A failure is reported with the answer to each question.
loading.catch(() => {});

addEventListener("message", async ({ data: question }) => {
  try {
    await loading;
    postMessage(think(question));
  } catch {
    postMessage(null);
  }
});
