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
