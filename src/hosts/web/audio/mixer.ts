// Plays recipes on any audio context, live or offline: voices → master gain → limiter.
import type { SoundRecipe } from "../description.ts";
import { Layer, type Workbench } from "./layer.ts";
import { Noises } from "./noises.ts";

const mostVoices = 16;
const volumeEaseS = 0.015;
/** A voice this near its end may have stopped by the time the audio thread hears of a new strength. */
const revivalMarginS = 0.05;

interface Voice {
  recipe: SoundRecipe;
  layers: Layer[];
  endS: number;
}

/** With the compressor's own make-up gain, quiet sounds rise by 5 dB and nothing passes about -3 dB. */
function createLimiter(context: BaseAudioContext): DynamicsCompressorNode {
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = -9;
  limiter.knee.value = 0;
  limiter.ratio.value = 20;
  limiter.attack.value = 0.001;
  limiter.release.value = 0.15;
  return limiter;
}

export class Mixer {
  private readonly bench: Workbench;
  private readonly master: GainNode;
  private voices: Voice[] = [];
  private volume: number | undefined;

  /** Silent until `setVolume`. */
  constructor(context: BaseAudioContext, random = Math.random) {
    this.master = context.createGain();
    this.master.gain.value = 0;
    this.master.connect(createLimiter(context)).connect(context.destination);
    this.bench = { context, random, noises: new Noises(context, random), output: this.master };
  }

  /** From 0 to 1. The gain is its square, which the ear takes for an even scale. */
  setVolume(volume: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    this.master.gain.setTargetAtTime(volume ** 2, this.bench.context.currentTime, volumeEaseS);
  }

  /** A cue that finds no voice free is dropped: among sixteen sounds, nobody misses it. */
  cue(recipe: SoundRecipe, strength: number, atS = this.bench.context.currentTime): void {
    this.voices = this.voices.filter((voice) => voice.endS > atS);
    if (recipe.sustained) this.sustain(recipe, strength, atS);
    else this.strike(recipe, strength, atS);
  }

  private strike(recipe: SoundRecipe, strength: number, atS: number): void {
    if (this.voices.filter((voice) => voice.recipe === recipe).length >= recipe.mostAtOnce) return;
    const { random } = this.bench;
    const voice = this.addVoice(recipe, atS + random() * recipe.scatterS);
    const detuneOctaves = (2 * random() - 1) * recipe.scatterOctaves;
    if (voice) voice.endS = Math.max(...voice.layers.map((layer) => layer.strike(strength, detuneOctaves)));
  }

  private sustain(recipe: SoundRecipe, strength: number, atS: number): void {
    const sounding = this.voices.find(
      (voice) => voice.recipe === recipe && voice.endS > atS + revivalMarginS,
    );
    const voice = sounding ?? this.addVoice(recipe, atS);
    if (voice) voice.endS = Math.max(...voice.layers.map((layer) => layer.sustain(strength, atS)));
  }

  private addVoice(recipe: SoundRecipe, atS: number): Voice | undefined {
    if (this.voices.length >= mostVoices) return undefined;
    const voice = {
      recipe,
      layers: recipe.layers.map((layer) => new Layer(this.bench, layer, atS)),
      endS: atS,
    };
    this.voices.push(voice);
    return voice;
  }
}
