/** A `ref` for something that must be seen when it appears, wherever the page is scrolled to. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
