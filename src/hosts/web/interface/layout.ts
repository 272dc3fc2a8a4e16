// Picks the arrangement that suits the window, and decides which of the two panels has room to be open.
// style/layouts.css draws each arrangement.
import type { Panel } from "./panel.ts";

/** `wide` has the card on the right, `short` is that for a phone on its side, and `sheet` has it below. */
type Arrangement = "wide" | "short" | "sheet";

function arrangementFor(width: number, height: number): Arrangement {
  if (height < 560) return width >= 560 ? "short" : "sheet";
  return width >= 900 || (width >= 720 && width >= height) ? "wide" : "sheet";
}

export class Layout {
  private readonly root: HTMLElement;
  private readonly card: Panel;
  private readonly explainer: Panel;
  private arrangement: Arrangement | undefined;
  /** The card was folded to make room for the explainer, and opens again after it. */
  private cardGaveWay = false;

  constructor(root: HTMLElement, card: Panel, explainer: Panel) {
    this.root = root;
    this.card = card;
    this.explainer = explainer;
  }

  fitWindow(): void {
    const arrangement = arrangementFor(innerWidth, innerHeight);
    if (arrangement === this.arrangement) return;
    this.arrangement = arrangement;
    this.root.dataset.layout = arrangement;
    this.cardGaveWay = false;
    this.open(arrangement === "wide", false);
  }

  toggleCard(): void {
    this.cardGaveWay = false;
    this.open(!this.card.isOpen, this.explainer.isOpen);
    if (this.isCrowded()) this.open(true, false);
  }

  swipeCard(isUpward: boolean): void {
    if (this.arrangement === "sheet" && isUpward !== this.card.isOpen) this.toggleCard();
  }

  toggleExplainer(): void {
    this.open(this.card.isOpen || this.cardGaveWay, !this.explainer.isOpen);
    this.cardGaveWay = this.isCrowded();
    if (this.cardGaveWay) this.open(false, true);
  }

  private isCrowded(): boolean {
    return this.card.isOpen && this.explainer.isOpen && (this.arrangement !== "wide" || this.card.mustScroll);
  }

  private open(card: boolean, explainer: boolean): void {
    this.card.isOpen = card;
    this.explainer.isOpen = explainer;
    this.root.classList.toggle("card-open", card);
    this.root.classList.toggle("explainer-open", explainer);
  }
}
