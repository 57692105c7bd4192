// Scrolls a box just enough to show a part of it. `scrollIntoView` would scroll the host's page as well.

const shift = (from: number, to: number, length: number): number => Math.min(from, Math.max(0, to - length));

export function revealRows(box: HTMLElement, part: DOMRect, above: number, below: number): void {
  const { top } = box.getBoundingClientRect();
  box.scrollTop += shift(part.top - top - above, part.bottom - top + below, box.clientHeight);
}

export function revealColumns(box: HTMLElement, part: DOMRect, before: number): void {
  const { left } = box.getBoundingClientRect();
  box.scrollLeft += shift(part.left - left - before, part.right - left, box.clientWidth);
}
