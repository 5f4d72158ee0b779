import type { Drawable, UniformBuffer } from "../protocol.js";
import { contentsOf, type Moment, picture, PICTURE_SIZE } from "./inputs.js";
import type { Renderer } from "./renderer.js";

export class WebGlRenderer implements Renderer {
  readonly api = "webgl2";
  readonly countsFromBottom = true;
  #program: WebGLProgram | null = null;
  #buffers = new Map<UniformBuffer, WebGLBuffer>();

  static create(onLost: () => void): WebGlRenderer | undefined {
    const canvas = document.createElement("canvas");
    canvas.addEventListener("webglcontextlost", onLost);
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    return gl ? new WebGlRenderer(canvas, gl) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
  ) {
    // On unit 0, where every sampler starts.
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, PICTURE_SIZE, PICTURE_SIZE, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  use(drawable: Drawable): void {
    const { gl } = this;
    const program = this.#link(drawable);
    gl.deleteProgram(this.#program);
    for (const buffer of this.#buffers.values()) {
      gl.deleteBuffer(buffer);
    }
    this.#program = program;
    this.#buffers = new Map();
    gl.useProgram(program);
    for (const description of drawable.buffers) {
      const block = gl.getUniformBlockIndex(program, description.name);
      if (block !== gl.INVALID_INDEX) {
        const buffer = gl.createBuffer();
        gl.uniformBlockBinding(program, block, block);
        gl.bindBufferBase(gl.UNIFORM_BUFFER, block, buffer);
        this.#buffers.set(description, buffer);
      }
    }
  }

  draw(moment: Moment): void {
    const { gl } = this;
    if (!this.#program) {
      return;
    }
    for (const [description, buffer] of this.#buffers) {
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, contentsOf(description, moment), gl.DYNAMIC_DRAW);
    }
    gl.viewport(0, 0, moment.width, moment.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  #link({ vertex, fragment }: Drawable): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    let log = "";
    for (const [kind, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]] as const) {
      const shader = gl.createShader(kind);
      if (shader) {
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        log += gl.getShaderInfoLog(shader) ?? "";
        gl.attachShader(program, shader);
        // It lasts as long as the program.
        gl.deleteShader(shader);
      }
    }
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS) !== true) {
      log += gl.getProgramInfoLog(program) ?? "";
      gl.deleteProgram(program);
      throw new Error(log);
    }
    return program;
  }
}
