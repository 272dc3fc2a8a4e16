// The loops of noise that sounds are filtered from. Each is computed when it is first wanted.

/** Long enough that the ear does not hear a loop come round. */
export const noiseLoopS = 3;
const grainDecayS = 0.00025;

export class Noises {
  private readonly context: BaseAudioContext;
  private readonly random: () => number;
  private whiteLoop: AudioBuffer | undefined;
  private readonly grainLoops = new Map<number, AudioBuffer>();

  constructor(context: BaseAudioContext, random: () => number) {
    this.context = context;
    this.random = random;
  }

  white(): AudioBuffer {
    this.whiteLoop ??= this.loopOf(() => 1);
    return this.whiteLoop;
  }

  /** Tiny bursts of noise at random moments. Most are faint and a few are loud, as in real sand. */
  grains(perSecond: number): AudioBuffer {
    const known = this.grainLoops.get(perSecond);
    if (known) return known;

    const { sampleRate } = this.context;
    const decay = Math.exp(-1 / (grainDecayS * sampleRate));
    let loudness = 0;
    const loop = this.loopOf(() => {
      const hasGrain = this.random() < perSecond / sampleRate;
      loudness = Math.max(loudness * decay, hasGrain ? this.random() ** 2 : 0);
      return loudness;
    });
    this.grainLoops.set(perSecond, loop);
    return loop;
  }

  private loopOf(nextLoudness: () => number): AudioBuffer {
    const { sampleRate } = this.context;
    const loop = this.context.createBuffer(1, noiseLoopS * sampleRate, sampleRate);
    const samples = loop.getChannelData(0);
    for (let index = 0; index < samples.length; index++) {
      samples[index] = nextLoudness() * (2 * this.random() - 1);
    }
    return loop;
  }
}
