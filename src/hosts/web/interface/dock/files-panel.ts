// The panel that saves, opens and shares worlds and adds plugins, and the other ways in: a drop, a paste, a link.
import { Autosave } from "../../files/autosave.ts";
import { Opener } from "../../files/opener.ts";
import { Sharer } from "../../files/sharer.ts";
import { hasStorage } from "../../files/storage.ts";
import type { Toy } from "../../toy.ts";
import { button, element, withAttributes } from "../element.ts";
import { Panel } from "../panel.ts";
import { HandOver } from "./hand-over.ts";
import type { Warnings } from "./warnings.ts";

const worldTypes = ".sand,.txt,.rhai,.png,.jpg,.jpeg";
const pluginTypes = ".rhai,.txt";

interface Surroundings {
  warnings: Warnings;
  announce(text: string): void;
  onHandle(): void;
}

const chip = (label: string, onPress: () => void) => button("chip", onPress, label);

export class FilesPanel {
  readonly panel: Panel;
  private readonly toy: Toy;
  private readonly warnings: Warnings;
  private readonly handOver = new HandOver();
  private readonly picker = withAttributes(element("input", ""), { type: "file", multiple: "", hidden: "" });
  private readonly opener: Opener;
  private readonly sharer: Sharer;
  private readonly removeButton: HTMLElement;
  private autosave: Autosave | undefined;

  constructor(toy: Toy, { warnings, announce, onHandle }: Surroundings) {
    this.toy = toy;
    this.warnings = warnings;
    this.opener = new Opener(toy, warnings);
    this.sharer = new Sharer(toy, this.handOver, announce);
    this.panel = new Panel("files", "Save & share", onHandle);
    this.removeButton = chip("Remove plugins", () => toy.press("removePlugins"));
    const keeping = hasStorage() ? "This browser keeps your world." : "Nothing is kept here unless you save.";
    this.panel.body.append(
      element(
        "div",
        "buttons",
        chip("Save world", () => this.sharer.saveWorld()),
        chip("Open…", () => this.pick(worldTypes)),
        chip("Copy link", () => void this.sharer.copyLink()),
        chip("Paste…", () => this.askForText()),
        chip("Export PNG", () => void this.sharer.exportPicture()),
        chip("Add plugin…", () => this.pick(pluginTypes)),
        this.removeButton,
      ),
      element("p", "", `Or drop in a world, a picture or a Rhai script. ${keeping}`),
    );
    this.picker.addEventListener("change", () => {
      this.opener.openFiles([...(this.picker.files ?? [])]);
      // Or else picking the same file again, after editing it, would be no change.
      this.picker.value = "";
    });
    document.body.append(this.picker, this.handOver.node);
    this.takeDrops();
    this.takePastesAndKeys();
  }

  /** Brings back the last world, and then opens the one in the address, so that undo returns to the first. */
  openFirstWorld(): void {
    if (hasStorage()) this.autosave = new Autosave(this.toy, this.warnings);
    this.openLink();
    addEventListener("hashchange", () => this.openLink());
  }

  /** Call this once a frame. */
  update(timeMs: number): void {
    this.autosave?.update(timeMs);
  }

  show(disabledButtons: string[]): void {
    this.removeButton.hidden = disabledButtons.includes("removePlugins");
  }

  private openLink(): void {
    if (location.hash === "") return;
    const open = () => void this.opener.openText(location.hash);
    if (this.autosave) this.autosave.lend(open);
    else open();
  }

  private pick(types: string): void {
    // A phone's picker greys out the extensions that it does not know.
    this.picker.accept = matchMedia("(pointer: coarse)").matches ? "" : types;
    this.picker.click();
  }

  private askForText(): void {
    this.handOver.askForText("Paste a world", "Paste a link, or a world that was copied as text.", (text) => {
      if (!this.opener.openText(text)) this.warnings.show("That text is not a Falling Sand world.");
    });
  }

  private takeDrops(): void {
    const showTarget = (isShown: boolean) => document.body.classList.toggle("dropping", isShown);
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      showTarget(true);
    });
    addEventListener("dragleave", () => showTarget(false));
    addEventListener("drop", (event) => {
      showTarget(false);
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.opener.openFiles([...event.dataTransfer.files]);
    });
  }

  private takePastesAndKeys(): void {
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target instanceof HTMLElement && target.matches("input, textarea"))) return;
      this.opener.openFiles([...clipboardData.files]);
      this.opener.openText(clipboardData.getData("text"));
    });
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
      if (event.key !== "s" && event.key !== "o") return;
      event.preventDefault();
      if (event.repeat) return;
      if (event.key === "s") this.sharer.saveWorld();
      else this.pick(worldTypes);
    });
  }
}
