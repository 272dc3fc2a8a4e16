// Decides whether the GPU has room for another frame.
//
// A page hears that a frame is finished only between tasks, and a busy one can run many frames first. So waits are
// timed on a clock that stops while the page is working, or it would take a fast GPU for a slow one.

/** A GPU that finishes within this may be given a frame while it draws the last. A slower one gets one at a time. */
const keepingUpMs = 50;
/** A little under two refreshes. */
const longestBacklogMs = 30;

export class GpuBacklog {
  private workedMs = 0;
  /** When each frame in flight was begun, on the stopping clock. The oldest is first. */
  private readonly begunMs: number[] = [];
  private keepsUp = false;

  countWork(durationMs: number): void {
    this.workedMs += durationMs;
  }

  hasRoom(timeMs: number): boolean {
    const [oldestMs] = this.begunMs;
    return oldestMs === undefined || (this.keepsUp && timeMs - this.workedMs - oldestMs < longestBacklogMs);
  }

  beginFrame(timeMs: number): void {
    this.begunMs.push(timeMs - this.workedMs);
  }

  endFrame(timeMs: number): void {
    this.keepsUp = timeMs - this.workedMs - (this.begunMs.shift() ?? 0) < keepingUpMs;
  }
}
