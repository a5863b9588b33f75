// Reading an element, whatever it is.

const PAST_FIELDS: ProxyHandler<HTMLFormElement> = {
  get(form, key) {
    const member: unknown = Reflect.get(HTMLFormElement.prototype, key, form);
    return typeof member === "function" ? member.bind(form) : member;
  },
};

/**
 * The node's own members. In a form, a field named `id` or `matches` hides the member of that name, so every node that
 * could be a form is read through this. The result is not to be kept or compared.
 */
export const dom = <T extends Node>(node: T): T =>
  node instanceof HTMLFormElement ? (new Proxy(node, PAST_FIELDS) as Node as T) : node;

/** As `dom`, for the members of HTML elements, which SVG and MathML elements may lack. */
export const html = (element: Element): Partial<HTMLElement> => dom(element);

/** By tag, because `instanceof` fails for an element that was made in another frame. */
export const is = <K extends keyof HTMLElementTagNameMap>(
  element: Element | null | undefined,
  tag: K,
): element is HTMLElementTagNameMap[K] => element?.localName === tag;

export const isElement = (node: Node): node is Element => dom(node).nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;

export const tagOf = (element: Element): string => dom(element).localName;
export const attr = (element: Element, name: string): string | null => dom(element).getAttribute(name);
export const hasAttr = (element: Element, name: string): boolean => dom(element).hasAttribute(name);
export const idOf = (element: Element): string | null => attr(element, "id");
export const boxOf = (element: Element): DOMRect => dom(element).getBoundingClientRect();
export const shadowOf = (element: Element): ShadowRoot | null => element.shadowRoot && dom(element).shadowRoot;
export const contentOf = (node: Node): string => dom(node).textContent ?? "";
export const hasChildren = (element: Element): boolean => dom(element).firstElementChild !== null;

/** The type of an input, and "" for any other element. */
export const inputType = (element: Element): string => (is(element, "input") ? element.type : "");
