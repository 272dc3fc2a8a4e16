// When the page makes sound, and when it must not.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, test, testCard } from "./harness.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "sound does not depend on the renderer");

// A lower window would hide the readouts.
test.use({ viewport: { width: 480, height: 540 } });

type Watched = { audio: { contexts: AudioContext[]; tones: number } };

/** Runs in the page. */
function watchAudio(): void {
  const audio: Watched["audio"] = { contexts: [], tones: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.contexts.push(this);
    }
    override createOscillator(): OscillatorNode {
      audio.tones++;
      return super.createOscillator();
    }
  };
  Object.assign(window, { audio });
}

/** Waits for a frame first, which is when cues are played. */
async function audioOf(toy: ToyPage): Promise<{ contexts: string[]; tones: number }> {
  await toy.call("frame");
  return toy.frame.evaluate(() => {
    const { contexts, tones } = (window as unknown as Watched).audio;
    return { contexts: contexts.map(({ state }) => state), tones };
  });
}

test("there is no context before a gesture, and one that is resumed ever after", async ({ toy }) => {
  await toy.page.addInitScript(watchAudio);
  await toy.open(testCard);
  await toy.call("announce", "Too early.");
  await toy.call("pointerDown", 200, 200);
  await toy.page.mouse.move(200, 200);
  await toy.frame.locator("canvas").dispatchEvent("click");
  expect(await audioOf(toy)).toEqual({ contexts: [], tones: 0 });

  await toy.page.mouse.click(200, 200);
  await expect.poll(() => audioOf(toy)).toEqual({ contexts: ["running"], tones: 0 });
  await toy.frame.evaluate(() => (window as unknown as Watched).audio.contexts[0]?.suspend());
  await toy.page.keyboard.press("n");
  await expect.poll(() => audioOf(toy)).toEqual({ contexts: ["running"], tones: 1 });
});

test("the speaker button, M and the volume all silence the toy", async ({ toy }) => {
  await toy.page.addInitScript(watchAudio);
  await toy.open(testCard);
  const speaker = toy.frame.getByRole("button", { name: /mute/i });
  const tonesAfterNewCard = async () => {
    await toy.frame.getByRole("button", { name: "New card" }).click();
    return (await audioOf(toy)).tones;
  };
  await expect(speaker).toHaveText("ON");
  await speaker.click();
  await expect(speaker).toHaveText("MUTED");
  expect(await tonesAfterNewCard()).toBe(0);

  await toy.page.keyboard.press("m");
  await expect(speaker).toHaveText("ON");
  await toy.call("set", "sound", 0);
  expect(await tonesAfterNewCard()).toBe(0);
  await toy.call("set", "sound", 0.5);
  expect(await tonesAfterNewCard()).toBe(1);
});

test("the demo makes no context, whatever is pressed", async ({ toy }) => {
  await toy.page.addInitScript(watchAudio);
  await toy.open(testCard, "test=1&demo=1");
  await toy.page.mouse.click(200, 200);
  await toy.page.keyboard.press("n");
  await toy.call("announce", "Unheard.");
  expect(await audioOf(toy)).toEqual({ contexts: [], tones: 0 });
});

const breakages: Record<string, () => void> = {
  "there is no Web Audio": () => {
    Reflect.deleteProperty(window, "AudioContext");
  },
  "nodes cannot be made and the context will not resume": () => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => Promise.reject(new Error("no device"));
    AudioContext.prototype.createOscillator = () => {
      throw new Error("no device");
    };
  },
};

for (const [situation, breakAudio] of Object.entries(breakages)) {
  test(`the toy plays on when ${situation}`, async ({ toy }) => {
    await toy.page.addInitScript(breakAudio);
    await toy.open(testCard);
    for (const cards of ["1", "2"]) {
      await toy.frame.getByRole("button", { name: "New card" }).click();
      await expect(toy.frame.getByRole("definition").first()).toHaveText(cards);
    }
  });
}
