// How tests and tools use Mesa.
import { join } from "node:path";
import { projectRoot } from "./toy-page.ts";

/** The environment in which it draws in software, and keeps its compiled shaders with the build. */
export const softwareMesa = {
  LIBGL_ALWAYS_SOFTWARE: "1",
  MESA_SHADER_CACHE_DIR: join(projectRoot, "build/mesa-shaders"),
};
