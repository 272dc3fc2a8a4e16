import assert from "node:assert/strict";
import { test } from "node:test";
import { GpuBacklog } from "../../src/hosts/web/gpu-backlog.ts";

const refreshMs = 1000 / 60;

/** Ten seconds of frames. The page hears from the GPU before one frame in every `hearsEvery`. */
function play({ workMs = 2, gpuMs = 5, hearsEvery = 1 }) {
  const backlog = new GpuBacklog();
  const finishingMs: number[] = [];
  const result = { drawn: 0, mostInFlight: 0 };
  for (let frame = 0; frame < 600; frame++) {
    const timeMs = frame * refreshMs;
    while (frame % hearsEvery === 0 && (finishingMs[0] ?? Number.POSITIVE_INFINITY) <= timeMs) {
      finishingMs.shift();
      backlog.endFrame(timeMs);
    }
    if (backlog.hasRoom(timeMs)) {
      backlog.beginFrame(timeMs);
      finishingMs.push(Math.max(timeMs, finishingMs.at(-1) ?? 0) + gpuMs);
      result.drawn++;
    }
    backlog.countWork(workMs);
    result.mostInFlight = Math.max(result.mostInFlight, finishingMs.length);
  }
  return result;
}

test("a GPU that keeps up is given every frame", () => {
  assert.equal(play({ gpuMs: 16 }).drawn, 600);
});

test("a busy page that hears late still draws every frame", () => {
  assert.ok(play({ workMs: 14, hearsEvery: 6 }).drawn > 590);
});

test("a GPU that falls a little behind is kept busy, with a short queue", () => {
  const { drawn, mostInFlight } = play({ gpuMs: 22 });
  assert.ok(drawn > 400, `${drawn} frames`);
  assert.ok(mostInFlight <= 3, `${mostInFlight} in flight`);
});

test("a slow GPU is given one frame at a time", () => {
  assert.equal(play({ gpuMs: 400 }).mostInFlight, 1);
});
