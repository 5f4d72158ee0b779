// run-on-opengl: runs programs on Mesa's OpenGL and OpenGL ES, with the resources that
// tests/README.md lists. It reads a JSON array of them and writes one of their results, as
// support/opengl.cpp has both. Exits with 77 if there is no such OpenGL.
//
// It is a program of its own because OpenGL and lavapipe may come with different LLVM libraries.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

namespace gliss::test {
namespace {

using nlohmann::json;

constexpr int kUnavailable = 77;
constexpr int kSide = 4;
constexpr size_t kTexels = size_t{kSide} * kSide;
constexpr size_t kWords = 4096;

// Each run has a context of its own, so that no state is left from the last.
class GlContext {
 public:
  explicit GlContext(bool is_es)
      : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, is_es ? 3 : 4,
                                 EGL_CONTEXT_MINOR_VERSION, is_es ? 2 : 5, EGL_NONE};
    if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE &&
        eglBindAPI(is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_TRUE) {
      context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    }
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != EGL_TRUE) {
      std::exit(kUnavailable);
    }
  }
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
  }

 private:
  EGLDisplay display_;
  EGLContext context_ = EGL_NO_CONTEXT;
};

GLuint link_program(const json& stages) {
  const std::map<std::string, GLenum> kinds = {
      {"vert", GL_VERTEX_SHADER},          {"tesc", GL_TESS_CONTROL_SHADER},
      {"tese", GL_TESS_EVALUATION_SHADER}, {"geom", GL_GEOMETRY_SHADER},
      {"frag", GL_FRAGMENT_SHADER},        {"comp", GL_COMPUTE_SHADER}};
  const GLuint program = glCreateProgram();
  std::array<char, 4096> log{};
  GLint succeeded = 0;
  for (const json& stage : stages) {
    const std::string text = stage.at("text");
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(kinds.at(stage.at("stage")));
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
    if (succeeded == 0) {
      glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
      throw std::runtime_error(log.data());
    }
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &succeeded);
  if (succeeded == 0) {
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error(log.data());
  }
  return program;
}

GLuint make_buffer(std::vector<uint32_t> words) {
  words.resize(kWords);
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
  glBufferData(GL_COPY_WRITE_BUFFER, kWords * sizeof(uint32_t), words.data(), GL_DYNAMIC_COPY);
  return buffer;
}

GLuint make_texture(bool holds_integers) {
  std::vector<float> texels;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      for (const int component : {x, y, x + kSide * y, 1}) {
        texels.push_back(holds_integers ? 0 : static_cast<float>(component));
      }
    }
  }
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, holds_integers ? GL_R32UI : GL_RGBA32F, kSide, kSide);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kSide, kSide, holds_integers ? GL_RED_INTEGER : GL_RGBA,
                  holds_integers ? GL_UNSIGNED_INT : GL_FLOAT, texels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return texture;
}

class Resources {
 public:
  explicit Resources(const json& run)
      : storage(make_buffer(run.at("input"))),
        uniforms_(make_buffer(run.at("input"))),
        push_constants_(make_buffer(run.at("push_constants"))),
        sampled_(make_texture(false)),
        colors_(make_texture(false)),
        counts_(make_texture(true)) {}

  // As a host would, by what the mapping says.
  void bind(GLuint program, const json& resource) const {
    const std::string kind = resource.at("kind");
    const std::string name = resource.at("name");
    const GLuint binding = resource.at("binding");
    const bool sets_by_name = !resource.at("bound_by_text");
    const json& origin = resource.at("from");
    if (kind == "uniform_buffer") {
      glBindBufferBase(GL_UNIFORM_BUFFER, binding,
                       origin.at("part") == "push_constants" ? push_constants_ : uniforms_);
      const GLuint index = glGetUniformBlockIndex(program, name.c_str());
      if (sets_by_name && index != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, index, binding);
      }
    } else if (kind == "storage_buffer") {
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, storage);
      const GLuint index =
          glGetProgramResourceIndex(program, GL_SHADER_STORAGE_BLOCK, name.c_str());
      if (sets_by_name && index != GL_INVALID_INDEX) {
        glShaderStorageBlockBinding(program, index, binding);
      }
    } else {
      std::vector<GLint> units(resource.at("count").get<size_t>());
      std::iota(units.begin(), units.end(), static_cast<GLint>(binding));
      const bool holds_counts = origin.at("binding") == 5;
      if (kind == "storage_image") {
        glBindImageTexture(binding, holds_counts ? counts_ : colors_, 0, GL_FALSE, 0, GL_READ_WRITE,
                           holds_counts ? GL_R32UI : GL_RGBA32F);
      } else {
        for (const GLint unit : units) {
          glActiveTexture(GL_TEXTURE0 + unit);
          glBindTexture(GL_TEXTURE_2D, sampled_);
        }
      }
      if (sets_by_name) {
        glUniform1iv(glGetUniformLocation(program, name.c_str()),
                     static_cast<GLsizei>(units.size()), units.data());
      }
    }
  }

  const GLuint storage;

 private:
  const GLuint uniforms_;
  const GLuint push_constants_;
  const GLuint sampled_;
  const GLuint colors_;
  const GLuint counts_;
};

// Gives the bits of the pixels, from the first row of the image.
std::vector<uint32_t> draw(const json& run, bool has_patches) {
  GLuint name = 0;
  glGenVertexArrays(1, &name);
  glBindVertexArray(name);
  glGenFramebuffers(1, &name);
  glBindFramebuffer(GL_FRAMEBUFFER, name);
  glGenRenderbuffers(1, &name);
  glBindRenderbuffer(GL_RENDERBUFFER, name);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, kSide, kSide);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
  glViewport(0, 0, kSide, kSide);
  glClear(GL_COLOR_BUFFER_BIT);

  // What docs/translation.md asks of the host.
  glFrontFace(GL_CW);
  for (GLenum distance = 0; distance < run.at("clip_distances"); ++distance) {
    glEnable(GL_CLIP_DISTANCE0 + distance);
  }
  if (!run.at("is_es")) {
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    glEnable(GL_PROGRAM_POINT_SIZE);
  }

  const GLint size = run.at("primitive_size");
  constexpr GLenum kBySize[] = {GL_POINTS, GL_LINES, GL_TRIANGLES};
  glPatchParameteri(GL_PATCH_VERTICES, size);
  glDrawArrays(has_patches ? GL_PATCHES : kBySize[size - 1], 0, run.at("vertex_count"));
  std::vector<uint32_t> pixels(kTexels * 4);
  glReadPixels(0, 0, kSide, kSide, GL_RGBA, GL_FLOAT, pixels.data());
  return pixels;
}

json perform(const json& run) {
  const GlContext context(run.at("is_es"));
  const GLuint program = link_program(run.at("stages"));
  glUseProgram(program);
  const Resources resources(run);
  bool has_patches = false;
  for (const json& stage : run.at("stages")) {
    has_patches |= stage.at("stage") == "tese";
    for (const json& resource : stage.at("resources")) {
      resources.bind(program, resource);
    }
  }
  json result = {{"pixels", json::array()}};
  if (run.at("stages").front().at("stage") == "comp") {
    const json& groups = run.at("groups");
    glDispatchCompute(groups.at(0), groups.at(1), groups.at(2));
  } else {
    result["pixels"] = draw(run, has_patches);
  }
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
  glBindBuffer(GL_COPY_READ_BUFFER, resources.storage);
  const auto* words = static_cast<const uint32_t*>(
      glMapBufferRange(GL_COPY_READ_BUFFER, 0, kWords * sizeof(uint32_t), GL_MAP_READ_BIT));
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw std::runtime_error("OpenGL's error " + std::to_string(error));
  }
  result["words"] = std::vector(words, words + kWords);
  return result;
}

int perform_all() {
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  json results = json::array();
  for (const json& run : json::parse(stdin)) {
    try {
      results.push_back(perform(run));
    } catch (const std::runtime_error& error) {
      results.push_back({{"error", error.what()}});
    }
  }
  std::fputs(results.dump().c_str(), stdout);
  return 0;
}

}  // namespace
}  // namespace gliss::test

// NOLINTNEXTLINE(bugprone-exception-escape): a malformed request is a fault of the test.
int main() { return gliss::test::perform_all(); }
