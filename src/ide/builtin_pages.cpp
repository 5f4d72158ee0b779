#include "ide/builtin_pages.h"

namespace gliss::ide {
namespace {

// clang-format off
constexpr char kMathPage[] = R"page(
radians (degrees): Converts degrees to radians.
degrees (radians): Converts radians to degrees.
sin (angle): The sine of an angle in radians.
cos (angle): The cosine of an angle in radians.
tan (angle): The tangent of an angle in radians.
asin (x): The angle from -pi/2 to pi/2 whose sine is x, which must be from -1 to 1.
acos (x): The angle from 0 to pi whose cosine is x, which must be from -1 to 1.
atan (y_over_x) (y, x): The angle whose tangent is y / x; given both, it is in the quadrant of the point (x, y).
sinh (x): The hyperbolic sine.
cosh (x): The hyperbolic cosine.
tanh (x): The hyperbolic tangent.
asinh (x): The inverse of sinh.
acosh (x): The non-negative inverse of cosh, for x of 1 or more.
atanh (x): The inverse of tanh, for x between -1 and 1.
pow (x, y): x to the power y, which is undefined for a negative x, and for x of 0 unless y is positive.
exp (x): e to the power x.
exp2 (x): 2 to the power x.
log (x): The natural logarithm of a positive x.
log2 (x): The logarithm to base 2 of a positive x.
sqrt (x): The square root, which is undefined for a negative x.
inversesqrt (x): 1 / sqrt(x), for a positive x.
abs (x): x without its sign.
sign (x): -1, 0 or 1, as x is negative, zero or positive.
floor (x): Rounds down to a whole number.
ceil (x): Rounds up to a whole number.
trunc truncate (x): Rounds toward zero to a whole number.
round (x): Rounds to the nearest whole number; a half may go either way.
roundEven (x): Rounds to the nearest whole number; a half goes to the even one.
fract (x): x - floor(x).
mod (x, y): x - y * floor(x / y), which has the sign of y.
modf (x, whole): Splits x into a fraction, which it returns, and a whole part, both with the sign of x.
min (x, y): The smaller of the two.
max (x, y): The larger of the two.
min3 (x, y, z): The smallest of the three.
max3 (x, y, z): The largest of the three.
mid3 (x, y, z): The median of the three.
clamp (x, low, high): x, limited to the range from low to high.
mix (x, y, a): Blends from x, where a is 0, to y, where it is 1; a bool picks y where it is true.
step (edge, x): 0 where x is below edge, and 1 elsewhere.
smoothstep (edge0, edge1, x): Rises along an S-curve from 0 at edge0 to 1 at edge1, which must be the larger.
isnan (x): Whether x is not a number.
isinf (x): Whether x is an infinity of either sign.
fma (a, b, c): a * b + c, which the device may round only once.
frexp (x, exponent): Splits x into a significand of magnitude from 0.5 up to 1, which it returns, and a power of two.
ldexp (x, exponent): x times 2 to the power exponent.
length (x): The Euclidean length of a vector.
distance (p0, p1): The Euclidean distance between two points.
dot (x, y): The sum of the products of the components.
cross (x, y): The cross product, which is perpendicular to both vectors.
normalize (x): The vector of length 1 in the direction of x, which must not be zero.
faceforward (N, I, Nref): N if dot(Nref, I) is negative, and otherwise -N.
reflect (I, N): The direction of I after a bounce off a surface with the unit normal N.
refract (I, N, eta): The direction of the unit vector I after it crosses a surface with the unit normal N and the ratio of indices eta, or zero if it is wholly reflected.
ftransform: The position that the fixed-function pipeline would give this vertex.
matrixCompMult (x, y): Multiplies two matrices component by component.
outerProduct (column, row): The matrix that a column times a row gives.
transpose (m): The matrix with its rows and columns exchanged.
determinant (m): The determinant of a square matrix.
inverse (m): The inverse of a square matrix, which is undefined if it is singular.
lessThan (x, y): x < y, for each component.
lessThanEqual (x, y): x <= y, for each component.
greaterThan (x, y): x > y, for each component.
greaterThanEqual (x, y): x >= y, for each component.
equal (x, y): x == y, for each component.
notEqual (x, y): x != y, for each component.
any (x): Whether some component is true.
all (x): Whether every component is true.
not (x): Negates each component.
noise* (x): Deprecated noise, which is always zero.
uaddCarry (x, y, carry): The low 32 bits of x + y, with 1 in carry if the sum overflows.
usubBorrow (x, y, borrow): The low 32 bits of x - y, with 1 in borrow if y is the larger.
umulExtended imulExtended (x, y, msb, lsb): Multiplies to 64 bits, and stores the high and low halves.
bitfieldExtract (value, offset, bits): Moves a run of bits to the low end, and extends its sign if the type is signed.
bitfieldInsert (base, insert, offset, bits): base, with a run of its bits replaced by the low bits of insert.
bitfieldReverse (value): The bits in the opposite order.
bitCount (value): The number of bits that are set.
findLSB (value): The number of the lowest set bit, or -1 if there is none.
findMSB (value): The number of the highest set bit, or of the highest clear bit of a negative value, or -1 if there is none.
countLeadingZeros (x): The number of clear bits above the highest set bit.
countTrailingZeros (x): The number of clear bits below the lowest set bit.
absoluteDifference (x, y): The distance between two integers, without overflow.
addSaturate (x, y): x + y, limited to the range of the type.
subtractSaturate (x, y): x - y, limited to the range of the type.
average (x, y): Half of x + y, rounded down, without overflow.
averageRounded (x, y): Half of x + y, rounded up, without overflow.
multiply32x16 (x, y): x times the low 16 bits of y.
dotAccSat (x, y, sum): Adds the dot product of two integer vectors to sum, limited to the range of the type.
dotPacked4x8 (x, y): The dot product of two vectors of four bytes, each packed into an integer.
dotPacked4x8AccSat (x, y, sum): Adds the dot product of two packed vectors of four bytes to sum, limited to the range of the type.
packUnorm* (v): Clamps each component to the range from 0 to 1 and packs it as fixed point, the first in the lowest bits.
packSnorm* (v): Clamps each component to the range from -1 to 1 and packs it as fixed point, the first in the lowest bits.
packHalf2x16 (v): Packs two floats as 16-bit floats, the first in the lowest bits.
unpackUnorm* (p): Unpacks fixed-point numbers into floats from 0 to 1, the lowest bits first.
unpackSnorm* (p): Unpacks fixed-point numbers into floats from -1 to 1, the lowest bits first.
unpackHalf2x16 (p): Unpacks two 16-bit floats, the lowest bits first.
pack* (v): Joins the bits of the components into one value, the first in the lowest bits.
unpack* (p): Splits the bits of a value into components, the lowest bits first.
floatBitsTo* doubleBitsTo* halfBitsTo* float16BitsTo* bfloat16BitsTo* floate* floatmxint8BitsTo* floatue8m0BitsTo* (value): The integer that has the same bits as the float.
intBitsTo* uintBitsTo* int16BitsTo* uint16BitsTo* int64BitsTo* uint64BitsTo* (value): The float that has the same bits as the integer.
bitcastExtract* (value, offset): The small float whose bits start at the given bit of value.
saturatedConvert (result, value): Converts to an 8-bit float, with the largest finite value in place of an overflow.
cubeFaceIndex (P): The number of the cube face that a direction points at.
cubeFaceCoord (P): The coordinate on the cube face that a direction points at.
)page";

constexpr char kStagePage[] = R"page(
dFdx (p): How fast p changes from one fragment to the next along x.
dFdy (p): How fast p changes from one fragment to the next along y.
fwidth (p): abs(dFdx(p)) + abs(dFdy(p)).
dFdxFine (p): The change of p along x, from this fragment's own row of its quad.
dFdyFine (p): The change of p along y, from this fragment's own column of its quad.
fwidthFine (p): abs(dFdxFine(p)) + abs(dFdyFine(p)).
dFdxCoarse (p): The change of p along x, which may be worked out once for the whole quad.
dFdyCoarse (p): The change of p along y, which may be worked out once for the whole quad.
fwidthCoarse (p): abs(dFdxCoarse(p)) + abs(dFdyCoarse(p)).
interpolateAtCentroid (interpolant): An input's value at a point that is inside both the pixel and the primitive.
interpolateAtSample (interpolant, sample): An input's value at one of the pixel's samples.
interpolateAtOffset (interpolant, offset): An input's value at an offset from the pixel's center.
interpolateAtVertex (interpolant, vertex): An input's value at one vertex of the primitive.
helperInvocation: Whether this invocation is a helper now, perhaps after a demote.
beginInvocationInterlock: Starts a section that the fragments which overlap run one at a time.
endInvocationInterlock: Ends the section that beginInvocationInterlockARB started.
subpassLoad: Reads an input attachment at this fragment's position.
colorAttachmentRead: Reads a color attachment's present value at this fragment's position.
depthAttachmentRead (sample): Reads the depth attachment's present value at this fragment's position.
stencilAttachmentRead (sample): Reads the stencil attachment's present value at this fragment's position.
EmitVertex: Adds a vertex with the outputs' present values to the primitive, and leaves the outputs undefined.
EndPrimitive: Ends the strip, so that the next vertex starts another.
EmitStreamVertex (stream): Adds a vertex with the outputs' present values to the primitive of one stream.
EndStreamPrimitive (stream): Ends the strip of one stream.
EmitMeshTasks (x, y, z): Launches a grid of mesh workgroups, and ends this task shader.
SetMeshOutputs (vertices, primitives): Says how many vertices and primitives this workgroup will write.
writePackedPrimitiveIndices4x8 (offset, indices): Writes four 8-bit vertex indices at once.
debugPrintf (format): Prints a formatted message through the validation layer or a debugger.
abort (format): Stops the device's work, and reports a message to the host.
assume (condition): Promises the compiler that a condition holds; if it does not, anything may happen.
expect (value, expected): Returns value, and tells the compiler what it most likely is.
clock clock2x32 time: A counter that rises with time, and can be compared only within a subgroup.
clockRealtime clockRealtime2x32: A counter that rises with time, and is the same for the whole device.
sparseTexelsResident (code): Whether all the texels that a sparse access needed were resident.
textureWeighted (tex, P, weights): Filters the texels around P with a kernel that is held in a texture.
textureBoxFilter (tex, P, size): The average of the texels in a box around P.
textureBlockMatch*SAD: Compares blocks of two textures by the sum of their absolute differences.
textureBlockMatch*SSD: Compares blocks of two textures by the sum of their squared differences.
barrier: Waits until every invocation of the workgroup or patch has got here, and orders their writes to shared variables and outputs.
controlBarrier (execution, memory, storage, semantics): Waits until every invocation in a scope has got here, and orders the given kinds of memory.
controlBarrierArrive (execution, memory, storage, semantics): Tells the other invocations that this one has reached a split barrier, without waiting.
controlBarrierWait (execution, memory, storage, semantics): Waits until the other invocations have arrived at a split barrier.
memoryBarrier (scope, storage, semantics): Orders this invocation's accesses to memory, without waiting for any other invocation.
memoryBarrier*: Orders this invocation's accesses to {} variables, without waiting for any other invocation.
groupMemoryBarrier: Orders this invocation's accesses to memory, as the rest of its workgroup sees them.
atomicCounter (c): The value of an atomic counter.
atomicCounterIncrement (c): Adds 1 to a counter atomically, and returns its value from before.
atomicCounterDecrement (c): Subtracts 1 from a counter atomically, and returns its value from after.
atomicCounterExchange (c, data): Replaces a counter's value atomically, and returns the old one.
atomicCounterCompSwap (c, compare, data): Replaces a counter's value atomically if it equals compare, and returns the old one.
atomicCounter* (c, data): Atomically replaces a counter by the {} of it and data, and returns the old value.
atomicLoad imageAtomicLoad (mem, scope, storage, semantics): Reads a value atomically.
atomicStore imageAtomicStore (mem, data, scope, storage, semantics): Writes a value atomically.
atomicExchange imageAtomicExchange (mem, data, scope, storage, semantics): Replaces a value atomically, and returns the old one.
atomicCompSwap imageAtomicCompSwap (mem, compare, data, scope, storageEqual, semanticsEqual, storageUnequal, semanticsUnequal): Replaces a value atomically if it equals compare, and returns the old one.
atomic* imageAtomic* (mem, data, scope, storage, semantics): Atomically replaces a value by the {} of it and data, and returns the old one.
subgroupBarrier: Waits until every active invocation of the subgroup has got here, and orders their accesses to memory.
subgroupMemoryBarrier: Orders this invocation's accesses to memory, as the rest of its subgroup sees them.
subgroupMemoryBarrier*: Orders this invocation's accesses to {} variables, as the rest of its subgroup sees them.
subgroupElect: True in the lowest active invocation of the subgroup, and in no other.
subgroupAll allInvocations allThreads (value): Whether value is true in every active invocation of the subgroup.
subgroupAny anyInvocation anyThread (value): Whether value is true in some active invocation of the subgroup.
subgroupAllEqual allInvocationsEqual allThreadsEqual (value): Whether value is the same in every active invocation of the subgroup.
subgroupBroadcast readInvocation (value, id): The value that one invocation has, whose id must be the same in all.
subgroupBroadcastFirst readFirstInvocation (value): The value that the lowest active invocation has.
subgroupBallot ballot (value): A mask with a bit for each active invocation in which value is true.
subgroupInverseBallot (mask): Whether this invocation's bit is set in a mask that is the same in all.
subgroupBallotBitExtract (mask, index): Whether one bit of a ballot is set.
subgroupBallotBitCount (mask): The number of set bits in a ballot.
subgroupBallotInclusiveBitCount (mask): The number of set bits in a ballot, up to and including this invocation's.
subgroupBallotExclusiveBitCount mbcnt (mask): The number of set bits in a ballot below this invocation's.
subgroupBallotFindLSB (mask): The number of the lowest set bit of a ballot.
subgroupBallotFindMSB (mask): The number of the highest set bit of a ballot.
subgroupShuffle (value, id): The value that the invocation with the given id has.
subgroupShuffleXor (value, mask): The value that the invocation has whose id is this one's XOR mask.
subgroupShuffleUp (value, delta): The value that the invocation has whose id is delta lower.
subgroupShuffleDown (value, delta): The value that the invocation has whose id is delta higher.
subgroupRotate (value, delta): The value that the invocation has whose id is delta higher, wrapping around the subgroup.
subgroupClusteredRotate (value, delta, clusterSize): The value that the invocation has whose id is delta higher, wrapping around the cluster.
subgroupQuadAll (value): Whether value is true in every active invocation of the quad.
subgroupQuadAny (value): Whether value is true in some active invocation of the quad.
subgroupQuadBroadcast (value, id): The value that one invocation of the quad has.
subgroupQuadSwap* (value): The value that this invocation's {} neighbor in the quad has.
subgroupPartition (value): A mask of the active invocations that have the same value as this one.
subgroupPartitionedInclusive* (value, mask): The {} of value over this invocation and those below it in its partition.
subgroupPartitionedExclusive* (value, mask): The {} of value over the invocations below this one in its partition.
subgroupPartitioned* (value, mask): The {} of value over the invocations of this one's partition.
subgroupClustered* (value, clusterSize): The {} of value over the active invocations of this one's cluster.
subgroupInclusive* (value): The {} of value over this invocation and the active ones below it.
subgroupExclusive* (value): The {} of value over the active invocations below this one.
subgroup* (value): The {} of value over the active invocations of the subgroup.
swizzleInvocations (value, pattern): Exchanges value within each group of four invocations, by a pattern.
swizzleInvocationsMasked (value, masks): Exchanges value within each group of 32 invocations, by masks for AND, OR and XOR.
writeInvocation (value, other, id): Returns other in one invocation, and value in the rest.
addInvocations addInvocationsNonUniform (value): The sum of value over the subgroup.
minInvocations minInvocationsNonUniform (value): The minimum of value over the subgroup.
maxInvocations maxInvocationsNonUniform (value): The maximum of value over the subgroup.
addInvocationsInclusive* (value): The sum of value over this invocation and those below it.
minInvocationsInclusive* (value): The minimum of value over this invocation and those below it.
maxInvocationsInclusive* (value): The maximum of value over this invocation and those below it.
addInvocationsExclusive* (value): The sum of value over the invocations below this one.
minInvocationsExclusive* (value): The minimum of value over the invocations below this one.
maxInvocationsExclusive* (value): The maximum of value over the invocations below this one.
)page";

constexpr char kRayPage[] = R"page(
traceRay trace (scene, flags, cullMask, sbtOffset, sbtStride, missIndex, origin, tMin, direction, tMax, payload): Traces a ray, and runs the hit or miss shaders with the payload at the given location.
traceRayMotion (scene, flags, cullMask, sbtOffset, sbtStride, missIndex, origin, tMin, direction, tMax, time, payload): Traces a ray through a moving scene as it is at the given time.
executeCallable (sbtIndex, callable): Runs a callable shader with the data at the given location.
reportIntersection (t, hitKind): Offers a hit at distance t, and returns whether it was accepted.
ignoreIntersection: Rejects this hit, and ends the any-hit shader.
terminateRay: Accepts this hit, and ends the search for a closer one.
fetchMicroTriangleVertexPosition (scene, instance, geometry, primitive, barycentrics): The position of a vertex of a micro-triangle.
fetchMicroTriangleVertexBarycentric (scene, instance, geometry, primitive, barycentrics): The barycentric coordinates of a vertex of a micro-triangle.
rayQueryInitialize (query, scene, flags, cullMask, origin, tMin, direction, tMax): Sets a query up to trace a ray, without starting it.
rayQueryProceed (query): Traces on, and returns true if it has stopped at a candidate that the shader must judge.
rayQueryTerminate (query): Ends the search, and keeps the hit that is committed.
rayQueryGenerateIntersection (query, t): Commits a hit at distance t for a candidate box.
rayQueryConfirmIntersection (query): Commits the candidate triangle.
rayQueryGetIntersectionT (query, committed): The distance along the ray to the committed or candidate hit.
rayQueryGetIntersectionFrontFace (query, committed): Whether the committed or candidate hit is on a triangle's front.
rayQueryGetIntersectionCandidateAABBOpaque (query): Whether the candidate box is opaque.
rayQueryGetIntersection*ToWorld (query, committed): The matrix from object space to world space at the committed or candidate hit.
rayQueryGetIntersection*ToObject (query, committed): The matrix from world space to object space at the committed or candidate hit.
rayQueryGetIntersection* (query, committed, result): The {} of the committed or candidate hit.
rayQueryGet* (query): The {} that the query was initialized with.
rayQueryIs*Hit (query, committed): Whether the committed or candidate hit is on a primitive of this kind: {}.
hitObjectTraceRay (hit, scene, flags, cullMask, sbtOffset, sbtStride, missIndex, origin, tMin, direction, tMax, payload): Traces a ray into a hit object, without running the closest-hit or miss shader.
hitObjectTraceRayMotion (hit, scene, flags, cullMask, sbtOffset, sbtStride, missIndex, origin, tMin, direction, tMax, time, payload): Traces a ray through a moving scene into a hit object, without running the closest-hit or miss shader.
hitObjectTrace*ReorderExecute (hit, scene, flags, cullMask, sbtOffset, sbtStride, missIndex, origin, tMin, direction, tMax): Traces a ray, regroups the invocations by what they hit, and runs the closest-hit or miss shader.
hitObjectReorderExecute (hit, payload) (hit, hint, bits, payload): Regroups the invocations by their hit objects, and runs the closest-hit or miss shader.
hitObjectExecuteShader (hit, payload): Runs the closest-hit or miss shader that a hit object calls for.
hitObjectRecordEmpty (hit): Makes a hit object neither a hit nor a miss.
hitObjectRecordFromQuery (hit, query): Fills a hit object from a ray query's committed hit.
hitObjectRecordMiss* (hit): Fills a hit object with a miss, without tracing a ray.
hitObjectRecordHit* (hit, scene, instance, primitive, geometry, hitKind): Fills a hit object with the given hit, without tracing a ray.
hitObjectSetShaderBindingTableRecordIndex (hit, index): Chooses the record whose shader a hit object will run.
hitObjectGetAttributes (hit, location): Copies a hit's attributes to the variable at the given location.
hitObjectGetObjectToWorld (hit): The matrix from object space to world space at the hit.
hitObjectGetWorldToObject (hit): The matrix from world space to object space at the hit.
hitObjectGet* (hit, result): The {} that a hit object has recorded.
hitObjectIsEmpty (hit): Whether a hit object is neither a hit nor a miss.
hitObjectIs* (hit): Whether a hit object has recorded this: {}.
reorderThread (hint, bits) (hit, hint, bits): Regroups the invocations, so that those with like hits or hints run together.
)page";

constexpr char kMatrixPage[] = R"page(
coopMatLoad (m, buffer, element, stride, order): Loads a cooperative matrix from an array, with all the invocations of its scope.
coopMatStore (m, buffer, element, stride, order): Stores a cooperative matrix to an array, with all the invocations of its scope.
coopMatLoadTensor (m, buffer, element, tensorLayout): Loads a cooperative matrix from an array that a tensor layout describes.
coopMatStoreTensor (m, buffer, element, tensorLayout, view): Stores a cooperative matrix to an array that a tensor layout describes.
coopMatMulAdd (A, B, C, operands): A * B + C, for cooperative matrices.
coopMatReduce (result, m, mask, combine): Combines the elements of each row, column or 2x2 block with a function.
coopMatPerElement (result, m, apply): Applies a function to each element, with its row and column.
coopMatTranspose (result, m): Transposes a cooperative matrix.
coopMatGetCoordinate (m, index): The place in the matrix of one of this invocation's elements.
createTensorLayout (dimensions): Makes a tensor layout with default settings.
createTensorView (dimensions): Makes a tensor view with default settings.
sliceTensorLayout (tensorLayout, offset, span): The layout, narrowed to an offset and a span in each dimension.
setTensorLayout* (tensorLayout): The layout with a new {}.
setTensorView* (view): The view with this setting changed: {}.
bitcast (source, result): Copies the bits of an array into one of another element type.
extractSubArray (source, start, result): Copies a run of an array's elements into a shorter array.
vectorToCoopmat (vector, m): Builds a cooperative matrix from an array in each invocation.
coopmatToVector (m, vector): Splits a cooperative matrix into an array for each invocation.
coopVecLoad (v, buffer, offset): Loads a cooperative vector from an offset in bytes.
coopVecStore (v, buffer, offset): Stores a cooperative vector at an offset in bytes.
coopVecMatMul (result, input): Multiplies a cooperative vector by a matrix in memory.
coopVecMatMulAdd (result, input): Multiplies a cooperative vector by a matrix in memory, and adds a bias.
coopVecOuterProductAccumulate (v1, v2, buffer, offset, stride): Adds the outer product of two vectors to a matrix in memory, atomically for each element.
coopVecReduceSumAccumulate (v, buffer, offset): Adds a vector to one in memory, atomically for each component.
tensorRead (tensor, coordinates, data, operands): Reads elements of a tensor.
tensorWrite (tensor, coordinates, data, operands): Writes elements of a tensor.
tensorSize (tensor, dimension): The size of one dimension of a tensor.
)page";

constexpr char kVariablePage[] = R"page(
gl_VertexIndex: The index of this vertex, including the draw's first vertex or vertex offset.
gl_InstanceIndex: The index of this instance, including the draw's first instance.
gl_VertexID: The index of this vertex, including the draw's first or base vertex.
gl_InstanceID: The number of this instance: in a draw, from 0 whatever the base instance; for a ray, of the instance that it hit.
gl_BaseVertex: The number that the draw adds to each vertex's index.
gl_BaseInstance: The first instance of the draw.
gl_DrawID: The number of this draw within a multi-draw command.
gl_Position: The vertex's position in clip space.
gl_PointSize: The width of a point, in pixels.
gl_ClipDistance: The distance to each clip plane; what is at a negative distance is cut away.
gl_CullDistance: The distance to each cull plane; a primitive that is wholly at a negative distance is dropped.
gl_ClipVertex: The position that the fixed-function clip planes are applied to.
gl_in: The built-in values of each vertex from the stage before.
gl_out: The built-in outputs of each vertex of the patch.
gl_Vertex: The fixed-function position attribute.
gl_Normal: The fixed-function normal attribute.
gl_FogCoord: The fixed-function fog attribute.
gl_MultiTexCoord*: The fixed-function texture coordinate attribute of unit {}.
gl_Color: The primary color: an attribute in a vertex shader, and interpolated in a fragment shader.
gl_SecondaryColor: The secondary color: an attribute in a vertex shader, and interpolated in a fragment shader.
gl_FrontColor gl_FrontSecondaryColor: A color that the fragments of front faces get.
gl_BackColor gl_BackSecondaryColor: A color that the fragments of back faces get, under two-sided lighting.
gl_TexCoord: The fixed-function texture coordinates that pass between stages.
gl_FogFragCoord: The fog coordinate that passes between stages.
gl_PatchVerticesIn: The number of vertices in the input patch.
gl_InvocationID: Which vertex of the patch, or which instance of the geometry shader, this invocation is for.
gl_TessCoord: The position of this vertex in the patch's abstract domain.
gl_TessLevelOuter: How finely each edge of the patch is divided.
gl_TessLevelInner: How finely the inside of the patch is divided.
gl_BoundingBox: Two corners in clip space that the patch promises to stay within.
gl_PrimitiveIDIn: The number of the input primitive within the draw.
gl_PrimitiveID: The number of the primitive within the draw, or for a ray, within the geometry that it hit.
gl_Layer: The layer of the framebuffer that the primitive is drawn to.
gl_ViewportIndex: The viewport and scissor that the primitive is drawn with.
gl_FragCoord: The fragment's position in pixels, its depth, and 1 / w.
gl_FrontFacing: Whether the fragment belongs to a front face.
gl_PointCoord: The fragment's position within a point, from 0 to 1 on each axis.
gl_HelperInvocation: Whether this invocation runs only so that its neighbors have derivatives.
gl_SampleID: The number of the sample being shaded; using it makes the shader run for each sample.
gl_SamplePosition: The sample's position within its pixel; using it makes the shader run for each sample.
gl_SampleMaskIn: A bit for each sample that this invocation covers.
gl_SampleMask: A bit for each sample that may be written.
gl_FragDepth: The fragment's depth, in place of the interpolated one.
gl_FragColor: The fragment's color, for every draw buffer.
gl_FragData: The fragment's color for each draw buffer.
gl_LastFragData: The color that each draw buffer already has at this pixel.
gl_SecondaryFragColor gl_SecondaryFragData: The second color for dual-source blending.
gl_FragStencilRef: The reference value for this fragment's stencil test.
gl_FragSize gl_FragmentSize: The width and height of this fragment, in pixels.
gl_FragInvocationCount gl_InvocationsPerPixel: The most invocations that may shade one fragment or pixel.
gl_ShadingRate: The size of this fragment, as shading rate flags.
gl_PrimitiveShadingRate: The size of fragment that the primitive asks for, as shading rate flags.
gl_FragFullyCovered: Whether the primitive covers the whole pixel.
gl_BaryCoordPullModel: The values from which a shader can work out barycentric coordinates anywhere in the pixel.
gl_BaryCoordNoPersp*: The fragment's barycentric coordinates in its primitive, linear in screen space.
gl_BaryCoord*: The fragment's barycentric coordinates in its primitive, corrected for perspective.
gl_NumWorkGroups: The number of workgroups in the dispatch, on each axis.
gl_WorkGroupSize: The number of invocations in a workgroup, on each axis.
gl_WorkGroupID: The position of this workgroup in the dispatch.
gl_LocalInvocationID: The position of this invocation in its workgroup.
gl_GlobalInvocationID: gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID.
gl_LocalInvocationIndex: gl_LocalInvocationID as one number, in which x changes fastest.
gl_TileOffset: The position of this tile in the framebuffer.
gl_TileDimension: The size of this tile.
gl_TileApronSize: The width of the border that can be read around this tile.
gl_NumSubgroups: The number of subgroups in the workgroup.
gl_SubgroupID: The number of this subgroup in the workgroup.
gl_SubgroupSize gl_SubGroupSize gl_SIMDGroupSize: The most invocations that a subgroup has.
gl_SubgroupInvocationID gl_SubGroupInvocation: The number of this invocation in its subgroup.
gl_SubgroupEqMask gl_SubGroupEqMask: A mask with only this invocation's bit.
gl_SubgroupGeMask gl_SubGroupGeMask: A mask of this invocation and those above it.
gl_SubgroupGtMask gl_SubGroupGtMask: A mask of the invocations above this one.
gl_SubgroupLeMask gl_SubGroupLeMask: A mask of this invocation and those below it.
gl_SubgroupLtMask gl_SubGroupLtMask: A mask of the invocations below this one.
gl_WarpsPerSM: The most warps that one multiprocessor runs.
gl_SMCount gl_CoreCount: The number of the device's cores.
gl_SMID gl_CoreID: The core that runs this invocation.
gl_WarpID: The warp of its core that runs this invocation.
gl_CoreMaxID: The highest id of any core.
gl_WarpMaxID: The highest id of any warp on this core.
gl_DeviceIndex: Which device of a group runs this invocation.
gl_ViewIndex gl_ViewID: The view being drawn in a multiview pass.
gl_ViewportMask: A bit for each viewport that the primitive is drawn to.
gl_SecondaryPosition gl_SecondaryViewportMask: The value for the second view of a stereo pair.
gl_*PerView: The {} for each view.
gl_MeshVertices: The built-in outputs of each vertex of the mesh.
gl_MeshPrimitives: The built-in outputs of each primitive of the mesh.
gl_PrimitiveIndices: The indices of the vertices that make each primitive of the mesh.
gl_Primitive*Indices: The indices of the vertices that make each {} of the mesh.
gl_CullPrimitive: Whether the primitive is to be dropped.
gl_TaskCount: The number of mesh workgroups to launch.
gl_PrimitiveCount: The number of primitives that this workgroup writes.
gl_MeshViewCount: The number of views that this workgroup handles.
gl_MeshViewIndices: The views that this workgroup handles.
gl_LaunchID: The position of this ray generation invocation in the launch.
gl_LaunchSize: The width, height and depth of the launch.
gl_InstanceCustomIndex: The number that the host gave the instance that was hit.
gl_GeometryIndex: The number of the geometry that was hit, within its acceleration structure.
gl_WorldRay*: The ray's {} in world space.
gl_ObjectRay*: The ray's {} in the space of the object that was hit.
gl_RayTmin: The distance at which the ray starts.
gl_RayTmax: The distance at which the ray ends, which is that of the hit once there is one.
gl_HitT: The distance along the ray to the hit.
gl_IncomingRayFlags: The flags that the ray was traced with.
gl_CullMask: The cull mask that the ray was traced with.
gl_CurrentRayTime: The time that the ray was traced at.
gl_HitKind: Which face of a triangle was hit, or the kind that the intersection shader reported.
gl_HitKind*: The value of gl_HitKindEXT for a {}.
gl_ObjectToWorld: The matrix from the space of the object that was hit to world space.
gl_WorldToObject: The matrix from world space to the space of the object that was hit.
gl_ObjectToWorld3x4 gl_WorldToObject3x4: The transpose of the matrix of the same name without 3x4.
gl_ClusterID: The id of the cluster that was hit.
gl_HitIs*: Whether the hit is on a primitive of this kind: {}.
gl_Hit*: The {} of the primitive that was hit.
)page";

constexpr char kConstantPage[] = R"page(
gl_MinProgramTexelOffset: The most negative offset that a texture function takes.
gl_Max*: The implementation's limit on {}.
gl_Scope*: The {} scope, for barriers, atomics and cooperative types.
gl_Semantics*: The {} semantics, for barriers and atomics.
gl_StorageSemanticsNone: Makes a barrier or an atomic order no memory.
gl_StorageSemantics*: Makes a barrier or an atomic order {} memory.
gl_ShadingRateFlag*: The bit of a shading rate for {}.
gl_EnableOpacityMicromap: Whether ray queries may meet opacity micromaps.
gl_RayFlags*: A flag for tracing a ray: {}.
gl_RayQueryCandidateIntersection: Asks a ray query about its candidate hit.
gl_RayQueryCommittedIntersection: Asks a ray query about its committed hit.
gl_RayQueryCandidateIntersection* gl_RayQueryCommittedIntersection*: A type of hit that a ray query reports: {}.
gl_ClusterIDNone: The cluster id of a hit that is in no cluster.
gl_CooperativeMatrixLayout* gl_CooperativeVectorMatrixLayout*: An order of a matrix's elements in memory: {}.
gl_MatrixOperandsSaturatingAccumulation: Makes coopMatMulAdd limit its sums to the range of their type.
gl_MatrixUse*: A cooperative matrix's part in A * B + C: {}.
gl_CooperativeMatrixClampMode*: What a tensor layout does with a coordinate that is out of bounds: {}.
gl_CooperativeMatrixReduce*: Which elements a reduction combines: each {}.
gl_ComponentType*: A type that a cooperative vector function reads its data as: {}.
gl_TensorOperands*: An option for reading or writing a tensor: {}.
gl_DepthRange: The near and far values of the viewport's depth range.
gl_NumSamples: The number of samples in each pixel of the framebuffer.
gl_NormalMatrix: The inverse transpose of the upper left 3x3 of the model-view matrix.
gl_*MatrixInverseTranspose: The inverse transpose of the fixed-function {} matrix.
gl_*MatrixInverse: The inverse of the fixed-function {} matrix.
gl_*MatrixTranspose: The transpose of the fixed-function {} matrix.
gl_*Matrix: The fixed-function {} matrix.
gl_NormalScale: The factor by which the fixed-function pipeline rescales normals.
gl_ClipPlane: The fixed-function clip planes, in eye space.
gl_Point: The fixed-function state for the size of points.
gl_Fog: The fixed-function state for fog.
gl_*Material: The fixed-function material of {} faces.
gl_Light*: The fixed-function state for the light {}.
gl_*LightModelProduct: The scene color that the light model and the material give {} faces.
gl_*LightProduct: Each light's colors times those of the material of {} faces.
gl_TextureEnvColor: The constant color of each texture environment.
gl_EyePlane*: The planes in eye space that generate texture coordinate {}.
gl_ObjectPlane*: The planes in object space that generate texture coordinate {}.
)page";

constexpr char kLayoutPage[] = R"page(
layout.location: The slot by which the host or the next stage finds this variable.
layout.component: The first of its location's four components that this variable takes.
layout.index: Which of the two colors of dual-source blending this output is, or the number of a subroutine.
layout.set: The descriptor set that holds this resource.
layout.binding: The number by which the host binds this resource.
layout.offset: Where this starts in its block or buffer, in bytes.
layout.align: The least alignment of a member, in bytes.
layout.std140: Lays the block out with arrays' elements and structs rounded up to 16 bytes, and a vec3 aligned like a vec4.
layout.std430: Lays the block out with a vec3 aligned like a vec4, but without rounding arrays and structs up to 16 bytes.
layout.scalar: Lays the block out with everything aligned only to its scalars.
layout.shared layout.packed: Leaves the block's layout to the driver, which the host must ask for offsets.
layout.row_major: Stores matrices a row at a time.
layout.column_major: Stores matrices a column at a time.
layout.push_constant: Takes the block's values from the command buffer, and not from a descriptor.
layout.constant_id: Makes a specialization constant, which the host can set by this number.
layout.input_attachment_index: Which of the subpass's input attachments this reads.
layout.buffer_reference: Makes the block a type of pointer into a buffer.
layout.buffer_reference_align: The alignment that a reference's address promises, in bytes.
layout.local_size_*_id: The specialization constant that gives the workgroup's size along {}.
layout.local_size_*: The number of invocations in a workgroup along {}.
layout.early_fragment_tests: Runs the depth and stencil tests before the shader.
layout.depth_any layout.depth_greater layout.depth_less layout.depth_unchanged: Promises which way the shader moves the depth, so that it can be tested early.
layout.origin_upper_left: Counts gl_FragCoord from the top of the window.
layout.pixel_center_integer: Puts the centers of pixels at whole values of gl_FragCoord.
layout.vertices: The number of vertices in the output patch.
layout.max_vertices: The most vertices that the shader makes.
layout.max_primitives: The most primitives that the workgroup makes.
layout.invocations: How many times the geometry shader runs for each primitive.
layout.points layout.lines* layout.line_strip layout.triangle* layout.quads layout.isolines: The kind of primitive that the stage takes or makes.
layout.*_spacing: How the tessellator spaces the vertices along an edge.
layout.cw layout.ccw: The winding of the triangles that the tessellator makes.
layout.point_mode: Makes the tessellator give a point for each vertex.
layout.stream: The vertex stream that this output belongs to.
layout.xfb_*: The {} with which transform feedback captures this output.
)page";
// clang-format on

}  // namespace

std::array<std::string_view, 7> builtin_pages() {
  return {kMathPage, kStagePage, kRayPage, kMatrixPage, kVariablePage, kConstantPage, kLayoutPage};
}

}  // namespace gliss::ide
