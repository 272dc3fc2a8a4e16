// Shows toasts one at a time, in order.
import { element, withAttributes } from "./element.ts";
import { drawIcon, icons } from "./icons.ts";

const showMs = 3000;
/** A toast that others are waiting behind gives way sooner. */
const hurriedMs = 1600;
/** As long as the transition in style/toast.css. */
const fadeMs = 250;
const mostWaiting = 6;

export class Toaster {
  readonly node = withAttributes(element("div", "toasts"), { "aria-live": "polite" });
  private waiting: string[] = [];
  private showing: { toast: HTMLElement; sinceMs: number; leftMs?: number } | undefined;

  /** Call this once a frame, with the toy's new toasts. */
  update(timeMs: number, texts: string[]): void {
    if (texts.length > 0) this.waiting = [...this.waiting, ...texts].slice(-mostWaiting);
    const { showing } = this;
    if (!showing) {
      this.showNext(timeMs);
    } else if (showing.leftMs !== undefined) {
      if (timeMs - showing.leftMs >= fadeMs) this.showNext(timeMs);
    } else if (timeMs - showing.sinceMs >= (this.waiting.length > 0 ? hurriedMs : showMs)) {
      showing.toast.classList.add("leaving");
      showing.leftMs = timeMs;
    }
  }

  private showNext(timeMs: number): void {
    this.showing?.toast.remove();
    this.showing = undefined;
    const text = this.waiting.shift();
    if (text === undefined) return;
    this.showing = { toast: element("p", "toast", drawIcon(icons.spark), text), sinceMs: timeMs };
    this.node.append(this.showing.toast);
  }
}
