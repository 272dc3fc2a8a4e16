// The medium cube as a Jolt soft body, on Jolt's SIMD build with no worker threads: 11³ nodes, six tetrahedra
// to a cell at compliance 0, their edges at 0.01, and 16 substeps to a frame, as ours has.
import { cubeLattice, type Quad, tetrahedronVolume } from "./tetrahedra.ts";

type JoltModule = typeof import("jolt-physics/wasm-compat-multithread").default;
type Jolt = Awaited<ReturnType<JoltModule>>;
type Made<Name extends keyof Jolt> = Jolt[Name] extends new (
  ...args: never[]
) => infer Instance
  ? Instance
  : never;

export interface SolverRun {
  framesMs: number[];
  /** Held at half its height, as a share of its volume at rest. */
  squashedVolume: number;
}

const cellsAlongEdge = 10;
const substeps = 16;
const frameS = 1 / 60;
const lattice = cubeLattice(cellsAlongEdge);

function emptyWorld(jolt: Jolt, gravity: number): Made<"JoltInterface"> {
  const settings = new jolt.JoltSettings();
  const layers = new jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new jolt.BroadPhaseLayer(0));
  const pairs = new jolt.ObjectLayerPairFilterTable(1);
  settings.mMaxWorkerThreads = 0;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectLayerPairFilter = pairs;
  settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  const world = new jolt.JoltInterface(settings);
  world.GetPhysicsSystem().SetGravity(new jolt.Vec3(0, -gravity, 0));
  return world;
}

/** Nodes at the `held` heights do not move by themselves. */
function addCube(jolt: Jolt, world: Made<"JoltInterface">, held: number[]): Made<"SoftBodyVertex">[] {
  const shared = new jolt.SoftBodySharedSettings();
  const vertex = new jolt.SoftBodySharedSettingsVertex();
  for (const [x, y, z] of lattice.nodes) {
    vertex.mPosition = new jolt.Float3(x, y, z);
    vertex.mInvMass = held.includes(y) ? 0 : cellsAlongEdge ** 3;
    shared.mVertices.push_back(vertex);
  }
  for (const [from, to] of lattice.edges) {
    shared.mEdgeConstraints.push_back(new jolt.SoftBodySharedSettingsEdge(from, to, 0.01));
  }
  for (const corners of lattice.tetrahedra) {
    shared.mVolumeConstraints.push_back(new jolt.SoftBodySharedSettingsVolume(...corners, 0));
  }
  shared.CalculateEdgeLengths();
  shared.CalculateVolumeConstraintVolumes();
  shared.Optimize();

  const settings = new jolt.SoftBodyCreationSettings(
    shared,
    new jolt.RVec3(0, 0, 0),
    new jolt.Quat(0, 0, 0, 1),
    0,
  );
  settings.mNumIterations = substeps;
  settings.mAllowSleeping = false;
  settings.mUpdatePosition = false;
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const body = bodies.CreateSoftBody(settings);
  bodies.AddBody(body.GetID(), jolt.EActivation_Activate);
  const motion = jolt.castObject(body.GetMotionProperties(), jolt.SoftBodyMotionProperties);
  return lattice.nodes.map((_, index) => motion.GetVertex(index));
}

/** Its base is pinned, so it is spared the contacts that ours solves. */
function timeSway(jolt: Jolt): number[] {
  const world = emptyWorld(jolt, 42);
  const vertices = addCube(jolt, world, [0]);
  return Array.from({ length: 600 }, (_, frame) => {
    if (frame % 60 === 0)
      for (const vertex of vertices) vertex.mVelocity.Set(1.2 * vertex.mPosition.GetY(), 0, 0);
    const startMs = performance.now();
    world.Step(frameS, 1);
    return performance.now() - startMs;
  });
}

/** As `hold_at_height` does, the plates close over half a second and then hold. Their nodes follow the bulge. */
function squashedVolume(jolt: Jolt): number {
  const world = emptyWorld(jolt, 0);
  const vertices = addCube(jolt, world, [0, 1]);
  for (let frame = 1; frame <= 60; frame++) {
    const height = 1 - 0.5 * Math.min(frame / 30, 1);
    const spread = 1 / Math.sqrt(height);
    for (const [index, [x, y, z]] of lattice.nodes.entries()) {
      const { mPosition: at, mVelocity: velocity, mInvMass } = vertices[index] as Made<"SoftBodyVertex">;
      if (mInvMass > 0) continue;
      velocity.Set(
        (x * spread - at.GetX()) / frameS,
        (y * height - at.GetY()) / frameS,
        (z * spread - at.GetZ()) / frameS,
      );
    }
    world.Step(frameS, 1);
  }
  const points = vertices.map(({ mPosition: at }) => [at.GetX(), at.GetY(), at.GetZ()] as const);
  return lattice.tetrahedra.reduce(
    (sum: number, corners: Quad) => sum + tetrahedronVolume(points, corners),
    0,
  );
}

export async function runJoltCube(): Promise<SolverRun> {
  const jolt = await (await import("jolt-physics/wasm-compat-multithread")).default();
  return { framesMs: timeSway(jolt), squashedVolume: squashedVolume(jolt) };
}
