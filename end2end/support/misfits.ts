/**
 * Names all that overlaps, is clipped or scrolls sideways, in the open dialog or else in the page. It runs in the
 * page, so it can use nothing from outside itself.
 */
export function misfits(): string[] {
  type Box = { left: number; right: number; top: number; bottom: number };
  /** A control, a picture or one line of text. */
  type Piece = { element: Element; box: Box };

  /** In pixels, for rounding and borders that touch. */
  const SLACK = 1.5;
  const CONTROLS = "button, input, select, textarea, summary, a";
  /** They lie on each other by design, and under whatever the table has to say. */
  const CARDS = ".card, .pile, .spread";
  /** Each is see-through, and as large as its label. */
  const TILE_INPUTS = ".options input";

  const root = document.querySelector("dialog:modal") ?? document.body;
  const found = new Set<string>();
  const style = (element: Element) => getComputedStyle(element);
  const scrolls = (overflow: string) => overflow === "auto" || overflow === "scroll";

  function name(element: Element): string {
    if (element.matches(".card")) return "a card";
    const selector = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
    const words = (element.ariaLabel ?? element.textContent ?? "").trim().replace(/\s+/g, " ").slice(0, 24);
    return `${element.localName}${selector}${words && ` "${words}"`}`;
  }

  /** The element and those around it, as far as the first that is fixed to the screen. */
  function lineage(element: Element | null): Element[] {
    if (!element || element === document.documentElement) return [];
    return [element, ...(style(element).position === "fixed" ? [] : lineage(element.parentElement))];
  }

  function isSeen(element: Element): boolean {
    const isOnlySpoken = (each: Element) => style(each).clipPath === "inset(50%)";
    const boxed = lineage(element).find((each) => style(each).display !== "contents");
    const isDrawn = boxed?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return Boolean(isDrawn) && !lineage(element).some(isOnlySpoken);
  }

  /** Only the middle of each line: a font's box is taller than its letters, and close lines share the rest. */
  function lines(element: Element): Box[] {
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      });
    });
  }

  function piecesOf(element: Element): Piece[] {
    const isSolid = element.matches(`${CONTROLS}, ${CARDS}, img, svg`) && !element.matches("a, svg svg");
    const isBlockLink = element.matches("a") && style(element).display !== "inline";
    const boxes = [...(isSolid || isBlockLink ? [element.getBoundingClientRect()] : []), ...lines(element)];
    return boxes.filter((box) => box.right - box.left > SLACK).map((box) => ({ element, box }));
  }

  const juts = (box: Box, frame: Box) => ({
    across: box.left < frame.left - SLACK || box.right > frame.right + SLACK,
    down: box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK,
  });

  const shared = (one: Box, other: Box): Box => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });

  /** All that scrolling can bring into view. */
  function reach(scroller: Element, { left, top }: Pick<Box, "left" | "top">): Box {
    const [x, y] = [left - scroller.scrollLeft, top - scroller.scrollTop];
    return { left: x, right: x + scroller.scrollWidth, top: y, bottom: y + scroller.scrollHeight };
  }

  function checkClipping({ element, box }: Piece): void {
    const around = lineage(element);
    for (const outer of around) {
      const { overflowX, overflowY, display } = style(outer);
      const frame = outer.getBoundingClientRect();
      // Whatever holds a scroller is checked against the scroller's own box.
      const isScroller = scrolls(overflowY) && outer !== element;
      const { across, down } = juts(box, isScroller ? reach(outer, frame) : frame);
      const isControl = outer.matches(CONTROLS) && display !== "inline";
      if ((across && (isControl || overflowX !== "visible")) || (down && (isControl || overflowY !== "visible")))
        return void found.add(
          `clipping: ${name(element)} doesn't fit in ${outer === element ? "its box" : name(outer)}`,
        );
      if (isScroller) return;
    }
    const isFixed = around.some((outer) => style(outer).position === "fixed");
    const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
    const { across, down } = juts(box, isFixed ? screen : reach(document.documentElement, screen));
    if (across || down) found.add(`clipping: ${name(element)} runs off the screen`);
  }

  /** A list draws its own text, so that has to be measured. */
  function checkList(list: HTMLSelectElement): void {
    const { font, paddingLeft, paddingRight } = style(list);
    const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.font = font;
    const room = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if ([...list.selectedOptions].some(({ label }) => pen.measureText(label).width > room + SLACK))
      found.add(`clipping: ${name(list)} is narrower than its choice`);
  }

  function checkSidewaysScroll(scroller: Element, pieces: Piece[]): void {
    if (scroller.scrollWidth <= scroller.clientWidth + 1) return;
    const edge = scroller.getBoundingClientRect().left + scroller.clientWidth;
    const inside = [...pieces, ...[...scroller.querySelectorAll("*")].map(whole)];
    const culprit = inside.find(({ element, box }) => scroller.contains(element) && box.right > edge + 1);
    const where = scroller === document.documentElement ? "the page" : name(scroller);
    found.add(`sideways scroll: ${where}${culprit ? `, for ${name(culprit.element)}` : ""}`);
  }

  function checkOverlaps(pieces: Piece[]): void {
    const showing = pieces.map(({ element, box }) => {
      const frames = lineage(element).filter((outer) => style(outer).overflowY !== "visible");
      // What slides under a sticky bar can be scrolled out from it.
      const layer = lineage(element).find((outer) => style(outer).position === "sticky");
      return { element, layer, box: frames.map((outer): Box => outer.getBoundingClientRect()).reduce(shared, box) };
    });
    for (const [index, one] of showing.entries()) {
      for (const other of showing.slice(index + 1)) {
        const { left, right, top, bottom } = shared(one.box, other.box);
        if (right - left <= SLACK || bottom - top <= SLACK || one.layer !== other.layer) continue;
        const holds = (outer: Element, inner: Element) => outer.matches(`${CONTROLS}, svg`) && outer.contains(inner);
        if (one.element !== other.element && !holds(one.element, other.element))
          found.add(`overlap: ${name(one.element)} and ${name(other.element)}`);
      }
    }
  }

  const whole = (element: Element): Piece => ({ element, box: element.getBoundingClientRect() });
  // A picture that is only for show may be cropped, and written over.
  const elements = [root, ...root.querySelectorAll("*")].filter(
    (element) => !element.closest("[aria-hidden=true], [inert], option") && isSeen(element),
  );
  const pieces = elements.flatMap(piecesOf);
  const scrollers = elements.filter((element) => scrolls(style(element).overflowX) && !element.matches(CONTROLS));

  for (const piece of [...pieces, ...scrollers.map(whole)]) checkClipping(piece);
  for (const list of elements.filter((element) => element instanceof HTMLSelectElement)) checkList(list);
  for (const scroller of root === document.body ? [document.documentElement, ...scrollers] : scrollers)
    checkSidewaysScroll(scroller, pieces);
  checkOverlaps(pieces.filter(({ element }) => !element.closest(`${CARDS}, ${TILE_INPUTS}`)));
  return [...found];
}
