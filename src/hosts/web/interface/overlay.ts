// The interface over the picture, all made from the toy's data. It tells the toy how much room is left.
import type { ControlValues } from "../control-values.ts";
import type { Interface } from "../page.ts";
import type { Toy } from "../toy.ts";
import { fillCard, isLongCard } from "./card.ts";
import { element, setText } from "./element.ts";
import { Layout } from "./layout.ts";
import { Panel } from "./panel.ts";
import { Readouts } from "./readouts.ts";
import { Status } from "./status.ts";
import { applyTheme } from "./theme.ts";
import { Toaster } from "./toaster.ts";
import { explainerPanel, heading } from "./wording.ts";

export class Overlay implements Interface {
  private readonly toy: Toy;
  private readonly rendererName: () => string;
  /** An empty box that the style sheet keeps clear of everything else. The subject is framed in it. */
  private readonly clearing = element("div", "clearing");
  private readonly hint = element("p", "hint");
  private readonly toaster = new Toaster();
  private readonly status: Status;
  private readonly readouts: Readouts;
  private readonly layout: Layout;
  private readonly showCard: (values: ControlValues) => void;
  private shownState = "";

  /** Adds the interface to the page. */
  constructor(toy: Toy, rendererName: () => string) {
    this.toy = toy;
    this.rendererName = rendererName;
    this.status = new Status(toy);
    this.readouts = new Readouts(() => toy.readouts());

    const card = new Panel("card", toy.launch.cardTitle || "Controls", () => {
      this.layout.toggleCard();
      this.reportClearing();
    });
    const explainer = explainerPanel(toy.launch, () => {
      this.layout.toggleExplainer();
      this.reportClearing();
    });
    card.onSwipe((isUpward) => {
      this.layout.swipeCard(isUpward);
      this.reportClearing();
    });
    this.showCard = fillCard(card.body, toy);

    const root = element(
      "div",
      "overlay",
      heading(toy.launch),
      element("div", "side", this.status.node, card.node, explainer.node),
      element("footer", "footer", this.hint, this.readouts.node),
      this.clearing,
      this.toaster.node,
    );
    root.classList.toggle("long-card", isLongCard(toy.launch.controls));
    this.layout = new Layout(root, card, explainer);
    document.body.append(root);
    // These bubble here after a widget has worked the toy, so the widget shows the result at once.
    for (const type of ["click", "input"]) root.addEventListener(type, () => this.refresh());
    this.refresh();
  }

  update(timeMs: number): void {
    this.refresh();
    this.toaster.update(timeMs, this.toy.takeToasts());
    if (!document.body.classList.contains("bare")) this.readouts.update(timeMs);
  }

  refresh(): void {
    const values = this.toy.controlValues();
    const state = [innerWidth, innerHeight, this.rendererName(), ...values.numbers].join();
    if (state === this.shownState) return;
    this.shownState = state;

    document.body.classList.toggle("bare", values.isOn("cinema"));
    applyTheme(this.toy.theme());
    this.layout.fitWindow();
    this.status.show(this.rendererName(), values);
    this.showCard(values);
    setText(this.hint, values.tool?.hint ?? "");
    this.reportClearing();
  }

  private reportClearing(): void {
    const { left, top, right, bottom } = this.clearing.getBoundingClientRect();
    this.toy.setInsets(left, top, innerWidth - right, innerHeight - bottom);
  }
}
