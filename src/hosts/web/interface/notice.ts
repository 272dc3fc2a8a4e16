// The message that takes the toy's place when the browser cannot run it.
import { element } from "./element.ts";

const notices = {
  webAssembly: {
    need: "This toy needs WebAssembly with SIMD.",
    advice:
      "It is a live simulation, and that is what it runs on. Chrome 91, Firefox 113, Safari 16.4 and " +
      "anything newer will do. A lockdown or strict security mode can switch it off.",
  },
  renderer: {
    need: "This toy needs WebGPU or WebGL2.",
    advice:
      "It is drawn live by your graphics chip, and this browser is offering neither. Turn on hardware " +
      "acceleration in its settings and reload, or try a recent Chrome, Edge, Firefox or Safari.",
  },
};

export function showNotice(missing: keyof typeof notices): void {
  const { need, advice } = notices[missing];
  const notice = element(
    "main",
    "notice",
    element("p", "eyebrow", "Pokeable"),
    element("h1", "", `${document.title}.`),
    element("h2", "", need),
    element("p", "advice", advice),
  );
  notice.setAttribute("role", "alert");
  document.body.classList.remove("bare");
  document.body.replaceChildren(notice);
}
