// What went wrong, in words that stay until they are dismissed and can be selected.
import { button, element, withAttributes } from "../element.ts";
import { drawIcon } from "../icons.ts";

const mostShown = 3;
const cross = { outline: "M7 7l10 10 M17 7 7 17", tint: "" };

export class Warnings {
  readonly node = withAttributes(element("div", "warnings"), { role: "alert" });

  show(text: string): void {
    const dismiss = button("dismiss", () => warning.remove(), drawIcon(cross));
    const warning = element("div", "warning", element("p", "", text), dismiss);
    dismiss.setAttribute("aria-label", "Dismiss");
    this.node.append(warning);
    if (this.node.childElementCount > mostShown) this.node.firstElementChild?.remove();
  }

  clear(): void {
    this.node.replaceChildren();
  }
}
