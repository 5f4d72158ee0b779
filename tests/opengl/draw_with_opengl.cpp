// draw-with-opengl FOLDER: draws a scene with Mesa's OpenGL and prints the floats of a Drawn,
// with the bottom row first. Exits with 77 if there is no such OpenGL.
//
// It is a program of its own because OpenGL and lavapipe may come with different LLVM libraries.

#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <stdexcept>

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

#include "scene.h"

namespace gliss::test {
namespace {

constexpr int kUnavailable = 77;

bool open_context() {
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE ||
      eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) {
    return false;
  }
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
  return context != EGL_NO_CONTEXT &&
         eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

GLuint link_program(const Scene& scene) {
  const std::map<std::string, GLenum> kinds = {{".vert", GL_VERTEX_SHADER},
                                               {".tesc", GL_TESS_CONTROL_SHADER},
                                               {".tese", GL_TESS_EVALUATION_SHADER},
                                               {".geom", GL_GEOMETRY_SHADER},
                                               {".frag", GL_FRAGMENT_SHADER}};
  const GLuint program = glCreateProgram();
  std::array<char, 4096> log{};
  for (const std::filesystem::path& path : scene.shaders) {
    std::ifstream file(path);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(kinds.at(path.extension()));
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    std::fputs(log.data(), stderr);
    glAttachShader(program, shader);
  }
  for (const auto& [name, location] : scene.attrib_locations) {
    glBindAttribLocation(program, location, name.c_str());
  }
  for (const auto& [name, location] : scene.frag_data_locations) {
    glBindFragDataLocation(program, location, name.c_str());
  }
  if (scene.feedback) {
    std::vector<const char*> names;
    for (const std::string& name : *scene.feedback) {
      names.push_back(name.c_str());
    }
    glTransformFeedbackVaryings(program, static_cast<GLsizei>(names.size()), names.data(),
                                scene.is_separate ? GL_SEPARATE_ATTRIBS : GL_INTERLEAVED_ATTRIBS);
  }
  glLinkProgram(program);
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  std::fputs(log.data(), stderr);
  return program;
}

GLenum uniform_type(GLuint program, const std::string& name) {
  const std::string array = name.ends_with(']') ? name.substr(0, name.rfind('[')) : name;
  const GLuint index = glGetProgramResourceIndex(program, GL_UNIFORM, array.c_str());
  GLint type = 0;
  glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_TYPE, &type);
  return static_cast<GLenum>(type);
}

void set_uniform(GLuint program, const std::string& name, const std::vector<float>& scalars) {
  if (name == "gl_ModelViewProjectionMatrix") {
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(scalars.data());
    return;
  }
  if (name == "gl_ClipPlane") {
    glClipPlane(GL_CLIP_PLANE0, std::vector<double>(scalars.begin(), scalars.end()).data());
    glEnable(GL_CLIP_PLANE0);
    return;
  }
  if (name == "gl_LightSource[1].diffuse") {
    glLightfv(GL_LIGHT1, GL_DIFFUSE, scalars.data());
    return;
  }
  const GLint location = glGetUniformLocation(program, name.c_str());
  const auto count = static_cast<GLsizei>(scalars.size());
  switch (uniform_type(program, name)) {
    case GL_BOOL:
    case GL_FLOAT:
      return glUniform1fv(location, count, scalars.data());
    case GL_INT:
      return glUniform1i(location, static_cast<GLint>(scalars[0]));
    case GL_FLOAT_VEC2:
      return glUniform2fv(location, count / 2, scalars.data());
    case GL_FLOAT_VEC3:
      return glUniform3fv(location, count / 3, scalars.data());
    case GL_FLOAT_MAT3:
      return glUniformMatrix3fv(location, count / 9, GL_FALSE, scalars.data());
    case GL_FLOAT_MAT4:
      return glUniformMatrix4fv(location, count / 16, GL_FALSE, scalars.data());
    default:
      throw std::runtime_error("the uniform '" + name + "' has no type that a scene can set");
  }
}

// OpenGL takes all the subroutine uniforms of a stage at once.
void set_subroutines(GLuint program, const Scene& scene) {
  for (const auto& [stage_name, uniforms] : scene.subroutines) {
    const GLenum stage = stage_name == "vert" ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
    GLint count = 0;
    glGetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &count);
    std::vector<GLuint> indices(static_cast<size_t>(count));
    for (const auto& [name, functions] : uniforms) {
      auto place =
          static_cast<size_t>(glGetSubroutineUniformLocation(program, stage, name.c_str()));
      for (const std::string& function : functions) {
        indices.at(place++) = glGetSubroutineIndex(program, stage, function.c_str());
      }
    }
    glUniformSubroutinesuiv(stage, count, indices.data());
  }
}

void set_attribute(GLuint program, const std::string& name, const std::vector<Vec4>& values) {
  if (name == "gl_Vertex") {
    glVertexPointer(4, GL_FLOAT, 0, values.data());
    glEnableClientState(GL_VERTEX_ARRAY);
  } else if (name == "gl_Color") {
    glColorPointer(4, GL_FLOAT, 0, values.data());
    glEnableClientState(GL_COLOR_ARRAY);
  } else if (name == "gl_MultiTexCoord0") {
    glTexCoordPointer(4, GL_FLOAT, 0, values.data());
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  } else {
    const auto location = static_cast<GLuint>(glGetAttribLocation(program, name.c_str()));
    glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, 0, values.data());
    glEnableVertexAttribArray(location);
  }
}

void set_texture(GLuint program, const std::string& name, int picture, GLint unit) {
  const GLenum target =
      uniform_type(program, name) == GL_SAMPLER_2D_RECT ? GL_TEXTURE_RECTANGLE : GL_TEXTURE_2D;
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(target, texture);
  glTexImage2D(target, 0, GL_RGBA32F, kTextureSide, kTextureSide, 0, GL_RGBA, GL_FLOAT,
               make_picture(picture).data());
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glUniform1i(glGetUniformLocation(program, name.c_str()), unit);
}

void bind_targets(uint32_t count) {
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  std::vector<GLenum> attachments;
  for (uint32_t index = 0; index < count; ++index) {
    GLuint storage = 0;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, kTargetSide, kTargetSide);
    attachments.push_back(GL_COLOR_ATTACHMENT0 + index);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments.back(), GL_RENDERBUFFER, storage);
  }
  glDrawBuffers(static_cast<GLsizei>(count), attachments.data());
  glViewport(0, 0, kTargetSide, kTargetSide);
  glClear(GL_COLOR_BUFFER_BIT);
}

void set_state(const Scene& scene) {
  glEnable(GL_POINT_SPRITE);
  if (scene.state_or("gl_ProgramPointSize", 1) != 0) {
    glEnable(GL_PROGRAM_POINT_SIZE);
  }
  glPointSize(scene.state_or("gl_FixedPointSize", 1));
  if (scene.state_or("gl_VertexProgramTwoSide", 0) != 0) {
    glEnable(GL_VERTEX_PROGRAM_TWO_SIDE);
  }
  const auto mask = static_cast<uint32_t>(scene.state_or("gl_ClipDistanceMask", 0));
  for (uint32_t index = 0; mask >> index != 0; ++index) {
    if ((mask >> index & 1U) != 0) {
      glEnable(GL_CLIP_DISTANCE0 + index);
    }
  }
  if (scene.patch_size != 0) {
    Vec4 outer{};
    Vec4 inner{};
    for (size_t index = 0; index < outer.size(); ++index) {
      outer[index] = scene.state_or("gl_PatchOuterLevel" + std::to_string(index), 1);
      inner[index] = scene.state_or("gl_PatchInnerLevel" + std::to_string(index), 1);
    }
    glPatchParameteri(GL_PATCH_VERTICES, static_cast<GLint>(scene.patch_size));
    glPatchParameterfv(GL_PATCH_DEFAULT_OUTER_LEVEL, outer.data());
    glPatchParameterfv(GL_PATCH_DEFAULT_INNER_LEVEL, inner.data());
  }
}

void print_results(const Scene& scene, const std::array<GLuint, kFeedbackBuffers>& buffers) {
  std::vector<Vec4> pixels(kTargetPixels);
  for (uint32_t index = 0; index < scene.draw_buffers; ++index) {
    glReadBuffer(GL_COLOR_ATTACHMENT0 + index);
    glReadPixels(0, 0, kTargetSide, kTargetSide, GL_RGBA, GL_FLOAT, pixels.data());
    std::fwrite(pixels.data(), sizeof(Vec4), pixels.size(), stdout);
  }
  std::array<float, kFeedbackWords> words{};
  for (const GLuint buffer : buffers) {
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffer);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof words, words.data());
    std::fwrite(words.data(), sizeof(float), words.size(), stdout);
  }
}

int draw(const Scene& scene) {
  const GLuint program = link_program(scene);
  glUseProgram(program);
  for (const auto& [name, values] : scene.attributes) {
    set_attribute(program, name, values);
  }
  for (const auto& [name, scalars] : scene.uniforms) {
    set_uniform(program, name, scalars);
  }
  set_subroutines(program, scene);
  GLint unit = 0;
  for (const auto& [name, picture] : scene.textures) {
    set_texture(program, name, picture, unit++);
  }
  bind_targets(scene.draw_buffers);
  set_state(scene);
  std::array<GLuint, kFeedbackBuffers> buffers{};
  glGenBuffers(kFeedbackBuffers, buffers.data());
  const std::array<float, kFeedbackWords> zeros{};
  for (uint32_t index = 0; index < kFeedbackBuffers; ++index) {
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, index, buffers[index]);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof zeros, zeros.data(), GL_STREAM_READ);
  }
  const GLenum primitive = scene.draws_points ? GL_POINTS : GL_TRIANGLES;
  if (scene.feedback) {
    glBeginTransformFeedback(primitive);
  }
  glDrawArraysInstancedBaseInstance(scene.patch_size != 0 ? GL_PATCHES : primitive,
                                    static_cast<GLint>(scene.first),
                                    static_cast<GLsizei>(scene.vertex_count()), 1, scene.first);
  if (scene.feedback) {
    glEndTransformFeedback();
  }
  print_results(scene, buffers);
  return glGetError() == GL_NO_ERROR ? 0 : 1;
}

}  // namespace
}  // namespace gliss::test

int main(int argc, char** argv) {
  using namespace gliss::test;
  return argc != 2 ? 2 : open_context() ? draw(Scene(argv[1])) : kUnavailable;
}
