// The control that words name by standing beside it, where the page ties no label to it.

import { labelTexts } from "../aria/describe";
import { isControl, roleOf, showsItself } from "../aria/roles";
import { attr, boxOf, contentOf, dom, hasAttr, is, isElement, isText } from "../dom/element";
import { textOf } from "../dom/text";
import { ancestry, childrenOf, closest, holds, NOT_CONTENT, referencesOf, selectAll, type Test } from "../dom/tree";
import { boxesOf, hasRoom } from "../dom/visibility";
import type { Want } from "../protocol";
import { drawnFaceOf, facesOf, HOLDERS, isCheckable, LAYERS } from "./control";
import { isListed, retarget, SUITS } from "./retarget";
import { isShown } from "./shown";

const BOUNDS = "tr, li, fieldset, dialog, [role=row], [role=listitem], [role$=dialog]";
// The most that a control may lie below its caption, in pixels.
const GAP = 40;

/** A run of words or a control, in reading order. */
interface Piece {
  node: Text | Element;
  box: DOMRect;
}

const isWords = (piece?: Piece) => !!piece && isText(piece.node);
const controlIn = (piece?: Piece) => (piece && isElement(piece.node) ? piece.node : null);
const leads = (piece?: Piece) => !!piece && isWords(piece) && /[:?][\s*]*$/.test(contentOf(piece.node));

function spanOf(boxes: DOMRect[]): DOMRect {
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

const sharesLine = (one: DOMRect, other: DOMRect) =>
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > Math.min(one.height, other.height) / 3;

function piecesOf(scope: Element, controls: Element[]): Piece[] {
  const faces = new Map(controls.map((control) => [drawnFaceOf(control) ?? control, control]));
  const visit = (node: Node): Piece[] => {
    if (isText(node)) {
      const boxes = /[\p{L}\p{N}]/u.test(node.data) ? boxesOf(node) : [];
      return boxes.length ? [{ node, box: spanOf(boxes) }] : [];
    }
    if (!isElement(node)) return [];
    const control = faces.get(node);
    if (control) return [{ node: control, box: boxOf(facesOf(control).find(hasRoom) ?? node) }];
    return NOT_CONTENT.has(node.localName) || isControl(node) ? [] : [...childrenOf(node)].flatMap(visit);
  };
  return [...childrenOf(scope)].flatMap(visit);
}

/** Whether the controls of a line come after their captions (1) or before them (-1). Zero if that cannot be told. */
function directionOf(line: Piece[], caption: Piece): number {
  const controls = line.filter((piece) => !isWords(piece));
  const [startsWithWords, endsWithWords] = [isWords(line[0]), isWords(line.at(-1))];
  if (controls.length === 1) return line.indexOf(caption) < line.indexOf(controls[0] as Piece) ? 1 : -1;
  if (startsWithWords !== endsWithWords) return startsWithWords ? 1 : -1;
  if (line.filter(leads).length >= controls.length) return 1;
  // The first words are the title of a group of boxes.
  return leads(line[0]) && controls.every((piece) => isCheckable(piece.node as Element)) ? -1 : 0;
}

/** The one control next to the caption: on its line, or else right below it. */
function controlBeside(caption: Piece, pieces: Piece[], block: DOMRect): Element | null {
  const line = pieces.filter((piece) => piece === caption || sharesLine(piece.box, caption.box));
  if (line.some(controlIn)) {
    const [at, step] = [line.indexOf(caption), directionOf(line, caption)];
    return controlIn(line[at + 2 * step]) ? null : controlIn(line[at + step]);
  }
  const [next, further] = pieces.slice(pieces.indexOf(caption) + 1);
  const control = controlIn(next);
  if (!next || !control || controlIn(further) || isCheckable(control)) return null;
  const { top, left, right } = next.box;
  const hasOwnCaption = !!further && further.box.left < right && sharesLine(further.box, next.box);
  return !hasOwnCaption && top - caption.box.bottom < GAP && left < block.right && right > block.left ? control : null;
}

/** The controls in `scope` that suit, but those that are a part of another. */
function controlsIn(scope: Element, suits: Test, byLabel: boolean): Element[] {
  // Where nothing has a role, only a label shows that what takes clicks is a select.
  const isDrawn = (one: Element) => showsItself(one) && !isControl(one) && !closest(one, (node) => is(node, "label"));
  // A drawn control may keep a copy of its value in an input, for its form.
  const isCopy = (one: Element) => is(one, "input") && attr(one, "aria-hidden") === "true";
  let controls = selectAll(scope, HOLDERS).filter((one) => suits(one) && isShown(one) && !isCopy(one));
  if (!controls.length && byLabel)
    controls = selectAll(scope, "div, span").filter((one) => isDrawn(one) && isShown(one));
  const faces = new Map(controls.map((one) => [drawnFaceOf(one) ?? one, one]));
  return controls.filter((one) => !closest(one, (node) => node !== one && (faces.get(node) ?? one) !== one));
}

function captionsIn(element: Element, pieces: Piece[], says: (text: string) => boolean): Piece[] {
  const own = pieces.filter((piece) => isWords(piece) && holds(element, piece.node.parentElement));
  const [first] = own;
  const isInOneRun = first && pieces.indexOf(own.at(-1) as Piece) - pieces.indexOf(first) === own.length - 1;
  if (!first || !isInOneRun || !says(textOf(element))) return own.filter((piece) => says(contentOf(piece.node)));
  // Words in several runs are one caption.
  const whole = { node: (own.at(-1) as Piece).node, box: spanOf(own.map((piece) => piece.box)) };
  pieces.splice(pieces.indexOf(first), own.length, whole);
  return [whole];
}

/** The controls that the words in `element` are a caption of, or that show those words on their face. */
export function captionedBy(element: Element, says: (text: string) => boolean, want: Want): Element[] {
  const suits = SUITS[want];
  if (!suits || !hasRoom(element)) return [];
  const label = closest(element, (node) => is(node, "label"));
  // A label may point at what is no form control, and the words of a tree item are those of its box.
  const [named] = label ? referencesOf(label, "for") : want === "checkable" ? [closest(element, isListed)] : [];
  const meant = named && says(textOf(element)) && retarget(named, want);
  if (meant && suits(meant)) return [meant];
  if (closest(element, isControl)) return [];
  for (const scope of ancestry(element).slice(0, LAYERS)) {
    const controls = controlsIn(scope, suits, want === "select" && !!label);
    const showing = controls.filter((control) => holds(drawnFaceOf(control), element));
    if (showing.length) return says(textOf(element)) ? showing : [];
    if (controls.length) {
      const pieces = piecesOf(scope, controls);
      const block = boxOf(closest(element, (node) => getComputedStyle(node).display !== "inline") ?? element);
      const isTitle = closest(element, (node) => roleOf(node) === "heading") !== null;
      const isNamed = (one: Element) =>
        labelTexts(one).length || attr(one, "title") || (isTitle && hasAttr(one, "placeholder"));
      const found = captionsIn(element, pieces, says).map((caption) => controlBeside(caption, pieces, block));
      return found.filter((one): one is Element => !!one && !isNamed(one));
    }
    if (dom(scope).matches(BOUNDS)) break;
  }
  return [];
}
