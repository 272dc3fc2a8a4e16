// The dialog through which a world leaves or enters by hand, where a file or the clipboard cannot be used.
import { button, element, withAttributes } from "../element.ts";

function textBox(label: string): HTMLTextAreaElement {
  return withAttributes(element("textarea", ""), { "aria-label": label, rows: "5", spellcheck: "false" });
}

export class HandOver {
  readonly node = element("dialog", "hand-over");

  constructor() {
    // The toy's shortcuts wait, and a press outside closes it.
    this.node.addEventListener("keydown", (event) => event.stopPropagation());
    this.node.addEventListener("pointerdown", ({ target }) => target === this.node && this.node.close());
    this.node.addEventListener("close", () => this.node.open || this.node.replaceChildren());
  }

  offerText(title: string, advice: string, text: string): void {
    const box = Object.assign(textBox("The world as text"), { value: text, readOnly: true });
    const copy = button("chip primary", () => {
      box.select();
      // Unlike `navigator.clipboard`, this works in a sandbox.
      copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    });
    copy.textContent = "Copy";
    this.show(title, advice, box, copy);
    box.select();
    box.scrollTop = 0;
  }

  offerPicture(title: string, advice: string, address: string): void {
    this.show(title, advice, withAttributes(element("img", ""), { src: address, alt: "The world" }));
  }

  askForText(title: string, advice: string, take: (text: string) => void): void {
    const box = textBox("A link, or a world as text");
    const open = () => {
      this.node.close();
      take(box.value);
    };
    this.show(title, advice, box, button("chip primary", open, "Open"));
  }

  private show(title: string, advice: string, content: HTMLElement, ...actions: HTMLElement[]): void {
    const close = button("chip", () => this.node.close(), "Close");
    const buttons = element("div", "buttons", close, ...actions);
    const sheet = element("div", "", element("h2", "", title), element("p", "", advice), content, buttons);
    this.node.replaceChildren(sheet);
    this.node.setAttribute("aria-label", title);
    if (!this.node.open) this.node.showModal();
  }
}
