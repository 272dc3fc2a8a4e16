// One layer of a sound, as nodes: source → filter → pulse → level.
import type { Glide, SoundLayer } from "../description.ts";
import { type Noises, noiseLoopS } from "./noises.ts";

/** What all the layers of a mixer share. */
export interface Workbench {
  context: BaseAudioContext;
  noises: Noises;
  output: AudioNode;
  random: () => number;
}

/** A parameter that glides, and that the sound's strength moves by up to `octaves`. */
interface Tuning {
  param: AudioParam;
  glide: Glide;
  octaves: number;
  isPitch: boolean;
}

/** A sustained layer stays at its strength for this long after its last cue, which bridges a slow frame. */
const holdS = 0.15;
// Time constants.
const followS = 0.03;
const releaseS = 0.04;
/** This many time constants make a fall of 60 dB. */
const toSilence = Math.log(1000);

export class Layer {
  private readonly bench: Workbench;
  private readonly recipe: SoundLayer;
  private readonly level: GainNode;
  private readonly sources: AudioScheduledSourceNode[] = [];
  private readonly tunings: Tuning[] = [];
  private readonly startS: number;
  private hasStrength = false;

  /** Silent until `strike` or `sustain`. */
  constructor(bench: Workbench, recipe: SoundLayer, atS: number) {
    this.bench = bench;
    this.recipe = recipe;
    this.startS = atS + recipe.delayS;
    this.level = bench.context.createGain();
    this.level.gain.value = 0;

    const source = this.startSource();
    this.pulsed(this.filtered(source)).connect(this.level).connect(bench.output);
    source.onended = () => this.level.disconnect();
  }

  /** Plays the envelope once, `detuneOctaves` higher. Returns the time at which it ends. */
  strike(strength: number, detuneOctaves: number): number {
    const peakS = this.startS + this.recipe.attackS;
    const endS = peakS + this.recipe.decayS;
    for (const { param, glide, octaves, isPitch } of this.tunings) {
      const factor = 2 ** (octaves * strength + (isPitch ? detuneOctaves : 0));
      param.setValueAtTime(glide.from * factor, this.startS);
      // The second half of the decay is too faint to carry a glide.
      param.exponentialRampToValueAtTime(glide.to * factor, (peakS + endS) / 2);
    }
    this.level.gain.setValueAtTime(0, this.startS);
    this.level.gain.linearRampToValueAtTime(this.gainAt(strength), peakS);
    this.level.gain.setTargetAtTime(0, peakS, this.recipe.decayS / toSilence);
    return this.stopAt(endS);
  }

  /**
   * Moves to a strength, and returns the time at which the layer ends unless this is called again. The fade
   * is scheduled already, so a sound cannot hang when frames stop coming.
   */
  sustain(strength: number, atS: number): number {
    for (const { param, glide, octaves } of this.tunings) {
      const value = glide.from * 2 ** (octaves * strength);
      if (this.hasStrength) param.setTargetAtTime(value, atS, followS);
      else param.setValueAtTime(value, atS);
    }
    this.hasStrength = true;
    this.level.gain.cancelScheduledValues(atS);
    this.level.gain.setTargetAtTime(this.gainAt(strength), atS, followS);
    this.level.gain.setTargetAtTime(0, atS + holdS, releaseS);
    return this.stopAt(atS + holdS + toSilence * releaseS);
  }

  private gainAt(strength: number): number {
    return this.recipe.gain * strength ** this.recipe.gainPower;
  }

  private stopAt(endS: number): number {
    for (const source of this.sources) source.stop(endS);
    return endS;
  }

  private startSource(): AudioScheduledSourceNode {
    const { context, noises, random } = this.bench;
    const { source, rateHz, pitchOctaves, paceOctaves } = this.recipe;
    if (source === "sine" || source === "triangle") {
      const tone = this.startOscillator(source);
      this.tunings.push({ param: tone.frequency, glide: rateHz, octaves: pitchOctaves, isPitch: true });
      return tone;
    }
    const player = context.createBufferSource();
    player.buffer = source === "grains" ? noises.grains(rateHz.from) : noises.white();
    player.loop = true;
    player.start(this.startS, random() * noiseLoopS);
    this.sources.push(player);
    if (source === "grains") {
      const glide = { from: 1, to: rateHz.to / rateHz.from };
      this.tunings.push({ param: player.playbackRate, glide, octaves: paceOctaves, isPitch: false });
    }
    return player;
  }

  private startOscillator(type: OscillatorType): OscillatorNode {
    const oscillator = this.bench.context.createOscillator();
    oscillator.type = type;
    oscillator.start(this.startS);
    this.sources.push(oscillator);
    return oscillator;
  }

  private filtered(input: AudioNode): AudioNode {
    const { filter: type, cutoffHz, q, pitchOctaves } = this.recipe;
    if (type === "none") return input;
    const filter = this.bench.context.createBiquadFilter();
    filter.type = type;
    // Web Audio takes the Q of a low pass or a high pass in decibels.
    filter.Q.value = type === "bandpass" ? q : 20 * Math.log10(q);
    this.tunings.push({ param: filter.frequency, glide: cutoffHz, octaves: pitchOctaves, isPitch: true });
    return input.connect(filter);
  }

  private pulsed(input: AudioNode): AudioNode {
    const { pulseHz, pulseDepth, paceOctaves } = this.recipe;
    if (pulseHz <= 0) return input;
    const swell = this.bench.context.createGain();
    const swing = this.bench.context.createGain();
    swell.gain.value = 1 - pulseDepth / 2;
    swing.gain.value = pulseDepth / 2;
    const wave = this.startOscillator("sine");
    // Left at its default of 440 Hz until it starts, the wave would start at any phase.
    wave.frequency.value = pulseHz;
    wave.connect(swing).connect(swell.gain);
    const glide = { from: pulseHz, to: pulseHz };
    this.tunings.push({ param: wave.frequency, glide, octaves: paceOctaves, isPitch: false });
    return input.connect(swell);
  }
}
