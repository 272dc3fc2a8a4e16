// The values of a toy's controls at one moment.
import type { Control } from "./description.ts";

export class ControlValues {
  private readonly controls: Control[];
  /** In the order of the controls. */
  readonly numbers: number[];

  constructor(controls: Control[], numbers: number[]) {
    this.controls = controls;
    this.numbers = numbers;
  }

  of(control: Control): number {
    return this.numbers[this.controls.indexOf(control)] ?? 0;
  }

  /** Undefined if the toy has no such slider or switch. */
  setting(name: string): number | undefined {
    const control = this.controls.find((each) => each.name === name && each.kind !== "tool");
    return control && this.of(control);
  }

  isOn(name: string): boolean {
    return this.setting(name) === 1;
  }

  /** The name of a choice's option. Undefined if the toy has no such choice. */
  chosen(name: string): string | undefined {
    const choice = this.controls.find((each) => each.name === name && each.kind === "choice");
    return choice?.options[this.of(choice)]?.name;
  }

  get tool(): Control | undefined {
    return this.controls.find((control) => control.kind === "tool" && this.of(control) === 1);
  }
}
