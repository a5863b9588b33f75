// What the host and the page say to each other.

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

export interface Part {
  kind: string;
  value: string;
  exact?: boolean;
  filters?: Filter[];
  inFrame?: boolean;
  patternFlags?: string | null;
  attribute?: string;
  point?: Point;
  owner?: string;
}

export type Want = "any" | "anchor" | "checkable" | "control" | "field" | "file" | "keys" | "scope" | "select";

export interface Query {
  parts: Part[];
  want: Want;
  nth?: number | null;
  near?: Part[];
  starts?: number[];
  chosen?: boolean;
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

export type Control =
  | "checkbox"
  | "editor"
  | "file"
  | "multiselect"
  | "other"
  | "password"
  | "radio"
  | "select"
  | "text"
  | "value";

export interface ChildFrame {
  id: string;
  starts: number[];
  shown: boolean;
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
  score: number[];
  knowsNode: boolean;
  frames: ChildFrame[];
}

export interface Option {
  label: string;
  value: string;
  disabled: boolean;
  selected: boolean;
}

export type Line = [number, string, string, string | null, string[], number | null, number[], string];

export interface Outline {
  lines: Line[];
  leftOut: number;
  nextNode: number;
  width: number;
}
