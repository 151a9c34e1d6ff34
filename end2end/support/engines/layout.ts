/** All that is wrong with where the cards lie on a new deal. It runs in the page. */
export function faultsOfLayout(): string[] {
  const box = (element: Element | null) => (element as Element).getBoundingClientRect();
  const [felt, lanes] = [box(document.querySelector(".felt")), [...document.querySelectorAll("[data-lane]")].map(box)];
  const faults = new Set<string>();
  const check = (isRight: boolean, fault: string) => isRight || faults.add(fault);

  for (const element of document.querySelectorAll<HTMLElement>(".card:not(.unused)")) {
    const [card, { column, row }] = [box(element), element.dataset];
    const isOnFelt = card.left >= felt.left && card.right <= felt.right && card.bottom <= felt.bottom;
    check(isOnFelt, "a card is off the felt");
    check(Math.abs(card.height / card.width - 1.4) < 0.02, "a card is out of shape");
    if (!column) continue;

    const lane = lanes[Number(column) - 1];
    check(Math.abs(card.left + card.right - lane.left - lane.right) < 2, "a card is out of its column");
    check(card.width > lane.width * 0.85 && card.width < lane.width, "a card doesn't fill its column");
    const under = document.querySelector(`[data-column="${column}"][data-row="${Number(row) - 1}"]`);
    const step = (card.top - (under ? box(under).top : lane.top)) / card.width;
    check(under ? step > 0.1 && step < 0.8 : Math.abs(step) < 0.02, "a column is badly spaced");
  }

  const across = (lanes[0].width * lanes.length) / felt.width;
  check(across > 0.8 || lanes[0].width > felt.height * 0.145, "the cards are too small for the felt");
  const isLarge =
    getComputedStyle(document.querySelector(".card") as Element).getPropertyValue("--large-index") === "1";
  check(isLarge === (felt.height < 400 || felt.width < 560), "the ranks are the wrong size for the felt");
  const freeColumn = document.querySelector(".free-column");
  const sign = freeColumn && Number.parseFloat(getComputedStyle(freeColumn, "::before").fontSize);
  check(!sign || sign <= Math.max(12, lanes[0].width * 0.2), "the Free Column's sign is too large");
  return [...faults];
}
