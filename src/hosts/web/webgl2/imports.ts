// The OpenGL ES 3 functions that engine/gpu/gl calls (hosts/wasm/gl_imports.txt), supplied from WebGL2.
// Only the uses made there are supported.
import type { Heap } from "../heap.ts";

export interface GlImports {
  functions: WebAssembly.ModuleImports;
  /** Directs the functions to a context. Names given out for an earlier one then mean nothing. */
  use(context: WebGL2RenderingContext): void;
}

/** These take only numbers, and mean the same in both APIs. */
const directCalls = [
  "activeTexture",
  "blendFuncSeparate",
  "blitFramebuffer",
  "cullFace",
  "depthFunc",
  "depthMask",
  "disable",
  "disableVertexAttribArray",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "enable",
  "enableVertexAttribArray",
  "frontFace",
  "pixelStorei",
  "polygonOffset",
  "renderbufferStorageMultisample",
  "texParameteri",
  "texStorage2D",
  "texStorage3D",
  "vertexAttribDivisor",
  "vertexAttribIPointer",
  "vertexAttribPointer",
  "viewport",
];

/** These are the same once the arguments at the given positions are turned from names into objects. */
const callsWithNames: Record<string, number[]> = {
  attachShader: [0, 1],
  bindBuffer: [1],
  bindBufferRange: [2],
  bindFramebuffer: [1],
  bindRenderbuffer: [1],
  bindSampler: [1],
  bindTexture: [1],
  compileShader: [0],
  framebufferRenderbuffer: [3],
  framebufferTexture2D: [3],
  linkProgram: [0],
  samplerParameteri: [0],
  uniform1i: [0],
  uniformBlockBinding: [0],
  useProgram: [0],
};

const objectKinds = ["Buffer", "Framebuffer", "Renderbuffer", "Sampler", "Texture"];

type Import = (...args: number[]) => unknown;

export function glImports(heap: Heap): GlImports {
  let gl: WebGL2RenderingContext;
  let anisotropy: EXT_texture_filter_anisotropic | null = null;
  const objects = new Map<number, object | null>();
  let lastName = 0;

  function invoke(method: string, args: unknown[]): object | null {
    return Reflect.apply(Reflect.get(gl, method), gl, args);
  }

  function nameOf(object: object | null): number {
    objects.set(++lastName, object);
    return lastName;
  }

  // Null for name 0, and for what a lost context failed to create.
  const objectOf = (name: number) => (objects.get(name) ?? null) as object;

  function remove(kind: string, name: number): void {
    invoke(`delete${kind}`, [objectOf(name)]);
    objects.delete(name);
  }

  function writeLog(log: string | null, capacity: number, address: number): void {
    new TextEncoder().encodeInto(log ?? "", heap.bytes(address, capacity).fill(0).subarray(0, -1));
  }

  /** WebGL wants texels in an array of their own type. It takes only as many as it needs. */
  function texels(type: number, address: number): [ArrayBufferView, number] {
    const { buffer } = heap.memory;
    if (type === gl.FLOAT) return [new Float32Array(buffer, address), 0];
    return [type === gl.HALF_FLOAT ? new Uint16Array(buffer, address) : new Uint8Array(buffer, address), 0];
  }

  const calls: Record<string, Import> = {
    bufferData: (target, size, _zeros, usage) => gl.bufferData(target, size, usage),
    bufferSubData: (target, offset, size, data) => gl.bufferSubData(target, offset, heap.bytes(data, size)),
    checkFramebufferStatus: (target) => {
      const status = gl.checkFramebufferStatus(target);
      return gl.isContextLost() ? gl.FRAMEBUFFER_COMPLETE : status;
    },
    clearBufferfv: (buffer, index, value) => gl.clearBufferfv(buffer, index, heap.floats(value, 4)),
    createProgram: () => nameOf(gl.createProgram()),
    createShader: (stage) => nameOf(gl.createShader(stage)),
    deleteProgram: (name) => remove("Program", name),
    deleteShader: (name) => remove("Shader", name),
    getProgramInfoLog: (name, capacity, _size, text) =>
      writeLog(gl.getProgramInfoLog(objectOf(name)), capacity, text),
    getProgramiv: (name, parameter, result) => {
      heap.words(result, 1)[0] = Number(
        gl.isContextLost() || gl.getProgramParameter(objectOf(name), parameter),
      );
    },
    getShaderInfoLog: (name, capacity, _size, text) =>
      writeLog(gl.getShaderInfoLog(objectOf(name)), capacity, text),
    getUniformBlockIndex: (program, name) => gl.getUniformBlockIndex(objectOf(program), heap.text(name)),
    getUniformLocation: (program, name) => nameOf(gl.getUniformLocation(objectOf(program), heap.text(name))),
    invalidateFramebuffer: (target, count, list) =>
      gl.invalidateFramebuffer(target, [...heap.words(list, count)]),
    samplerParameterf: (name, parameter, value) => {
      if (!anisotropy) return;
      const limit = gl.getParameter(anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
      gl.samplerParameterf(objectOf(name), parameter, Math.min(value, limit));
    },
    shaderSource: (name, _count, text, size) =>
      gl.shaderSource(objectOf(name), heap.text(heap.word(text), heap.word(size))),
    texSubImage2D: (target, level, x, y, width, height, format, type, data) =>
      gl.texSubImage2D(target, level, x, y, width, height, format, type, ...texels(type, data)),
    texSubImage3D: (target, level, x, y, z, width, height, depth, format, type, data) =>
      gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, ...texels(type, data)),
  };

  for (const method of directCalls) calls[method] = (...args) => invoke(method, args);
  for (const [method, positions] of Object.entries(callsWithNames)) {
    calls[method] = (...args) => {
      const resolved = args.map((argument, index) =>
        positions.includes(index) ? objectOf(argument) : argument,
      );
      invoke(method, resolved);
    };
  }
  for (const kind of objectKinds) {
    calls[`gen${kind}s`] = (count, address) => {
      const names = heap.words(address, count);
      for (const index of names.keys()) names[index] = nameOf(invoke(`create${kind}`, []));
    };
    calls[`delete${kind}s`] = (count, address) => {
      for (const name of heap.words(address, count)) remove(kind, name);
    };
  }

  /** An exception must not unwind through wasm just because the context went away in mid-frame. */
  function guarded(call: Import): Import {
    return (...args) => {
      try {
        return call(...args);
      } catch (error) {
        if (gl.isContextLost()) return 0;
        throw error;
      }
    };
  }

  const cName = (method: string) => `gl${method.charAt(0).toUpperCase()}${method.slice(1)}`;
  return {
    functions: Object.fromEntries(
      Object.entries(calls).map(([method, call]) => [cName(method), guarded(call)]),
    ),
    use(context) {
      gl = context;
      anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
      objects.clear();
    },
  };
}
