// Runs in a page: plays cues through the real mixer on an OfflineAudioContext, and measures what comes out.
import { Mixer } from "../../src/hosts/web/audio/mixer.ts";
import type { SoundRecipe } from "../../src/hosts/web/description.ts";

export interface Session {
  recipes: SoundRecipe[];
  /** Times count from the start of the recording. */
  cues: { name: string; strength: number; atS: number }[];
  volume: number;
  seconds: number;
}

export interface Recording {
  peak: number;
  /** The root mean square of each 10 ms. */
  loudness: number[];
  /** The power in each band of `bandHz`, as a share of the whole. */
  spectrum: number[];
  bandHz: number;
  /** How many oscillators and noise players were started. */
  sources: number;
}

const sampleRate = 48_000;
/** The limiter takes a moment to open. */
const leadInS = 0.5;
const frameSize = 2048;

function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function loudnessOf(samples: Float32Array): number[] {
  const size = sampleRate / 100;
  return Array.from({ length: Math.floor(samples.length / size) }, (_, index) => {
    const slice = samples.subarray(index * size, (index + 1) * size);
    return Math.sqrt(slice.reduce((sum, sample) => sum + sample * sample, 0) / size);
  });
}

/** Stops the context every half frame, and adds up what an analyser sees. Fills the array as it renders. */
function gatherPower(context: OfflineAudioContext, analyser: AnalyserNode, endS: number): number[] {
  const power = new Array<number>(analyser.frequencyBinCount).fill(0);
  const decibels = new Float32Array(analyser.frequencyBinCount);
  for (let atS = leadInS; atS < endS - 0.01; atS += frameSize / 2 / sampleRate) {
    void context.suspend(atS).then(() => {
      analyser.getFloatFrequencyData(decibels);
      for (const [band, level] of decibels.entries()) power[band] = (power[band] ?? 0) + 10 ** (level / 10);
      return context.resume();
    });
  }
  return power;
}

export async function record({ recipes, cues, volume, seconds }: Session): Promise<Recording> {
  const context = new OfflineAudioContext(1, Math.round((leadInS + seconds) * sampleRate), sampleRate);
  const analyser = new AnalyserNode(context, { fftSize: frameSize, smoothingTimeConstant: 0 });
  analyser.connect(context.destination);
  let sources = 0;
  const counted = <Source>(source: Source) => {
    sources++;
    return source;
  };
  Object.defineProperties(context, {
    destination: { value: analyser },
    createOscillator: { value: () => counted(new OscillatorNode(context)) },
    createBufferSource: { value: () => counted(new AudioBufferSourceNode(context)) },
  });

  const mixer = new Mixer(context, seededRandom());
  mixer.setVolume(volume);
  for (const { name, strength, atS } of cues) {
    const recipe = recipes.find((each) => each.name === name);
    if (!recipe) throw new Error(`there is no sound named ${name}`);
    mixer.cue(recipe, strength, leadInS + atS);
  }

  const power = gatherPower(context, analyser, leadInS + seconds);
  const samples = (await context.startRendering()).getChannelData(0).subarray(leadInS * sampleRate);
  const total = power.reduce((sum, band) => sum + band, 0);
  return {
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    loudness: loudnessOf(samples),
    spectrum: power.map((band) => band / total),
    bandHz: sampleRate / frameSize,
    sources,
  };
}
