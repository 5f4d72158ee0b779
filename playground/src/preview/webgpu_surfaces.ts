// Where WebGPU's frames go.

export interface Surface {
  readonly format: GPUTextureFormat;
  /** The texture for the next frame, which has the canvas's size. */
  target(): GPUTexture;
  /** Shows what has been drawn there. */
  present(target: GPUTexture): Promise<void>;
}

function ownSurface(canvas: HTMLCanvasElement, device: GPUDevice): Surface | null {
  const context = canvas.getContext("webgpu");
  const format = navigator.gpu.getPreferredCanvasFormat();
  context?.configure({ device, format, alphaMode: "opaque" });
  return context && { format, target: () => context.getCurrentTexture(), present: () => device.queue.onSubmittedWorkDone() };
}

function copiedSurface(canvas: HTMLCanvasElement, device: GPUDevice): Surface | null {
  const context = canvas.getContext("2d");
  const format = "rgba8unorm";
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;

  async function present(texture: GPUTexture): Promise<void> {
    // A row of the copy must be a multiple of 256 bytes. The canvas cuts the rest off.
    const image = new ImageData(Math.ceil(texture.width / 64) * 64, texture.height);
    const buffer = device.createBuffer({ size: image.data.length, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    const commands = device.createCommandEncoder();
    commands.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: image.width * 4 }, [texture.width, texture.height]);
    device.queue.submit([commands.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    image.data.set(new Uint8Array(buffer.getMappedRange()));
    buffer.destroy();
    texture.destroy();
    for (let alpha = 3; alpha < image.data.length; alpha += 4) {
      image.data[alpha] = 255;
    }
    context?.putImageData(image, 0, 0);
  }

  return context && { format, target: () => device.createTexture({ size: [canvas.width, canvas.height], format, usage }), present };
}

/** Chromium's software adapter loses its device when it draws to a canvas, so its frames are copied. */
export function surfaceFor(canvas: HTMLCanvasElement, adapter: GPUAdapter, device: GPUDevice): Surface | null {
  return (adapter.info.isFallbackAdapter ? copiedSurface : ownSurface)(canvas, device);
}
