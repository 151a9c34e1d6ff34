import type { Page } from "@playwright/test";

/** Keeps matching requests waiting until the returned function is called. */
export async function holdBack(page: Page, pattern: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
