// What a toy says of itself at the start. hosts/wasm/toy_description.cpp writes these shapes, and
// engine/toy/controls.h and engine/toy/sound_recipe.h explain their fields.

export interface Icon {
  outline: string;
  tint: string;
}

export interface ChoiceOption {
  name: string;
  label: string;
  icon: Icon;
  /** As 0xRRGGBB. */
  swatch: number | null;
}

export interface Control {
  kind: "tool" | "slider" | "toggle" | "button" | "choice";
  name: string;
  label: string;
  key: string;
  hint: string;
  min: number;
  max: number;
  shown: boolean;
  section: string;
  note: string;
  unit: string;
  step: number;
  icon: Icon;
  options: ChoiceOption[];
  shownWithTool: string;
  style: "plain" | "pills" | "hue" | "typed";
  hues: { label: string; degrees: number }[];
  shownWithOption: { choice: string; option: string };
  otherKeys: string[];
  /** As 0xRRGGBB. */
  swatch: number | null;
  place: "card" | "bar" | "openBar" | "drawer";
  isStored: boolean;
  defaultValue: number;
}

export interface Glide {
  from: number;
  to: number;
}

export interface SoundLayer {
  source: "noise" | "grains" | "sine" | "triangle";
  rateHz: Glide;
  filter: "none" | "lowpass" | "bandpass" | "highpass";
  cutoffHz: Glide;
  q: number;
  gain: number;
  delayS: number;
  attackS: number;
  decayS: number;
  pulseHz: number;
  pulseDepth: number;
  gainPower: number;
  pitchOctaves: number;
  paceOctaves: number;
}

export interface SoundRecipe {
  name: string;
  sustained: boolean;
  mostAtOnce: number;
  scatterS: number;
  scatterOctaves: number;
  layers: SoundLayer[];
}

export interface Launch {
  test: boolean;
  demo: boolean;
  forceWebgl2: boolean;
  eyebrow: string;
  title: string[];
  captions: string[];
  cardTitle: string;
  explainer: { title: string; lines: string[] };
  controls: Control[];
  sounds: SoundRecipe[];
  commands: string[];
}
