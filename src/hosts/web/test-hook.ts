// Builds window.__toy: the toy's own commands, and the hooks that every page has.
import type { FrameLoop } from "./frame-loop.ts";
import { Button, Phase, PointerKind, type Toy } from "./toy.ts";

const sharedCommands = ["set", "setTool", "settings", "toasts", "sounds", "quality"];

/** A mouse of its own, which takes the same path into the toy as a real one. */
function pointerHooks(toy: Toy) {
  const id = -2; // Browsers use -1 and up.
  let position = { x: 0, y: 0 };
  let pressed = false;

  function send(phase: number): void {
    const button = pressed ? Button.primary : Button.none;
    toy.pointer({ phase, id, button, kind: PointerKind.mouse, ...position, timeMs: performance.now() });
  }

  function checked(hook: string, x: number, y: number): typeof position {
    for (const number of [x, y]) {
      if (!Number.isFinite(number)) throw new Error(`${hook}: ${number} is not a finite number`);
    }
    return { x, y };
  }

  function pointerUp(): void {
    if (pressed) send(Phase.up);
    pressed = false;
  }

  function pointerDown(x: number, y: number): void {
    const target = checked("pointerDown", x, y);
    pointerUp();
    position = target;
    pressed = true;
    send(Phase.down);
  }

  function pointerMove(x: number, y: number): void {
    position = checked("pointerMove", x, y);
    send(Phase.move);
  }

  return { pointerDown, pointerMove, pointerUp };
}

interface Page {
  rendererName(): string;
  /** Brings the interface up to date, and with it the framing. */
  refresh(): void;
}

export function installTestHook(toy: Toy, loop: FrameLoop, { rendererName, refresh }: Page): void {
  function run(name: string, args: unknown[]): unknown {
    // Hooks are synchronous: each sees what came before it, and the page shows what it did.
    refresh();
    const result = toy.call(name, args);
    refresh();
    return result;
  }

  function state(): object {
    const own = toy.call("state", []) as object;
    const renderer = rendererName();
    return { ...own, ...("backend" in own && { backend: renderer }), renderer, fps: loop.fps };
  }

  const commands = [...sharedCommands, ...toy.launch.commands].map((name) => [
    name,
    (...args: unknown[]) => run(name, args),
  ]);
  const hooks = {
    ...Object.fromEntries(commands),
    ...pointerHooks(toy),
    soundRecipes: () => structuredClone(toy.launch.sounds),
    frame: () => loop.nextFrame(),
    state,
  };
  Object.assign(window, { __toy: hooks });
}
