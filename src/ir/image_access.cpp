#include "ir/image_access.h"

#include <algorithm>
#include <iterator>

#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using enum ImageAction;

// clang-format off
constexpr ImageOpcode kImageOpcodes[] = {
    {.op = Op::ImageSampleImplicitLod, .action = SampleImplicitLod},
    {.op = Op::ImageSampleExplicitLod, .action = SampleExplicitLod},
    {.op = Op::ImageSampleDrefImplicitLod, .action = SampleImplicitLod, .compares = true},
    {.op = Op::ImageSampleDrefExplicitLod, .action = SampleExplicitLod, .compares = true},
    {.op = Op::ImageSampleProjImplicitLod, .action = SampleImplicitLod, .projects = true},
    {.op = Op::ImageSampleProjExplicitLod, .action = SampleExplicitLod, .projects = true},
    {.op = Op::ImageSampleProjDrefImplicitLod, .action = SampleImplicitLod, .compares = true, .projects = true},
    {.op = Op::ImageSampleProjDrefExplicitLod, .action = SampleExplicitLod, .compares = true, .projects = true},
    {.op = Op::ImageFetch, .action = Fetch},
    {.op = Op::ImageGather, .action = Gather},
    {.op = Op::ImageDrefGather, .action = Gather, .compares = true},
    {.op = Op::ImageRead, .action = Read},
    {.op = Op::ImageWrite, .action = Write},
    {.op = Op::ImageSparseSampleImplicitLod, .action = SampleImplicitLod, .is_sparse = true},
    {.op = Op::ImageSparseSampleExplicitLod, .action = SampleExplicitLod, .is_sparse = true},
    {.op = Op::ImageSparseSampleDrefImplicitLod, .action = SampleImplicitLod, .compares = true, .is_sparse = true},
    {.op = Op::ImageSparseSampleDrefExplicitLod, .action = SampleExplicitLod, .compares = true, .is_sparse = true},
    {.op = Op::ImageSparseSampleProjImplicitLod, .action = SampleImplicitLod, .projects = true, .is_sparse = true},
    {.op = Op::ImageSparseSampleProjExplicitLod, .action = SampleExplicitLod, .projects = true, .is_sparse = true},
    {.op = Op::ImageSparseSampleProjDrefImplicitLod, .action = SampleImplicitLod, .compares = true, .projects = true, .is_sparse = true},
    {.op = Op::ImageSparseSampleProjDrefExplicitLod, .action = SampleExplicitLod, .compares = true, .projects = true, .is_sparse = true},
    {.op = Op::ImageSparseFetch, .action = Fetch, .is_sparse = true},
    {.op = Op::ImageSparseGather, .action = Gather, .is_sparse = true},
    {.op = Op::ImageSparseDrefGather, .action = Gather, .compares = true, .is_sparse = true},
    {.op = Op::ImageSparseRead, .action = Read, .is_sparse = true},
    {.op = Op::ImageGatherQCOM, .action = Gather},
};
// clang-format on
static_assert(std::ranges::is_sorted(kImageOpcodes, {}, &ImageOpcode::op));

size_t parameter_count(uint32_t bit) {
  const spirv::Entry* entry = spirv::find_enumerant(spirv::OperandKind::ImageOperands, bit);
  return entry != nullptr ? entry->operands().size() : 0;
}

}  // namespace

std::optional<ImageOpcode> image_opcode(Op op) {
  const ImageOpcode* found = std::ranges::lower_bound(kImageOpcodes, op, {}, &ImageOpcode::op);
  return found != std::end(kImageOpcodes) && found->op == op ? std::optional(*found) : std::nullopt;
}

ImageAccess::ImageAccess(const Instruction& instruction)
    : View(instruction), opcode_(image_opcode(instruction.op).value_or(ImageOpcode{})) {
  assert(opcode_.op == instruction.op);
}

size_t ImageAccess::mask_index() const {
  // It has a mode after its component.
  if (op() == Op::ImageGatherQCOM) {
    return kExtra + 2;
  }
  const bool has_extra = opcode_.compares || gathers_component() || opcode_.action == Write;
  return has_extra ? kExtra + 1 : kExtra;
}

std::span<const Value> ImageAccess::parameters(spirv::ImageOperands bit) const {
  if (!has(bit)) {
    return {};
  }
  // They follow the mask in the order of its bits, lowest first.
  const auto wanted = static_cast<uint32_t>(bit);
  size_t first = mask_index() + 1;
  for (uint32_t lower = 1; lower < wanted; lower <<= 1) {
    first += (mask() & lower) != 0 ? parameter_count(lower) : 0;
  }
  return from(first).first(parameter_count(wanted));
}

}  // namespace gliss::ir
