// A panel that folds up under its title: the card, and the explainer.
import { button, element, withAttributes } from "./element.ts";
import { drawIcon, icons } from "./icons.ts";

/** Far enough that the browser will not also take it for a click. */
const swipePx = 24;

export class Panel {
  readonly node: HTMLElement;
  readonly body: HTMLElement;
  private readonly handle: HTMLButtonElement;

  /** `name` is its class. `onHandle` decides what a press on its title does. */
  constructor(name: string, title: string, onHandle: () => void) {
    this.body = withAttributes(element("div", "body"), { id: `${name}-body` });
    this.handle = button("handle", onHandle, title, drawIcon(icons.chevron, "chevron"));
    this.handle.setAttribute("aria-controls", this.body.id);
    this.node = element("section", `panel ${name}`, element("h2", "", this.handle), this.body);
    this.node.setAttribute("aria-label", title);
    this.isOpen = false;
  }

  /** Reports a finger that has swept up or down from the title. */
  onSwipe(report: (isUpward: boolean) => void): void {
    let startY = 0;
    this.handle.addEventListener("pointerdown", (event) => {
      startY = event.clientY;
    });
    this.handle.addEventListener("pointerup", ({ clientY, pointerType }) => {
      if (pointerType === "touch" && Math.abs(clientY - startY) > swipePx) report(clientY < startY);
    });
  }

  get isOpen(): boolean {
    return this.node.classList.contains("open");
  }

  set isOpen(open: boolean) {
    this.node.classList.toggle("open", open);
    this.handle.setAttribute("aria-expanded", String(open));
  }

  get mustScroll(): boolean {
    return this.body.scrollHeight > this.body.clientHeight + 1;
  }
}
