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

/** For a button that gives way to another, which a double tap or a second Enter would press. */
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
    if (isRepeat) return;
    lastTap = tap;
    onClick();
  });
  return element;
}

/** A title that opens. What it holds is made when it first does. */
export function disclosure(title: string, content: () => Child[]): HTMLElement {
  const element = html('details', {}, html('summary', {}, title));
  element.addEventListener('toggle', () => fill(element, {}, content()), { once: true });
  return element;
}

/** Whether anything differs from what a view was last drawn for. */
export function isNew(parts: readonly unknown[], drawnFor: readonly unknown[]): boolean {
  return parts.some((part, index) => part !== drawnFor[index]);
}

/** Replaces what an element holds. The focus goes to what has the same `data-focus`, or else to the element. */
export function redraw(element: HTMLElement, ...children: (Node | null)[]): void {
  const focused = document.activeElement as HTMLElement | null;
  const hadFocus = element.contains(focused);
  const wanted = children.filter((child) => child !== null);
  // A child that stays is not touched, so that it need not be laid out again.
  const staying = new Set(wanted);
  for (const old of [...element.childNodes]) if (!staying.has(old)) old.remove();
  let next = element.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else element.insertBefore(child, next);
  }
  if (!hadFocus || document.activeElement === focused) return;
  const heirs = [...element.querySelectorAll<HTMLElement>('[data-focus]')];
  const heir = heirs.find(({ dataset }) => dataset.focus === focused!.dataset.focus);
  (heir ?? element).focus({ preventScroll: true });
}
