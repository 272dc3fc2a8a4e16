// Picks the arrangement and the scale that suit the window, and decides which panels are open.
// style/layouts.css draws each arrangement.
import type { Panel } from "../panel.ts";

/** `wide` shows the whole card. In the others it folds to a strip, and opens over the picture. */
type Arrangement = "wide" | "short" | "sheet";

/** In a larger window than this, the interface grows to match. */
const largestUnscaled = { width: 1760, height: 990 };

function arrangementFor(width: number, height: number): Arrangement {
  if (height < 560) return width >= 560 ? "short" : "sheet";
  return width >= 1000 ? "wide" : "sheet";
}

export class DockLayout {
  private readonly root: HTMLElement;
  private readonly card: Panel;
  private readonly sidePanels: Panel[];
  private arrangement: Arrangement | undefined;

  constructor(root: HTMLElement, card: Panel, sidePanels: Panel[]) {
    this.root = root;
    this.card = card;
    this.sidePanels = sidePanels;
  }

  fitWindow(): void {
    const scale = Math.min(innerWidth / largestUnscaled.width, innerHeight / largestUnscaled.height);
    this.root.style.setProperty("--scale", `${Math.max(scale, 1)}`);
    const arrangement = arrangementFor(innerWidth, innerHeight);
    if (arrangement === this.arrangement) return;
    const wasWide = this.arrangement === "wide";
    this.arrangement = arrangement;
    this.root.dataset.layout = arrangement;
    // A phone's keyboard can change the arrangement, and must not fold away the box that called it up.
    if (wasWide || arrangement === "wide") this.openOnly(undefined);
  }

  toggle(panel: Panel): void {
    this.openOnly(panel.isOpen ? undefined : panel);
  }

  foldCard(): void {
    this.card.isOpen = this.arrangement === "wide";
  }

  private openOnly(wanted: Panel | undefined): void {
    for (const panel of this.sidePanels) panel.isOpen = panel === wanted;
    this.card.isOpen = this.card === wanted || this.arrangement === "wide";
  }
}
