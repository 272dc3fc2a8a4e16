// The interface of a toy that fills its window: a card docked along the bottom, which the picture stands on,
// a drawer of settings, and a panel for files. It is all made from the toy's data.
import type { Interface } from "../../page.ts";
import type { Toy } from "../../toy.ts";
import { element, setText } from "../element.ts";
import { Panel } from "../panel.ts";
import { Readouts } from "../readouts.ts";
import { Status } from "../status.ts";
import { applyTheme } from "../theme.ts";
import { Toaster } from "../toaster.ts";
import { explainerPanel, heading } from "../wording.ts";
import { DockControls } from "./dock-controls.ts";
import { DockLayout } from "./dock-layout.ts";
import { FilesPanel } from "./files-panel.ts";
import { StoredSettings } from "./stored-settings.ts";
import { Warnings } from "./warnings.ts";

export class DockOverlay implements Interface {
  private readonly toy: Toy;
  private readonly rendererName: () => string;
  /** An empty box over all that the card leaves of the window. The picture is framed in it. */
  private readonly clearing = element("div", "clearing");
  private readonly hint = element("p", "hint");
  private readonly toaster = new Toaster();
  private readonly warnings = new Warnings();
  private readonly files: FilesPanel;
  private readonly card: Panel;
  private readonly drawer: Panel;
  private readonly status: Status;
  private readonly readouts: Readouts;
  private readonly layout: DockLayout;
  private readonly stored: StoredSettings;
  private controls: DockControls | undefined;
  private shownState = "";

  constructor(toy: Toy, rendererName: () => string) {
    this.toy = toy;
    this.rendererName = rendererName;
    this.stored = new StoredSettings(toy);
    this.status = new Status(toy);
    this.readouts = new Readouts(() => toy.readouts());
    this.card = new Panel("card", toy.launch.cardTitle, () => this.layout.toggle(this.card));
    this.card.onSwipe((isUpward) => {
      if (isUpward !== this.card.isOpen) this.layout.toggle(this.card);
    });
    this.drawer = new Panel("drawer", "Settings", () => this.layout.toggle(this.drawer));
    this.files = new FilesPanel(toy, {
      warnings: this.warnings,
      announce: (text) => this.toaster.update(performance.now(), [{ text, isBadge: false }]),
      onHandle: () => this.layout.toggle(this.files.panel),
    });
    const explainer: Panel = explainerPanel(toy.launch, () => this.layout.toggle(explainer));

    const sidePanels = [this.drawer, this.files.panel, explainer];
    const root = element(
      "div",
      "overlay",
      heading(toy.launch),
      element("footer", "footer", this.hint, this.readouts.node),
      this.card.node,
      element("div", "side", this.status.node, ...sidePanels.map(({ node }) => node)),
      this.clearing,
      this.toaster.node,
      this.warnings.node,
    );
    this.layout = new DockLayout(root, this.card, sidePanels);
    document.body.append(root);
    for (const type of ["click", "input"]) root.addEventListener(type, () => this.followInput());
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Node && !root.contains(target)) this.giveWayToPicture();
    });
    this.refresh();
    this.files.openFirstWorld();
  }

  update(timeMs: number): void {
    this.refresh();
    const toasts = this.toy.takeToasts();
    for (const { text, isWarning } of toasts) if (isWarning) this.warnings.show(text);
    this.toaster.update(
      timeMs,
      toasts.filter(({ isWarning }) => !isWarning),
    );
    this.files.update(timeMs);
    this.readouts.update(timeMs);
  }

  refresh(): void {
    if (this.showChanges()) this.stored.save();
  }

  /** It stores even if no control moved, as after Reset to Defaults under a world's own settings. */
  private followInput(): void {
    this.showChanges();
    this.stored.save();
  }

  /** Returns whether there were any. */
  private showChanges(): boolean {
    const values = this.toy.controlValues();
    const disabled = this.toy.disabledButtons();
    const state = [innerWidth, innerHeight, this.rendererName(), disabled, values.numbers].join();
    if (this.controls?.list !== this.toy.controls()) {
      this.controls = new DockControls(this.toy, this.card.body, this.drawer.body);
    } else if (state === this.shownState) {
      return false;
    }
    this.shownState = state;

    applyTheme(this.toy.theme());
    this.layout.fitWindow();
    this.status.show(this.rendererName(), values);
    this.controls.show(values, disabled);
    this.files.show(disabled);
    setText(this.hint, values.tool?.hint ?? "");
    const { top, bottom } = this.clearing.getBoundingClientRect();
    this.toy.setInsets(0, top, 0, innerHeight - bottom);
    return true;
  }

  /** A finger that drags leaves the focus where it was, and a text box would go on taking every key. */
  private giveWayToPicture(): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.layout.foldCard();
  }
}
