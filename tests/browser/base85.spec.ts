import { decodeBase85, encodeBase85 } from "../../src/hosts/web/base85.ts";
import { expect, test } from "./harness.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "it does not depend on the renderer");

test("base 85 gives back bytes of any length, and never writes a <", () => {
  const varied = Uint8Array.from({ length: 1000 }, (_, index) => (index * index + 7 * index) % 251);
  for (const source of [varied, new Uint8Array(1000), new Uint8Array(1000).fill(255)]) {
    for (const length of [0, 1, 2, 3, 4, 5, 997, 998, 999, 1000]) {
      const bytes = source.slice(0, length);
      const text = encodeBase85(bytes);
      expect(text).toMatch(/^[(-;=-}]*$/);
      expect(text).toHaveLength(Math.ceil(1.25 * length));
      expect([...decodeBase85(text)]).toEqual([...bytes]);
    }
  }
});
