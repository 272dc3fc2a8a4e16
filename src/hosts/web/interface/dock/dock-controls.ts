// Fills the palette, the bar and the drawer from the toy's list of controls, in their order.
import type { ControlValues } from "../../control-values.ts";
import type { Control } from "../../description.ts";
import type { Toy } from "../../toy.ts";
import { isOnCard, runsOf, startsSection } from "../card.ts";
import { element, withAttributes } from "../element.ts";
import { drawIcon, icons } from "../icons.ts";
import { group, type Widget } from "../widgets.ts";
import { dockWidgetFor } from "./dock-widgets.ts";

/** The drawer starts with this many of its sections unfolded. */
const unfoldedSections = 2;

function titleOf(section: Control[]): string {
  return section[0]?.section ?? "";
}

export class DockControls {
  readonly list: Control[];
  private readonly toy: Toy;
  private readonly palette: HTMLElement;
  private readonly widgets = new Map<Control, Widget>();
  private shownTool: Control | undefined;

  /** Replaces whatever the two bodies hold. */
  constructor(toy: Toy, cardBody: HTMLElement, drawerBody: HTMLElement) {
    this.toy = toy;
    this.list = toy.controls();
    const shelves = this.sectionsIn("card").map((section) => this.shelf(section));
    const clusters = this.sectionsIn("bar", "openBar").map((section) =>
      group("cluster", titleOf(section), ...this.place(section)),
    );
    this.palette = element("div", "palette", ...shelves);
    // Folded, the palette scrolls sideways, which a mouse's wheel cannot do by itself.
    this.palette.addEventListener("wheel", ({ deltaY }) => this.palette.scrollBy(deltaY, 0), {
      passive: true,
    });
    new ResizeObserver(() => this.scrollToTool()).observe(this.palette);
    cardBody.replaceChildren(this.palette, element("div", "bar", ...clusters));
    drawerBody.replaceChildren(
      ...this.sectionsIn("drawer").map((section, index) => this.fold(section, index)),
    );
  }

  show(values: ControlValues, disabledButtons: string[]): void {
    for (const [control, widget] of this.widgets) {
      widget.node.hidden = !isOnCard(control, values);
      widget.show(values);
      if (control.kind !== "button") continue;
      // Unlike `disabled`, this leaves the focus on a button that has just run out of things to do.
      widget.node.setAttribute("aria-disabled", String(disabledButtons.includes(control.name)));
    }
    if (values.tool === this.shownTool) return;
    this.shownTool = values.tool;
    this.scrollToTool();
  }

  /** `scrollIntoView` would also scroll a page that embeds this one. */
  private scrollToTool(): void {
    const node = this.shownTool && this.widgets.get(this.shownTool)?.node;
    if (!node || !this.palette.contains(node)) return;
    const [tile, strip] = [node.getBoundingClientRect(), this.palette.getBoundingClientRect()];
    if (tile.left < strip.left || tile.right > strip.right) {
      this.palette.scrollBy((tile.left + tile.right - strip.left - strip.right) / 2, 0);
    }
  }

  private sectionsIn(...places: Control["place"][]): Control[][] {
    const placed = this.list.filter(({ shown, place }) => shown && places.includes(place));
    return runsOf(placed, startsSection);
  }

  private place(controls: Control[]): HTMLElement[] {
    return controls.map((control) => {
      const widget = dockWidgetFor(this.toy, control);
      widget.node.classList.toggle("when-open", control.place === "openBar");
      this.widgets.set(control, widget);
      return widget.node;
    });
  }

  private shelf(section: Control[]): HTMLElement {
    const caption = withAttributes(element("p", "caption", titleOf(section)), { "aria-hidden": "true" });
    return group("shelf", titleOf(section), caption, element("div", "shelf-tools", ...this.place(section)));
  }

  /** A section of nothing but buttons does not fold. */
  private fold(section: Control[], index: number): HTMLElement {
    if (section.every(({ kind }) => kind === "button"))
      return element("div", "buttons", ...this.place(section));
    const summary = element("summary", "", titleOf(section), drawIcon(icons.chevron, "chevron"));
    // After a click with the pointer, Space should go on pausing rather than fold this again.
    summary.addEventListener("click", ({ detail }) => {
      if (detail > 0) summary.blur();
    });
    const details = element("details", "", summary, element("div", "settings", ...this.place(section)));
    details.open = index < unfoldedSections;
    return withAttributes(details, { "aria-label": titleOf(section) });
  }
}
