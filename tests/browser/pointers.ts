// A real mouse and real fingers, through Chromium's own input pipeline.
import type { CDPSession } from "@playwright/test";

export type Pixel = [x: number, y: number];

export interface Pointer {
  down(at: Pixel): Promise<unknown>;
  move(to: Pixel): Promise<unknown>;
  up(at: Pixel): Promise<unknown>;
}

export function mouse(session: CDPSession): Pointer {
  const send = (type: "mousePressed" | "mouseMoved" | "mouseReleased", [x, y]: Pixel) =>
    session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  return {
    down: (at) => send("mousePressed", at),
    move: (to) => send("mouseMoved", to),
    up: (at) => send("mouseReleased", at),
  };
}

/** One finger for each offset. */
export function fingers(session: CDPSession, offsets = [0]): Pointer {
  const send = (type: "touchStart" | "touchMove", [x, y]: Pixel) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  return {
    down: (at) => send("touchStart", at),
    move: (to) => send("touchMove", to),
    up: () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}

/** Both events are sent at once, so that a slow machine cannot turn it into a hold. */
export function tap(pointer: Pointer, at: Pixel): Promise<unknown> {
  return Promise.all([pointer.down(at), pointer.up(at)]);
}
