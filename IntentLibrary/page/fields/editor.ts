// Editors: what they hold, and the clipboard events through which they take and give an exact text.

import { isEditable } from "../dom/controls";
import { attr, is, isElement, isText } from "../dom/element";
import { fieldValue, renderedText } from "../dom/text";
import { childrenOf, focusedElement } from "../dom/tree";
import { dispatch } from "../guards/events";
import { facesOf } from "../widgets/control";

/** The lines of an editable element. `innerText` would add a blank one after each paragraph, and placeholders. */
function linesOf(editor: Element): string[] {
  const lines: string[] = [];
  let line: string | null = null;
  const endLine = () => {
    if (line !== null) lines.push(line);
    line = null;
  };
  const visit = (parent: Element) => {
    const collapses = /^(normal|nowrap)$/.test(getComputedStyle(parent).whiteSpace);
    for (const node of childrenOf(parent)) {
      if (isText(node)) {
        const text = collapses ? node.data.replace(/[ \t\n]+/g, " ") : node.data;
        if (text && (line !== null || !collapses || text !== " ")) line = (line ?? "") + text;
      } else if (isElement(node)) enter(node);
    }
  };
  const enter = (element: Element) => {
    const { display } = getComputedStyle(element);
    if (display === "none" || attr(element, "aria-hidden") === "true") return;
    const isBlock = !/^(inline|contents)/.test(display);
    if (is(element, "br")) line ??= "";
    if (isBlock || is(element, "br")) endLine();
    visit(element);
    if (isBlock) endLine();
  };
  visit(editor);
  endLine();
  return lines;
}

/** The text that a field holds. An editor writes edge and double spaces as no-break ones, and pads with empty ones. */
export const heldText = (field: Element): string =>
  isEditable(field)
    ? linesOf(field)
        .join("\n")
        .replaceAll("\u00a0", " ")
        .replace(/[\ufeff\u200b]/g, "")
    : fieldValue(field);

/** Returns whether the page took the event for itself. */
function sendClipboard(type: string, clipboardData: DataTransfer): boolean {
  const event = new ClipboardEvent(type, { bubbles: true, cancelable: true, composed: true, clipboardData });
  // Firefox ignores the data that an event is made with.
  Object.defineProperty(event, "clipboardData", { value: clipboardData });
  return !dispatch(focusedElement(), event);
}

function paragraphOf(line: string): string {
  const paragraph = document.createElement("p");
  paragraph.style.whiteSpace = "pre-wrap";
  paragraph.append(line || document.createElement("br"));
  return paragraph.outerHTML;
}

/** An editor closes no bracket and indents no line of a pasted text. Returns whether it took the paste. */
export function paste(text: string): boolean {
  const data = new DataTransfer();
  data.setData("text/plain", text);
  // A rich editor drops the blank lines of a plain text.
  data.setData("text/html", text.split("\n").map(paragraphOf).join(""));
  return sendClipboard("paste", data);
}

/** What the editor gives for its selection. Null if it gives nothing, though it may hold something. */
export function copy(editor: Element): string | null {
  const data = new DataTransfer();
  sendClipboard("copy", data);
  // A rich editor parts its paragraphs as it likes in the text that it gives.
  if (isEditable(editor) && data.types.includes("text/html")) return null;
  if (data.types.includes("text/plain")) return data.getData("text/plain");
  if (!is(editor, "textarea")) return null;
  // Some put the selection into their textarea, for the browser to copy.
  if (/[^\s\u200b]/.test(editor.value)) return editor.value;
  return facesOf(editor).some((face) => face !== editor && /\p{L}/u.test(renderedText(face))) ? null : "";
}
