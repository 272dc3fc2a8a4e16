import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { projectRoot } from "../../tools/toy-page.ts";
import { Picture } from "../browser/harness.ts";
import { expectScene } from "../browser/pictures.ts";
import { expect, test, toys } from "./harness.ts";

const pages = ["index", ...toys].map((name) => `${name}.html`).sort();

test("the .deb, unpacked outside the checkout, runs each toy, and the zip has the pages", async ({
  shell,
  desktop,
}) => {
  const build = join(projectRoot, "build/native");
  const built = shell.run(`rm -rf '${build}/packages'; cmake --build '${build}' --target packages`);
  expect(built.status, built.stdout + built.stderr).toBe(0);
  shell.output(`dpkg-deb --extract '${build}'/packages/*.deb root`);
  shell.output(`mkdir zip; cd zip; cmake -E tar xf '${build}'/packages/*.zip`);
  expect(readdirSync(shell.path("zip"))).toEqual(pages);
  expect(readdirSync(shell.path("root/usr/share/pokeable/pages"))).toEqual(pages);
  expect(shell.output(`dpkg-deb --field '${build}'/packages/*.deb Depends`)).toMatch(/libgles2.*libsdl2/);
  expect(readFileSync(shell.path("root/usr/share/applications/pokeable.desktop"), "utf8")).toContain(
    "Icon=pokeable\n",
  );
  expect(readdirSync(shell.path("root/usr/share/icons/hicolor/scalable/apps"))).toEqual(["pokeable.svg"]);

  const program = shell.path("root/usr/bin/pokeable");
  expect(readFileSync(program).includes(projectRoot), "it knows no path of the checkout").toBe(false);
  for (const toy of toys) {
    const window = await desktop.open([toy, "--quality", "low", "--size", "360x360"], { program });
    expect((await window.state()).toy).toBe(toy);
    expectScene(new Picture(await window.picture()));
    expect(await window.quit()).toBe(0);
  }
});

test("the gallery shows and links each toy, makes no request, and fits a phone", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(join(projectRoot, "dist/index.html")).href;
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(address);
  expect(requests).toEqual([address]);
  const links = await page
    .getByRole("link")
    .evaluateAll((all) =>
      all.map((link) => [link.getAttribute("href"), (link.querySelector("img")?.naturalWidth ?? 0) > 0]),
    );
  expect(links).toEqual(toys.map((toy) => [`${toy}.html`, true]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
