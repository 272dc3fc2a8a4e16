// Measures an interface: what overlaps, what is cut off, and what stands over the subject.
import type { ToyPage } from "../../tools/toy-page.ts";

export type Point = [x: number, y: number];

export interface Box {
  name: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A laptop, a square, and a phone either way up. */
export const windowSizes = [
  { width: 1440, height: 900 },
  { width: 1080, height: 1080 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** The corners on screen of a box that stands in the middle of the scene. */
export function outlineOf(
  toy: ToyPage,
  halfLength: number,
  height: number,
  halfDepth: number,
): Promise<Point[]> {
  const corners = [-halfLength, halfLength].flatMap((x) =>
    [0, height].flatMap((y) => [-halfDepth, halfDepth].map((z) => [x, y, z])),
  );
  type Hooked = { __toy: { project(...point: number[]): Point } };
  const project = (points: number[][]) =>
    points.map((point) => (window as unknown as Hooked).__toy.project(...point));
  return toy.frame.evaluate(project, corners);
}

/** Runs in the page. A line of text counts for its letters alone, and a pill or a panel for its whole box. */
function findPieces(): Box[] {
  const boxes = ".pill, .panel, .toast, .badge, .readouts > div";
  const texts = ".eyebrow, h1, .captions .line, .hint";
  const visible = [...document.querySelectorAll(`${boxes}, ${texts}`)].filter((node) =>
    node.checkVisibility(),
  );
  return visible.map((node) => {
    const letters = document.createRange();
    letters.selectNodeContents(node);
    const { left, right } = (node.matches(texts) ? letters : node).getBoundingClientRect();
    const { top, bottom } = node.getBoundingClientRect();
    return { name: node.textContent?.trim().slice(0, 20) ?? "", left, top, right, bottom };
  });
}

/** Runs in the page. */
function findOverflows(panelsMayScroll: boolean): string[] {
  const holders = [...document.querySelectorAll(".panel .body, .panel button, .value, .slider .label")];
  const overflows = (node: Element) => {
    const mayScroll = panelsMayScroll && node.matches(".body");
    return (
      node.scrollWidth > node.clientWidth + 1 || (!mayScroll && node.scrollHeight > node.clientHeight + 1)
    );
  };
  return holders.filter(overflows).map((node) => `"${node.textContent?.slice(0, 20)}" does not fit its box`);
}

function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [left, right].flatMap((x) => [top, bottom].map((y): Point => [x, y]));
}

/** Whether the convex hulls of two sets of points overlap: they do unless some line runs between them. */
function hullsOverlap(first: Point[], second: Point[]): boolean {
  const normalsOf = (points: Point[]) =>
    points.flatMap(([x, y], index) => points.slice(0, index).map(([u, v]): Point => [v - y, x - u]));
  return ![...normalsOf(first), ...normalsOf(second)].some(([across, down]) => {
    const along = (points: Point[]) =>
      points.map(([x, y]) => (x * across + y * down) / Math.hypot(across, down));
    const [one, other] = [along(first), along(second)];
    const touchingPx = 0.5;
    return (
      Math.min(Math.max(...one) - Math.min(...other), Math.max(...other) - Math.min(...one)) < touchingPx
    );
  });
}

/** Every fault in words. `subject` is the outline of what must stay in plain view. */
export async function layoutFaults(
  toy: ToyPage,
  subject: Point[],
  { panelsMayScroll = false } = {},
): Promise<string[]> {
  const { width, height } = toy.page.viewportSize() ?? { width: 0, height: 0 };
  const isOutside = ([x, y]: Point) => x < -0.5 || y < -0.5 || x > width + 0.5 || y > height + 0.5;
  const pieces = await toy.frame.evaluate(findPieces);
  const faults = await toy.frame.evaluate(findOverflows, panelsMayScroll);
  if (pieces.length === 0) faults.push("there is no interface");
  if (subject.some(isOutside)) faults.push("the subject is cut off");
  for (const [index, piece] of pieces.entries()) {
    const corners = cornersOf(piece);
    if (corners.some(isOutside)) faults.push(`"${piece.name}" is cut off`);
    if (hullsOverlap(corners, subject)) faults.push(`"${piece.name}" covers the subject`);
    for (const other of pieces.slice(0, index)) {
      if (hullsOverlap(corners, cornersOf(other))) faults.push(`"${piece.name}" overlaps "${other.name}"`);
    }
  }
  return faults;
}
