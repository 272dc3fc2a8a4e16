// Shows toasts and badges one at a time, in order.
import type { Toast } from "../toy.ts";
import { element, withAttributes } from "./element.ts";
import { drawIcon, icons } from "./icons.ts";

const toastMs = 3000;
const badgeMs = 6000;
/** A toast that others are waiting behind gives way sooner. */
const hurriedMs = 1600;
/** As long as the transition in style/toast.css. */
const fadeMs = 250;
const mostWaiting = 6;

function draw({ text, isBadge }: Toast): HTMLElement {
  if (!isBadge) return element("p", "toast", drawIcon(icons.spark), text);
  return element("p", "badge", drawIcon(icons.rosette), text);
}

export class Toaster {
  readonly node = withAttributes(element("div", "toasts"), { "aria-live": "polite" });
  private waiting: Toast[] = [];
  private showing: { toast: HTMLElement; sinceMs: number; showMs: number; leftMs?: number } | undefined;

  /** Call this once a frame, with the toy's new toasts. */
  update(timeMs: number, toasts: Toast[]): void {
    if (toasts.length > 0) this.waiting = [...this.waiting, ...toasts].slice(-mostWaiting);
    const { showing } = this;
    if (!showing) {
      this.showNext(timeMs);
    } else if (showing.leftMs !== undefined) {
      if (timeMs - showing.leftMs >= fadeMs) this.showNext(timeMs);
    } else if (timeMs - showing.sinceMs >= (this.waiting.length > 0 ? hurriedMs : showing.showMs)) {
      showing.toast.classList.add("leaving");
      showing.leftMs = timeMs;
    }
  }

  private showNext(timeMs: number): void {
    this.showing?.toast.remove();
    this.showing = undefined;
    const next = this.waiting.shift();
    if (!next) return;
    this.showing = { toast: draw(next), sinceMs: timeMs, showMs: next.isBadge ? badgeMs : toastMs };
    this.node.append(this.showing.toast);
  }
}
