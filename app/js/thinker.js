// The Web Worker: answers each [question, record] with the function of that name in worker/src/lib.rs.
import init, * as questions from "./worker.js";

const loading = init();

addEventListener("message", async ({ data: [question, record] }) => {
  try {
    await loading;
    postMessage(Reflect.get(questions, question)(record));
  } catch {
    postMessage(null);
  }
});
