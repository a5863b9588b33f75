// The calendar that shows by a date field, known by its run of days and the month above them.

import { nameOf } from "../aria/names";
import { isControl, showsItself } from "../aria/roles";
import { once } from "../dom/cache";
import { labelsOf, whyDisabled } from "../dom/controls";
import { attr, boxOf, contentOf, hasChildren, is } from "../dom/element";
import { remember, remembered } from "../dom/identity";
import { fieldValue, ownText } from "../dom/text";
import { ancestry, closest, holds, parentOf, selectAll } from "../dom/tree";
import { hasRoom } from "../dom/visibility";
import { replay } from "../guards/events";
import type { Calendar, CalendarArgs } from "../protocol";
import { elementBusy } from "../readiness/busy";
import { isVisible } from "../widgets/shown";

const SHORTEST_MONTH = 28;
// How far from its field a calendar may open, in pixels.
const REACH = 48;

interface Month {
  /** In months since the year 0. */
  serial: number;
  days: Element[];
  /** It holds the days and the month's name. */
  sheet: Element;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\d+|\p{L}+/gu) ?? [];

/** The month that one of the words names, from 1, in the page's language or in English. */
function monthIn(words: string[]): number {
  const spellings = [document.documentElement.lang, navigator.language, "en"].flatMap((locale) =>
    (["long", "short"] as const).map((month) => {
      try {
        return new Intl.DateTimeFormat(locale, { month });
      } catch {
        return null;
      }
    }),
  );
  const text = ` ${words.join(" ")} `;
  const isNamed = (month: number) =>
    spellings.some((one) => one && text.includes(` ${wordsOf(one.format(new Date(2000, month, 15))).join(" ")} `));
  const [only, other] = [...Array(12).keys()].filter(isNamed);
  return only !== undefined && other === undefined ? only + 1 : 0;
}

/** The runs of numbers that go from 1 to the end of a month. */
function runsOfDays(): Element[][] {
  const runs: Element[][] = [];
  let run: Element[] = [];
  for (const cell of selectAll(document, "*")) {
    if (hasChildren(cell) || !/^\s*\d\d?\s*$/.test(contentOf(cell)) || !hasRoom(cell)) continue;
    const day = Number(contentOf(cell));
    if (day !== run.length + 1) run = [];
    if (day === run.length + 1 && run.push(cell) === SHORTEST_MONTH) runs.push(run);
  }
  return runs.filter((days) => days.length <= 31);
}

function shownWords(element: Element): string[] {
  if (is(element, "select")) return wordsOf(element.selectedOptions[0]?.label ?? "");
  return is(element, "option") ? [] : wordsOf(is(element, "input") ? element.value : ownText(element));
}

function monthOf(days: Element[], field: Element): Month | null {
  const top = boxOf(days[0] ?? field).top;
  for (const sheet of ancestry(days[0] ?? null).filter((one) => holds(one, days.at(-1) ?? null))) {
    const above = selectAll(sheet, "*").filter((one) => one !== field && hasRoom(one) && boxOf(one).bottom <= top);
    const words = above.flatMap(shownWords);
    const [year, month] = [words.find((word) => /^\d{4}$/.test(word)), monthIn(words.filter((word) => !+word))];
    if (year && month) return { serial: Number(year) * 12 + month, days, sheet };
    if (holds(sheet, field)) break;
  }
  return null;
}

function isBy(field: Element, { sheet }: Month): boolean {
  const [one, other] = [boxOf(field), boxOf(sheet)];
  const gaps = [one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom];
  return Math.max(...gaps) <= REACH;
}

/** The wordless control above the days that turns by a month: on that side, the one nearest the middle. */
function arrowOf({ sheet, days: [first] }: Month, way: number): Element | null {
  const middleOf = (element: Element) => boxOf(element).left + boxOf(element).width / 2;
  const side = getComputedStyle(sheet).direction === "rtl" ? -way : way;
  const offset = (element: Element) => (middleOf(element) - middleOf(sheet)) * side;
  const arrows = selectAll(sheet, "*").filter(
    (one) =>
      (isControl(one) || showsItself(one)) &&
      !is(one, "input") &&
      !is(one, "select") &&
      isVisible(one) &&
      boxOf(one).bottom <= boxOf(first ?? sheet).top &&
      !/year/i.test(nameOf(one)),
  );
  const says = way > 0 ? /\bnext\b/i : /\bprev/i;
  const named = arrows.find((one) => says.test(`${nameOf(one)} ${contentOf(one)}`));
  const plain = arrows.filter((one) => !/[\p{L}\d]/u.test(contentOf(one)) && offset(one) > boxOf(sheet).width / 4);
  return named ?? plain.sort((a, b) => offset(a) - offset(b))[0] ?? null;
}

/** Whether a field's text, in whatever format, has the date's year, month and day. */
function agrees(value: string, { year, month, day }: CalendarArgs): boolean {
  const words = wordsOf(value);
  const numbers = words.filter((word) => +word).map(Number);
  const take = (number: number) => numbers.includes(number) && numbers.splice(numbers.indexOf(number), 1).length > 0;
  return take(day) && (take(year) || take(year % 100)) && (monthIn(words) === month || take(month));
}

/** Presses beside the field, as a person does to close its calendar. There is no click, so nothing is activated. */
export function pressBeside(id: string): null {
  const field = remembered(id);
  const [label] = field ? labelsOf(field) : [];
  const beside = field && closest(parentOf(field), (node) => !label || (holds(node, label) && node !== label));
  if (beside) for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) replay(beside, type, {});
  return null;
}

const monthsBy = (field: Element): Month[] =>
  runsOfDays()
    .flatMap((days) => monthOf(days, field) ?? [])
    .filter((month) => isBy(field, month));

/** The inputs of a range, which lie in one bordered box and share a calendar. Otherwise only the field. */
function endsOf(field: Element): Element[] {
  const box = ancestry(field)
    .slice(0, 3)
    .find((node) => getComputedStyle(node).borderBottomWidth !== "0px" || getComputedStyle(node).boxShadow !== "none");
  const inputs = box && boxOf(box).height < 2 * boxOf(field).height ? selectAll(box, "input").filter(hasRoom) : [];
  return inputs.length === 2 ? inputs : [field];
}

// For each field, the calendars that showed by it before it had the focus, and where.
const earlier = once(() => new WeakMap<Element, Map<Element, string>>());
const placeOf = (sheet: Element) => `${boxOf(sheet).left + scrollX} ${boxOf(sheet).top + scrollY}`;

/** A calendar that is there before the field gets the focus, and stays where it is, belongs to something else. */
export function noteCalendars(field: Element): void {
  if (endsOf(field).length === 1)
    earlier().set(field, new Map(monthsBy(field).map(({ sheet }) => [sheet, placeOf(sheet)])));
}

export function calendarOf(args: CalendarArgs): Calendar {
  const field = remembered(args.field);
  const value = field ? fieldValue(field) : "";
  const all = field ? monthsBy(field) : [];
  const month = all.find(({ sheet }) => field && earlier().get(field)?.get(sheet) !== placeOf(sheet));
  const monthsAway = month ? args.year * 12 + args.month - month.serial : 0;
  const next = month && (monthsAway ? arrowOf(month, Math.sign(monthsAway)) : month.days[args.day - 1]);
  const isMarked = (cell: Element) => attr(cell, "aria-selected") === "true";
  return {
    value,
    agrees: agrees(value, args),
    isUnclear: args.day <= 12 && args.day !== args.month && !/^\d{4}-|\p{L}{3}/u.test(value),
    shows: !!month,
    startsRange: !!field && endsOf(field).at(-1) !== field,
    isMoving: all.some(({ sheet }) => elementBusy(sheet)?.overdue === false),
    monthsAway,
    next: next && whyDisabled(next) === null ? remember(next) : null,
    isChosen: !!next && !monthsAway && closest(next, isMarked) !== null,
  };
}
