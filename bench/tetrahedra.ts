// A unit cube as a lattice of tetrahedra, six to a cell about its diagonal.

export type Point = readonly [x: number, y: number, z: number];
export type Quad = [number, number, number, number];

export interface Lattice {
  nodes: Point[];
  tetrahedra: Quad[];
  edges: [number, number][];
}

/** Positive when the corners are in right-handed order. */
export function tetrahedronVolume(points: Point[], corners: Quad): number {
  const [origin, ...others] = corners.map((corner) => points[corner] as Point) as [
    Point,
    Point,
    Point,
    Point,
  ];
  const arm = ([x, y, z]: Point): Point => [x - origin[0], y - origin[1], z - origin[2]];
  const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = others.map(arm) as [Point, Point, Point];
  return (ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)) / 6;
}

function edgesOf(tetrahedra: Quad[]): [number, number][] {
  const edges = new Map<string, [number, number]>();
  for (const corners of tetrahedra) {
    for (const from of corners) {
      for (const to of corners.filter((corner) => corner > from)) edges.set(`${from} ${to}`, [from, to]);
    }
  }
  return [...edges.values()];
}

export function cubeLattice(cellsAlongEdge: number): Lattice {
  const side = cellsAlongEdge + 1;
  const strides = [1, side, side * side];
  const placeOf = (node: number) => strides.map((stride) => Math.floor(node / stride) % side);
  const nodes = Array.from({ length: side ** 3 }, (_, node): Point => {
    const [x = 0, y = 0, z = 0] = placeOf(node).map((place) => place / cellsAlongEdge);
    return [x - 0.5, y, z - 0.5];
  });
  const tetrahedra: Quad[] = [];
  for (const node of nodes.keys()) {
    if (placeOf(node).includes(cellsAlongEdge)) continue;
    const farCorner = node + 1 + side + side * side;
    for (const first of strides) {
      for (const second of strides.filter((stride) => stride !== first)) {
        const corners: Quad = [node, node + first, node + first + second, farCorner];
        tetrahedra.push(
          tetrahedronVolume(nodes, corners) > 0 ? corners : [node, corners[2], corners[1], farCorner],
        );
      }
    }
  }
  return { nodes, tetrahedra, edges: edgesOf(tetrahedra) };
}
