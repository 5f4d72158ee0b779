// Runs WGSL on Dawn, Chromium's WebGPU, with the resources that tests/README.md lists.
//
//   node run.mjs WEBGPU_PACKAGE < jobs.json > results.json
//
// A job has `stages`, each with its `text` and the `mapping` of its reflection, and the fields of
// support/run.h's RunRequest. A result has `words` and `pixels`, or `error`.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { create, globals } = await import(pathToFileURL(`${process.argv[2]}/index.js`));
const { GPUBufferUsage, GPUMapMode, GPUTextureUsage } = globals;

const SIDE = 4;
const BUFFER_BYTES = 4096 * 4;
const PUSH_BYTES = 128;
// A copy from a texture needs rows this long.
const ROW_BYTES = 256;
const TOPOLOGIES = [undefined, "point-list", "line-list", "triangle-list"];

// As the triangle that lavapipe gets, whose first row is at Y = -1.
const COVERING_SHADER = `
  struct Outputs { @builtin(position) position: vec4f, @location(0) clip: VARYING }
  @vertex fn main(@builtin(vertex_index) index: u32) -> Outputs {
    let at = vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1);
    return Outputs(at * vec4f(1, -1, 1, 1), at.SWIZZLE);
  }`;

// Dawn's objects die with this one, so it must stay reachable.
globalThis.gpu = create([]);
const adapter = await globalThis.gpu.requestAdapter();
const device = await adapter.requestDevice({
  requiredFeatures: [...adapter.features],
  requiredLimits: Object.fromEntries(
    [
      "maxComputeInvocationsPerWorkgroup",
      "maxComputeWorkgroupSizeX",
      "maxComputeWorkgroupStorageSize",
    ].map((name) => [name, adapter.limits[name]]),
  ),
});

function makeBuffer(size, usage, words = []) {
  const buffer = device.createBuffer({ size, usage: usage | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, new Uint32Array(words));
  return buffer;
}

function makeTexture(format, usage, texels) {
  const texture = device.createTexture({
    size: [SIDE, SIDE],
    format,
    usage: usage | GPUTextureUsage.COPY_DST,
  });
  if (texels) {
    device.queue.writeTexture({ texture }, texels, { bytesPerRow: SIDE * 16 }, [SIDE, SIDE]);
  }
  return texture;
}

const RAMP = new Float32Array(
  Array.from({ length: SIDE * SIDE }, (_, at) => [at % SIDE, Math.floor(at / SIDE), at, 1]).flat(),
);

// Gives what to bind for an entry of a mapping, by the binding that it has in the source.
function makeResources(input) {
  const storage = makeBuffer(BUFFER_BYTES, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC, input);
  const texture = makeTexture("rgba32float", GPUTextureUsage.TEXTURE_BINDING, RAMP).createView();
  const sampler = device.createSampler({ addressModeU: "repeat", addressModeV: "repeat" });
  const byBinding = {
    0: { buffer: storage },
    1: { buffer: makeBuffer(BUFFER_BYTES, GPUBufferUsage.UNIFORM, input) },
    3: texture,
    4: makeTexture("rgba32float", GPUTextureUsage.STORAGE_BINDING, RAMP).createView(),
    5: makeTexture("r32uint", GPUTextureUsage.STORAGE_BINDING).createView(),
    6: texture,
    7: sampler,
  };
  const pushed = makeBuffer(PUSH_BYTES, GPUBufferUsage.UNIFORM);
  const byPart = { sampler, push_constants: { buffer: pushed } };
  return { storage, resourceFor: ({ from }) => byPart[from.part] ?? byBinding[from.binding] };
}

// WebGPU takes an override's value as a number of its type, where Vulkan takes the bits.
function describeStage({ text, mapping }, specialization) {
  const constants = {};
  for (const { id } of mapping.constants.filter((constant) => constant.id in specialization)) {
    const type = text.match(new RegExp(`@id\\(${id}\\) override \\w+: (\\w+)`))?.[1];
    const Numbers = { f32: Float32Array, i32: Int32Array }[type] ?? Uint32Array;
    constants[id] = new Numbers(new Uint32Array([specialization[id]]).buffer)[0];
  }
  const module = device.createShaderModule({ code: text });
  return { module, entryPoint: mapping.entry_point, constants };
}

function coveringStage(fragmentText) {
  const type =
    fragmentText.match(/fn main\([^{]*?@location\(0\) \w+: (f32|vec\df)[,)]/)?.[1] ?? "vec4f";
  const swizzle = "xyzw".slice(0, type === "f32" ? 1 : Number(type[3]));
  const code = COVERING_SHADER.replace("VARYING", type).replace("SWIZZLE", swizzle);
  return { module: device.createShaderModule({ code }) };
}

function bind(pass, pipeline, stages, resourceFor) {
  const groups = new Map();
  for (const resource of stages.flatMap((stage) => stage.mapping.resources)) {
    const entries = groups.get(resource.group) ?? new Map();
    groups.set(resource.group, entries.set(resource.binding, resourceFor(resource)));
  }
  pass.setPipeline(pipeline);
  for (const [group, resources] of groups) {
    const entries = [...resources].map(([binding, resource]) => ({ binding, resource }));
    const layout = pipeline.getBindGroupLayout(group);
    pass.setBindGroup(group, device.createBindGroup({ layout, entries }));
  }
}

function dispatch(commands, job, resourceFor) {
  const compute = describeStage(job.stages[0], job.specialization);
  const pass = commands.beginComputePass();
  bind(pass, device.createComputePipeline({ layout: "auto", compute }), job.stages, resourceFor);
  pass.dispatchWorkgroups(...job.groups);
  pass.end();
}

// Gives a buffer that will hold the picture.
function draw(commands, job, resourceFor) {
  const format = "rgba32float";
  const fragment = job.stages.at(-1);
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex:
      job.stages.length > 1
        ? describeStage(job.stages[0], job.specialization)
        : coveringStage(fragment.text),
    fragment: {
      ...describeStage(fragment, job.specialization),
      targets: [{ format, writeMask: fragment.mapping.outputs.length > 0 ? 0xf : 0 }],
    },
    primitive: { topology: TOPOLOGIES[job.primitive_size] },
  });
  const texture = makeTexture(format, GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC);
  const pass = commands.beginRenderPass({
    colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }],
  });
  bind(pass, pipeline, job.stages, resourceFor);
  pass.draw(job.vertex_count);
  pass.end();
  const picture = makeBuffer(SIDE * ROW_BYTES, GPUBufferUsage.MAP_READ);
  const destination = { buffer: picture, bytesPerRow: ROW_BYTES };
  commands.copyTextureToBuffer({ texture }, destination, [SIDE, SIDE]);
  return picture;
}

async function wordsOf(buffer) {
  await buffer.mapAsync(GPUMapMode.READ);
  return [...new Uint32Array(buffer.getMappedRange())];
}

async function run(job) {
  const { storage, resourceFor } = makeResources(job.input);
  const commands = device.createCommandEncoder();
  const picture = (job.is_compute ? dispatch : draw)(commands, job, resourceFor);
  const copy = makeBuffer(BUFFER_BYTES, GPUBufferUsage.MAP_READ);
  commands.copyBufferToBuffer(storage, 0, copy, 0, BUFFER_BYTES);
  device.queue.submit([commands.finish()]);
  const isInPicture = (_, index) => index % (ROW_BYTES / 4) < SIDE * 4;
  const pixels = picture ? (await wordsOf(picture)).filter(isInPicture) : [];
  return { words: await wordsOf(copy), pixels };
}

function compile(job) {
  for (const { text } of job.stages) {
    device.createShaderModule({ code: text });
  }
  return {};
}

const results = [];
for (const job of await json(process.stdin)) {
  device.pushErrorScope("validation");
  const result = job.runs ? await run(job) : compile(job);
  const error = await device.popErrorScope();
  results.push(error ? { error: error.message } : result);
}
// Dawn keeps the process alive.
process.stdout.write(JSON.stringify(results), () => process.exit(0));
