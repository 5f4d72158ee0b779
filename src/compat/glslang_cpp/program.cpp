// glslang::TProgram.

#include <utility>

#include "compat/glslang_cpp/objects.h"
#include "compat/glslang_shared/log.h"

using namespace gliss::compat;

namespace glslang {

TProgram::TProgram() : object_(new ProgramObject) {}

TProgram::~TProgram() { delete object_; }

void TProgram::addShader(TShader* shader) {
  object_->shared.add(shader->object_->shared);
  if (const std::optional<gliss::Stage> stage = decode_stage(shader->getStage())) {
    object_->intermediates[static_cast<size_t>(shader->getStage())] = {&object_->shared, *stage};
  }
}

bool TProgram::link(EShMessages messages) {
  object_->has_linked = true;
  return object_->shared.link(static_cast<int>(messages)).succeeded();
}

bool TProgram::mapIO(TIoMapResolver* /*resolver*/, TIoMapper* /*mapper*/) {
  return object_->shared.map_io();
}

const char* TProgram::getInfoLog() const { return object_->shared.log.c_str(); }

// There is one even after a failed link, since some programs go on without looking.
TIntermediate* TProgram::getIntermediate(EShLanguage stage) const {
  const auto index = static_cast<size_t>(stage);
  const bool is_there =
      object_->has_linked && index < object_->intermediates.size() && object_->intermediates[index];
  return is_there ? &*object_->intermediates[index] : nullptr;
}

bool TProgram::buildReflection(int options) {
  constexpr int kSupported =
      EShReflectionSeparateBuffers | EShReflectionAllBlockVariables | EShReflectionAllIOVariables;
  Program& program = object_->shared;
  if ((options & ~kSupported) != 0) {
    program.log += error_line(
        "of the reflection options, only EShReflectionSeparateBuffers, "
        "EShReflectionAllBlockVariables and EShReflectionAllIOVariables are supported");
    return false;
  }
  if (!program.is_linked()) {
    program.log += error_line("the program has not been linked");
    return false;
  }
  const bool is_plain_opengl = program.shaders().front()->is_plain_opengl();
  ProgramReflection lists;
  for (size_t index = 0; index < object_->intermediates.size(); ++index) {
    if (const std::optional<TIntermediate>& linked = object_->intermediates[index]) {
      const std::optional<gliss::Reflection> stage = program.reflect(linked->stage);
      if (!stage) {
        return false;
      }
      list_stage(*stage, {static_cast<EShLanguage>(index), options, is_plain_opengl}, lists);
    }
  }
  object_->reflection = std::move(lists);
  return true;
}

unsigned TProgram::getLocalSize(int axis) const {
  const auto& size = object_->reflection.local_size;
  return static_cast<size_t>(axis) < size.size() ? size[static_cast<size_t>(axis)] : 0;
}

int TProgram::getReflectionIndex(const char* name) const {
  for (const List list :
       {List::Uniforms, List::UniformBlocks, List::BufferVariables, List::BufferBlocks}) {
    const ObjectList& objects = object_->reflection[list];
    if (const auto found = objects.positions.find(name); found != objects.positions.end()) {
      return found->second;
    }
  }
  return -1;
}

int TProgram::count(List list) const {
  return static_cast<int>(object_->reflection[list].objects.size());
}

const TObjectReflection& TProgram::at(List list, int position) const {
  return position >= 0 && position < count(list)
             ? object_->reflection[list].objects[static_cast<size_t>(position)]
             : object_->reflection.none;
}

}  // namespace glslang
