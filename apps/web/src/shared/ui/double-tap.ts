const DOUBLE_TAP_MS = 500;
/** How far the second tap may land from the first. A finger strays further than a mouse. */
const TOUCH_RADIUS_PX = 32;
const MOUSE_RADIUS_PX = 8;
const CONTROLS = 'button, a, input, select, textarea, label, summary, [role="option"], dialog';

function controlOf(element: Element | null): Element | null {
  return element?.closest(CONTROLS) ?? null;
}

/** Returns a control's label. A button whose label has changed does something else, although it is the same element. */
function labelOf(control: Element | null): string | null | undefined {
  return control?.getAttribute('aria-label') ?? control?.textContent;
}

function createShield(x: number, y: number, radius: number): HTMLElement {
  const shield = document.createElement('span');
  shield.className = 'tap-shield';
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, padding: `${radius}px` });
  // Otherwise the second tap would take the focus from a dialog's field.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  // A phone redirects a tap to a nearby control, unless the element that it hits listens for clicks too.
  shield.addEventListener('click', (event) => event.stopPropagation());
  return shield;
}

/**
 * Covers the spot as soon as anything but the tapped control is there, and returns the function that stops watching.
 */
function watchSpot(x: number, y: number, shield: HTMLElement): () => void {
  const tapped = controlOf(document.elementFromPoint(x, y));
  const label = labelOf(tapped);

  function check(): void {
    const top = document.elementFromPoint(x, y);
    if (top === shield) return;
    if (controlOf(top) === tapped && labelOf(tapped) === label) return;
    // While a dialog is open, nothing outside it can be hit.
    const host = top?.closest('dialog') ?? document.body;
    if (shield.parentNode !== host) host.append(shield);
  }

  // The observer runs before the next event can. Each frame also catches scrolling and animations.
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  let frame = requestAnimationFrame(function checkEachFrame() {
    check();
    frame = requestAnimationFrame(checkEachFrame);
  });
  const timer = setTimeout(stop, DOUBLE_TAP_MS);

  function stop(): void {
    observer.disconnect();
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    shield.remove();
  }
  return stop;
}

/**
 * Keeps the second half of a double tap from whatever the first half has brought under the finger: a dialog's
 * button, the page behind a sheet, the next row of a list. Taps elsewhere, further taps on the same control, and
 * the keyboard are never held up.
 */
export function guardAgainstDoubleTaps(): void {
  let radius = MOUSE_RADIUS_PX;
  let shield: HTMLElement | undefined;
  let stopWatching: (() => void) | undefined;

  // Safari reports every click as a mouse's, so the kind of pointer is taken from the press.
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (radius = pointerType === 'mouse' ? MOUSE_RADIUS_PX : TOUCH_RADIUS_PX),
    { capture: true },
  );
  addEventListener(
    'click',
    ({ detail, target, clientX, clientY }) => {
      const isFromKeyboard = detail === 0;
      if (isFromKeyboard || target === shield) return;
      stopWatching?.();
      shield = createShield(clientX, clientY, radius);
      stopWatching = watchSpot(clientX, clientY, shield);
    },
    { capture: true },
  );
}
