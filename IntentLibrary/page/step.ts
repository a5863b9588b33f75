// The operation behind every step: locate, wait for the page, validate and arm.

import { describe } from "./aria/describe";
import { controlKind } from "./dom/controls";
import { documentId } from "./dom/identity";
import { isMoving } from "./dom/visibility";
import { locate, Tracker } from "./guards/tracker";
import { restoreCovers } from "./locate/aim";
import { factsOf } from "./locate/operations";
import { pathOf } from "./locate/portable";
import { type Resolved, summarize } from "./locate/resolve";
import type { Aim, Busy, ElementVerbs, Found, Query, StepRequest, Survey, SurveyArgs, Waiting } from "./protocol";
import { elementBusy, pageBusy, worst } from "./readiness/busy";
import * as files from "./verbs/files";
import * as keyboard from "./verbs/keyboard";
import * as pointer from "./verbs/pointer";
import * as reading from "./verbs/reading";
import * as values from "./verbs/values";
import type { Prepared, Verb } from "./verbs/verb";
import { retarget } from "./widgets/retarget";
import { isVisible } from "./widgets/shown";

const VERBS: { [Name in keyof ElementVerbs]: Verb<Name> } = {
  ...files,
  ...keyboard,
  ...pointer,
  ...reading,
  ...values,
};

export class ErrorPage extends Error {}

export const isErrorPage = (): boolean =>
  window === top && /^(chrome-error:|about:(neterror|certerror|blocked))/.test(document.documentURI);

function surveyOf(query: Query, resolved: Resolved, busy: Busy | null): Survey {
  return { outcome: "survey", summary: summarize(query, resolved), visible: resolved.best.some(isVisible), busy };
}

export function survey({ query, settle }: SurveyArgs): Survey {
  if (isErrorPage()) throw new ErrorPage();
  return surveyOf(query, locate(query), settle ? worst(pageBusy(), elementBusy(null)) : null);
}

/** Where frames must be searched too, or no one element wins, it only surveys. */
export function step(request: StepRequest): Found<unknown> | Survey | Waiting {
  const { query, settle } = request;
  if (request.verb !== "outline" && isErrorPage()) throw new ErrorPage();
  let busy = settle ? pageBusy() : null;
  if (busy && !busy.overdue) return { outcome: "busy", busy };
  const resolved = locate(query);
  if (!resolved.element || (resolved.onward.size && !query.chosen)) return surveyOf(query, resolved, busy);
  const element = retarget(resolved.element, query.want);
  busy = worst(busy, settle ? elementBusy(element) : null);
  if (busy && !busy.overdue) return { outcome: "busy", busy };
  const found: Found<unknown> = {
    outcome: "found",
    element: describe(element),
    control: controlKind(element),
    document: documentId(),
    background: document.hidden,
    busy,
    facts: request.facts ? factsOf(element, request.facts, query) : null,
  };
  const options = { force: request.force, explain: request.explain, at: query.parts[0]?.point };
  const tracker = new Tracker(query, resolved, !!request.arming);
  const prepared = VERBS[request.verb as keyof ElementVerbs](
    { element, query, tracker, options },
    request.args as never,
  );
  if ("outcome" in prepared || !prepared.guard) tracker.stop();
  if ("outcome" in prepared) return { ...found, obstacle: prepared };
  return { ...found, aim: arm(prepared, element, request), result: prepared.result };
}

function arm({ reached = {}, guard }: Prepared<unknown>, element: Element, { arming, keyword }: StepRequest): Aim {
  const { point = null, scrolled = false, central = true, lifted = [] } = reached;
  const path = guard && arming && keyword ? pathOf(element) : null;
  if (guard && arming) guard().arm(arming, lifted, path);
  else restoreCovers(lifted);
  return { point, scrolled, path, central, moving: !!path && "central" in reached && isMoving(element) };
}
