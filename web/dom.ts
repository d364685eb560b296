type Attributes = Readonly<Record<string, string | number>>;
export type Child = Node | string | null;

function fill<E extends Element>(
  element: E,
  attributes: Attributes,
  children: readonly Child[],
): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // Strings become text nodes, so nothing that a user wrote is ever read as markup.
  element.append(...children.filter((child) => child !== null));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', () => {
    if (element.ariaDisabled !== 'true') onClick();
  });
  return element;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(element: Element, isEnabled: boolean): void {
  element.setAttribute('aria-disabled', String(!isEnabled));
}

const DOUBLE_TAP = { ms: 500, pixels: 40 };
let lastTap: MouseEvent | undefined;

/** For a button that gives way to another, which the second half of a double tap would press. */
export function onceButton(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', (tap) => {
    const isSoon = lastTap && tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms;
    const isRepeat =
      isSoon && Math.hypot(tap.x - lastTap!.x, tap.y - lastTap!.y) < DOUBLE_TAP.pixels;
    // A key press has no `detail`.
    if (isRepeat && tap.detail > 0) return;
    lastTap = tap;
    onClick();
  });
  return element;
}

/** Replaces what an element holds. The focus goes to what has the same `data-focus`, or else to the element. */
export function redraw(element: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement as HTMLElement | null;
  const hadFocus = element.contains(focused);
  element.replaceChildren(...children.filter((child) => child !== null));
  if (!hadFocus) return;
  const heirs = [...element.querySelectorAll<HTMLElement>('[data-focus]')];
  const heir = heirs.find(({ dataset }) => dataset.focus === focused!.dataset.focus);
  (heir ?? element).focus({ preventScroll: true });
}
