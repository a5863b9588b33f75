// Locators for an element in the backends' own languages.

import { isBox, isField, labelsOf } from "../dom/controls";
import { byCss, evaluateXPath } from "../dom/css";
import { attr, contentOf, dom, idOf, is, shadowOf, tagOf } from "../dom/element";
import { textPieces } from "../dom/text";
import { hostOf, hostsOf, rootOf } from "../dom/tree";
import type { Part } from "../protocol";
import { isGenerated, MAX_NAME, quote } from "./durable";
import { crowdOf, ROWS, rowOf } from "./items";

function positionalCss(element: Element): string {
  const root = rootOf(element);
  const steps = [];
  for (let node: Element | null = element; node; node = dom(node).parentElement) {
    const id = CSS.escape(idOf(node) ?? "");
    if (id && root.querySelectorAll(`#${id}`).length === 1) return [`#${id}`, ...steps].join(" > ");
    let position = 1;
    for (let before = dom(node).previousElementSibling; before; before = dom(before).previousElementSibling) position++;
    const tag = CSS.escape(tagOf(node));
    steps.unshift(/^(html|body)$/.test(tag) ? tag : `${tag}:nth-child(${position})`);
  }
  // Without its top, a path in a shadow root could also start deeper in it.
  return hostOf(root) ? steps.join(" > ").replace(/^\S+/, "$&:not(* *)") : steps.join(" > ");
}

/** Where the element is at this moment: a selector for the document, and one for each shadow root. */
export const pathOf = (element: Element): string[] => hostsOf(element).map(positionalCss);

export const elementAtPath = (path: string[]): Element | null =>
  path.reduce<Element | null>(
    (host, css, index) => (index ? host && shadowOf(host) : document)?.querySelector(css) ?? null,
    null,
  );

function xpathString(text: string): string {
  return text.includes("'") ? `concat('${text.replaceAll("'", `', "'", '`)}', '')` : `'${text}'`;
}

function* portableCandidates(element: Element, part: Part | null, testIdAttribute: string): Generator<string> {
  const [tag, id] = [tagOf(element), idOf(element)];
  if (part && /^(css|xpath)$/.test(part.kind)) yield `${part.kind}=${part.value}`;
  if (id && (!isGenerated(id) || part?.kind === "id")) yield `css=#${CSS.escape(id)}`;
  const attributes = [testIdAttribute, "name", "aria-label", "placeholder", "alt", "title"]
    .map((name) => ({ name, value: attr(element, name) ?? "" }))
    .filter(({ value }) => value);
  for (const { name, value } of attributes) yield `css=${tag}[${name}=${quote(value)}]`;
  if (is(element, "input") && isBox(element) && element.name)
    yield `css=input[name=${quote(element.name)}][value=${quote(element.value)}]`;
  if (rootOf(element) !== document || dom(element).namespaceURI !== document.documentElement.namespaceURI) return;
  const says = (text: string) => `normalize-space()=${xpathString(text)}`;
  const text = contentOf(element)
    .replace(/[ \t\r\n]+/g, " ")
    .replace(/^ | $/g, "");
  let self = text && text.length <= MAX_NAME && !isField(element) ? `${tag}[${says(text)}]` : tag;
  if (self === tag && attributes[0]) self += `[@${attributes[0].name}=${xpathString(attributes[0].value)}]`;
  const parent = dom(element).parentElement;
  const listed = parent && dom(parent).closest(ROWS);
  const beside = listed ? [dom(listed).previousElementSibling, dom(listed).nextElementSibling] : [];
  if (self !== tag && !beside.some((row) => text && row && contentOf(row).includes(text))) yield `xpath=//${self}`;
  for (const label of labelsOf(element)) {
    const named = `//label[text()[${says(textPieces(label)[0] ?? "")}]]`;
    yield label.contains(element) ? `xpath=${named}//${tag}` : `xpath=//${tag}[@id=${named}/@for]`;
  }
  const row = listed ?? rowOf(element, crowdOf(evaluateXPath(`//${self}`, document)));
  for (const piece of textPieces(row).filter((one) => one !== text && one.length <= MAX_NAME)) {
    yield `xpath=//text()[${says(piece)}]/ancestor::${listed ? tagOf(listed) : "*"}[.//${self}][1]//${self}`;
  }
}

/** Locators that Browser and WebDriver both read, one for the document and one for each shadow root. */
export function portableLinks(element: Element, part: Part | null, testIdAttribute: string): string[] {
  return hostsOf(element).map((node) => {
    const root = rootOf(node);
    for (const link of portableCandidates(node, node === element ? part : null, testIdAttribute)) {
      const source = link.slice(link.indexOf("=") + 1);
      if (link.startsWith("xpath") && root !== document) continue;
      const found = link.startsWith("css") ? byCss(hostOf(root) ?? document, source) : evaluateXPath(source, document);
      if (found.length === 1 && found[0] === node && (link.startsWith("xpath") || root.querySelector(source) === node))
        return link;
    }
    return `css=${positionalCss(node).replace(":not(* *)", "")}`;
  });
}
