// Generated from protocol.py and engine/timing.py by `python tasks.py bundle`. Do not edit.
export const POLL_MS = 8;
export const SHORT_POLL_MS = 1;
export const LONGEST_PAUSE_MS = 100;
export const LEAST_REPLY_MS = 1500;
export const LEAST_INPUT_MS = 750;
export const COMMAND_MS = 5000;
export const SLOW_COMMAND_MS = 10000;
export const CONNECT_MS = 2000;
export const LONGEST_READ_MS = 250;
export const HANG_MS = 2000;
export const NAVIGATION_REQUEST_MS = 250;
export const DIALOG_ANSWER_MS = 1000;
export const NEXT_DIALOG_MS = 100;
export const SHORT_TIMER_MS = 500;
export const CHAIN_MS = 1000;
export const BUSY_MS = 3000;
export const KEY_MS = 50;
export const KEYWORD_MS = 1000;
export const HANDLER_MS = 1000;
export const LATE_INPUT_MS = 1000;
export const STALE_INPUT_MS = 250;
export const RACE_MS = 1000;
export const REPLACEMENT_MS = 100;
export const TAP_MS = 400;
export const ANSWER_MS = 500;
export const NUDGE_MS = 300;
export const LIST_PAGE_MS = 100;
export const HEADING_MS = 1500;
export const ACTIVATION_MS = 5000;
export const DRAG_DWELL_MS = 80;
export const DELTA_MS = 250;
export const RECHECK_MS = 200;
export const PROBE_MS = 200;
export const DEVICE_REPLY_MS = 15000;
export const STILL_MS = 250;
export const NEXT_ALERT_MS = 300;
export const TOUCH_MS = 50;
export const SWIPE_MS = 250;
export const REST_MS = 150;
export const LONG_PRESS_MS = 700;
export const FINGER_DRAG_MS = 500;
export const EARLY_DIALOG_MARK = "\u2063";
export type Want = "any" | "anchor" | "checkable" | "control" | "field" | "file" | "keys" | "scope" | "select";
export type Control = "checkbox" | "editor" | "file" | "multiselect" | "other" | "password" | "radio" | "select" | "text" | "value";
export type Line = [number, string, string, string | null, Array<string>, number | null, Array<number>, string];
export type GuardState = "armed" | "missed" | "begun" | "done" | "broken";
export type Ending = "completed" | "scripted" | "removed" | "popup" | "focused" | "dropped" | "late" | "covered" | "disabled" | "gone" | "unclear" | "unheard" | "keysOnly";
export type FieldKind = "plain" | "editor" | "drawn" | "frame" | "slider" | "boxes" | "segments" | "picker";
export type UploadWay = "input" | "cover" | "button" | "zone";
export interface Point {
  x: number;
  y: number;
}
export interface Filter {
  name: string;
  operator: string;
  value: string;
  flags: string;
}
export interface Description {
  role: string;
  name: string;
}
export interface Durable {
  target: string;
  near?: string;
  nth?: number;
}
export interface Facts {
  durable: Durable | null;
  links: Array<string>;
}
export interface Match {
  element: Description;
  durable: Durable;
  index: number;
}
export interface FrameEntry {
  id: string;
  shown: boolean;
}
export interface AboutFrame {
  path: Array<string>;
  facts: Facts | null;
}
export interface Outline {
  lines: Array<Line>;
  leftOut: number;
  nextNode: number;
  width: number;
}
export interface Option {
  label: string;
  value: string;
  disabled: boolean;
  selected: boolean;
  name?: string;
}
export interface Part {
  kind: string;
  value: string;
  exact?: boolean;
  filters?: Array<Filter>;
  inFrame?: boolean;
  patternFlags?: string | null;
  attribute?: string;
  point?: Point;
  owner?: string;
}
export interface Query {
  parts: Array<Part>;
  want: Want;
  nth?: number | null;
  near?: Array<Part>;
  starts?: Array<number>;
  chosen?: boolean;
  prefer?: string;
}
export interface ChildFrame {
  id: string;
  shown: boolean;
  starts: Array<number>;
  before: number;
  point: Point | null;
}
export interface Summary {
  count: number;
  matched: number;
  best: number;
  first: number;
  rank: number;
  distance: number;
  anchors: number;
  score: Array<number>;
  knowsNode: boolean;
  frames: Array<ChildFrame>;
}
export interface Busy {
  kind: "load" | "timer" | "frame" | "request" | "navigation" | "element";
  what: string;
  overdue: boolean;
}
export interface Survey {
  outcome: "survey";
  summary: Summary;
  visible: boolean;
  busy: Busy | null;
}
export interface Obstacle {
  outcome: "covered" | "disabled" | "heading" | "hidden" | "pointerless" | "radio" | "readonly" | "rejected" | "restless" | "single" | "transparent" | "unfocused" | "unreachable" | "unsuitable";
  why?: string;
  point?: Point;
  aside?: Point;
  cover?: Description;
  coverTarget?: Durable;
  ways?: Array<Durable>;
}
export interface Arming {
  guard: number;
  lifeMs: number;
  freshOnly?: boolean;
}
export interface StepOptions {
  arming?: Arming;
  keyword?: boolean;
  force?: boolean;
  settle?: boolean;
  facts?: string | null;
  explain?: string;
}
export interface StepRequest {
  arming?: Arming;
  keyword?: boolean;
  force?: boolean;
  settle?: boolean;
  facts?: string | null;
  explain?: string;
  query: Query;
  verb: string;
  args: unknown;
}
export interface Aim {
  point: Point | null;
  scrolled: boolean;
  path: Array<string> | null;
  moving: boolean;
  central: boolean;
}
export interface Found<R> {
  outcome: "found";
  element: Description;
  control: Control;
  document: string;
  background: boolean;
  busy: Busy | null;
  facts: Facts | null;
  obstacle?: Obstacle;
  aim?: Aim;
  result?: R;
}
export interface Waiting {
  outcome: "busy";
  busy: Busy;
}
export interface Lifted {
  outcome: "ready";
  point: Point;
  sameOrigin: boolean;
}
export interface Verdict {
  guard: number;
  state: GuardState;
  ending?: Ending;
  byScript?: boolean;
  entered?: string;
  value?: string;
  disturbed?: boolean;
  deferred?: boolean;
}
export interface Conclusion {
  verdict: Verdict | null;
  pending: boolean;
  gone: boolean;
  certain: boolean;
  leaving: boolean;
}
export interface Pushed {
  kind: "verdict";
  verdict: Verdict;
}
export interface Holding {
  value: string | null;
  checked: boolean | null;
  selected: Array<string> | null;
}
export interface DragProgress {
  slipped: boolean;
  native: boolean;
  timers: boolean;
  changes: number;
}
export interface UploadedFile {
  name: string;
  type: string;
  lastModified: number;
  base64: string;
}
export interface Location {
  url: string;
  title: string;
  document: string;
  status: number | null;
  failed: boolean;
}
export interface Dialog {
  type: string;
  text: string;
}
export interface Answer {
  accept: boolean;
  text: string | null;
}
export interface Request {
  method: string;
  url: string;
  status: number | null;
  ms: number | null;
}
export interface ConsoleMessage {
  level: string;
  text: string;
}
export interface Activity {
  requests: Array<Request>;
  console: Array<ConsoleMessage>;
  errors: Array<string>;
}
export interface Traffic {
  pending: Array<string>;
  quietMs: number;
}
export interface Watched {
  document: string;
  frames: Array<string>;
}
export interface ClickArgs {
  button: string;
  count: number;
  offset: Array<number> | null;
  checked: boolean | null;
  again: boolean;
  byScript: boolean;
  awaitsControl: boolean;
}
export interface TypeArgs {
  text: string;
  replace: boolean;
  follow: boolean;
  awaitsFocus: boolean;
  lastKeyOnly: boolean;
  isPart: boolean;
}
export interface FieldPart {
  id: string;
  text: string;
  number: number | null;
  max: number | null;
}
export interface CalendarArgs {
  field: string;
  year: number;
  month: number;
  day: number;
}
export interface Typing {
  kind: FieldKind;
  id: string;
  parts: Array<FieldPart>;
  before: string;
  empty: boolean;
  mac: boolean;
  phone: boolean;
  made: string | null;
}
export interface Calendar {
  value: string;
  agrees: boolean;
  isUnclear: boolean;
  shows: boolean;
  startsRange: boolean;
  isMoving: boolean;
  monthsAway: number;
  next: string | null;
  isChosen: boolean;
}
export interface Shown {
  text: string;
  remover: string | null;
}
export interface Drawn {
  owner: string;
  search: string | null;
  shown: boolean;
  open: boolean;
  standing: boolean;
  shows: Array<Shown>;
  value: string;
  native: Array<Option> | null;
  above: boolean;
  below: boolean;
  moving: boolean;
}
export interface Choices {
  options: Array<Option>;
  multiple: boolean;
  drawn?: Drawn;
}
export interface ScrollOptionsArgs {
  past: string | null;
}
export interface Clicking {
  already: boolean;
  mixed: boolean;
  resting: Point | null;
  leavesField: boolean;
}
export interface Dropping {
  id: string;
  roomy: boolean;
}
export interface Uploading {
  id: string;
  filled: boolean;
  attached: boolean;
  way: UploadWay;
}
export interface Scrolling {
  frame: string | null;
  wheel: Point | null;
}
export interface SelectArgs {
  indexes: Array<number>;
  labels: Array<string>;
}
export interface ScrollArgs {
  direction: string;
  amount: number | null;
}
export interface ReadArgs {
  mode: string;
  attribute: string | null;
}
export interface OutlineArgs {
  interactiveOnly: boolean;
  maxLines: number;
  firstNode: number | null;
}
export interface SurveyArgs {
  query: Query;
  settle: boolean;
}
export interface MatchesArgs {
  query: Query;
  limit: number;
  testIdAttribute: string;
}
export interface NearestArgs {
  near: Array<Part>;
  ids: Array<string>;
}
export interface NamedArgs {
  name: string;
  want: Want;
  testIdAttribute: string;
}
export interface FrameArgs {
  id: string;
  testIdAttribute: string | null;
}
export interface LiftArgs {
  id: string;
  point: Point;
  options: StepOptions;
}
export interface ApplyArgs {
  guard: number;
  text?: string;
  paste?: boolean;
  files?: Array<UploadedFile>;
}
export interface TurnArgs {
  guard: number;
  after: "work" | "frame" | "task";
}
export interface PlayArgs {
  guard: number;
  point: Point;
  drop: boolean;
}
export interface Operations {
  claim: { args: boolean; result: null };
  step: { args: StepRequest; result: Found<unknown> | Survey | Waiting };
  survey: { args: SurveyArgs; result: Survey };
  busy: { args: null; result: Busy | null };
  matches: { args: MatchesArgs; result: Array<Match> };
  nearestFrames: { args: NearestArgs; result: Array<string> };
  names: { args: null; result: Array<string> };
  targetNamed: { args: NamedArgs; result: Durable | null };
  controls: { args: number; result: Array<[string, string]> };
  frames: { args: null; result: Array<FrameEntry> };
  frameAt: { args: number; result: string | null };
  aboutFrame: { args: FrameArgs; result: AboutFrame | null };
  readParts: { args: Array<string>; result: Array<FieldPart | null> };
  calendar: { args: CalendarArgs; result: Calendar };
  pressBeside: { args: string; result: null };
  lift: { args: LiftArgs; result: Lifted | Obstacle };
  block: { args: Arming; result: null };
  limit: { args: Arming; result: null };
  disarm: { args: number; result: Verdict | null };
  peek: { args: number; result: Conclusion };
  conclude: { args: number; result: Conclusion };
  apply: { args: ApplyArgs; result: Verdict | null };
  inspect: { args: number; result: Holding | null };
  copy: { args: number; result: string | null };
  commit: { args: number; result: boolean };
  awaitsTurn: { args: TurnArgs; result: boolean };
  dragProgress: { args: number; result: DragProgress | null };
  startDrag: { args: number; result: boolean };
  cancelDrag: { args: number; result: null };
  playDrag: { args: PlayArgs; result: null };
  dragAnswered: { args: null; result: boolean };
  scrollPosition: { args: number; result: Point | null };
  catchChooser: { args: number; result: null };
  caughtInput: { args: null; result: string | null };
  location: { args: null; result: Location };
  dialogs: { args: Answer | null; result: Array<Dialog> };
  watch: { args: boolean; result: Watched };
  traffic: { args: null; result: Traffic };
  activity: { args: null; result: Activity };
}
export interface ElementVerbs {
  click: { args: ClickArgs; result: Clicking };
  hover: { args: Array<number> | null; result: null };
  grab: { args: ClickArgs; result: null };
  drop: { args: null; result: Dropping };
  press: { args: number; result: string | null };
  type: { args: TypeArgs; result: Typing };
  choices: { args: "begin" | "open" | "look"; result: Choices };
  scrollOptions: { args: ScrollOptionsArgs; result: null };
  select: { args: SelectArgs; result: null };
  upload: { args: number; result: Uploading };
  dropFiles: { args: null; result: null };
  scroll: { args: ScrollArgs; result: Scrolling };
  read: { args: ReadArgs; result: string | Array<string> | null };
  visible: { args: null; result: null };
  identify: { args: null; result: null };
  outline: { args: OutlineArgs; result: Outline };
}
