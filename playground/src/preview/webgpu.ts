import type { Drawable, UniformBuffer } from "../protocol.js";
import { contentsOf, type Moment, picture, PICTURE_SIZE } from "./inputs.js";
import type { Renderer } from "./renderer.js";
import { type Surface, surfaceFor } from "./webgpu_surfaces.js";

interface Program {
  pipeline: GPURenderPipeline;
  groups: GPUBindGroup[];
  buffers: Map<UniformBuffer, GPUBuffer>;
}

export class WebGpuRenderer implements Renderer {
  readonly api = "webgpu";
  readonly countsFromBottom = false;
  readonly #picture: GPUTextureView;
  readonly #sampler: GPUSampler;
  #program: Program | undefined;

  static async create(onLost: () => void): Promise<WebGpuRenderer | undefined> {
    const adapter = "gpu" in navigator ? await navigator.gpu.requestAdapter() : null;
    if (!adapter) {
      return undefined;
    }
    const device = await adapter.requestDevice();
    const canvas = document.createElement("canvas");
    const surface = surfaceFor(canvas, adapter, device);
    void device.lost.then(onLost);
    return surface ? new WebGpuRenderer(canvas, surface, device) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly surface: Surface,
    private readonly device: GPUDevice,
  ) {
    const size = [PICTURE_SIZE, PICTURE_SIZE];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const texture = device.createTexture({ size, usage, format: "rgba8unorm" });
    device.queue.writeTexture({ texture }, picture(), { bytesPerRow: PICTURE_SIZE * 4 }, size);
    this.#picture = texture.createView();
    this.#sampler = device.createSampler({
      minFilter: "linear",
      magFilter: "linear",
      addressModeU: "repeat",
      addressModeV: "repeat",
    });
  }

  async use(drawable: Drawable): Promise<void> {
    const { device } = this;
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffers = new Map(drawable.buffers.map((each) => [each, device.createBuffer({ size: each.size, usage })]));
    const entries = [
      ...Array.from(buffers, ([at, buffer]) => ({ at, kind: { buffer: {} }, resource: { buffer } })),
      ...drawable.textures.map((at) => ({ at, kind: { texture: {} }, resource: this.#picture })),
      ...drawable.samplers.map((at) => ({ at, kind: { sampler: {} }, resource: this.#sampler })),
    ];
    const groupCount = Math.max(0, ...entries.map(({ at }) => at.group + 1));
    if (groupCount > device.limits.maxBindGroups) {
      throw new Error(`WebGPU has ${String(device.limits.maxBindGroups)} descriptor sets here.`);
    }

    // A layout of our own, since an automatic one leaves out what the shader does not use.
    const layouts: GPUBindGroupLayout[] = [];
    const groups: GPUBindGroup[] = [];
    for (let group = 0; group < groupCount; group++) {
      const own = entries.filter(({ at }) => at.group === group);
      const layout = device.createBindGroupLayout({
        entries: own.map(({ at, kind }) => ({ binding: at.binding, visibility: GPUShaderStage.FRAGMENT, ...kind })),
      });
      layouts.push(layout);
      groups.push(
        device.createBindGroup({ layout, entries: own.map(({ at, resource }) => ({ binding: at.binding, resource })) }),
      );
    }
    const pipeline = await device.createRenderPipelineAsync({
      layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
      vertex: { module: device.createShaderModule({ code: drawable.vertex }) },
      fragment: { module: device.createShaderModule({ code: drawable.fragment }), targets: [{ format: this.surface.format }] },
    });
    this.#program = { pipeline, groups, buffers };
  }

  async draw(moment: Moment): Promise<void> {
    if (!this.#program) {
      return;
    }
    const { queue } = this.device;
    for (const [description, buffer] of this.#program.buffers) {
      queue.writeBuffer(buffer, 0, contentsOf(description, moment));
    }
    const commands = this.device.createCommandEncoder();
    const target = this.surface.target();
    const view = target.createView();
    const pass = commands.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
    pass.setPipeline(this.#program.pipeline);
    for (const [index, group] of this.#program.groups.entries()) {
      pass.setBindGroup(index, group);
    }
    pass.draw(3);
    pass.end();
    queue.submit([commands.finish()]);
    await this.surface.present(target);
  }
}
