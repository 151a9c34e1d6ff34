import type { Reporter, TestCase } from "@playwright/test/reporter";

/** Ends a run by saying what it skipped and why, which Playwright's own reporters only count. */
export default class Skips implements Reporter {
  readonly #lines = new Set<string>();

  onTestEnd(test: TestCase): void {
    const reason = test.annotations.find(({ type }) => type === "skip")?.description;
    if (reason) this.#lines.add(`Skipped the tests in ${test.parent.project()?.name}: ${reason}.`);
  }

  onEnd(): void {
    for (const line of this.#lines) console.log(line);
  }
}
