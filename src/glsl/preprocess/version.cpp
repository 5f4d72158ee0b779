#include "glsl/preprocess/version.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>

#include "glsl/availability/versions.h"

namespace gliss::glsl {
namespace {

constexpr int kFirstVersionWithProfiles = 150;

// The versions that a rule book takes, and how to say so.
struct Accepted {
  int lowest_glsl;
  int lowest_essl;
  int highest_essl;
  std::string_view reader;
  std::string_view versions;
};

Accepted accepted_by(const Language& language) {
  if (language.follows(kVulkanRules)) {
    return {140, 310, 320, "Vulkan", "140 or later, or 310 es or later"};
  }
  if (language.follows(Rules::OpenGLSpirv)) {
    return {330, 310, 320, "OpenGL's SPIR-V", "330 or later, or 310 es or later"};
  }
  if (language.dialect() == Dialect::WebGL1) {
    return {kNever, 100, 100, "WebGL 1", "100"};
  }
  if (language.dialect() == Dialect::WebGL2) {
    return {kNever, 100, 300, "WebGL 2", "100 or 300 es"};
  }
  return {110, 100, 320, "OpenGL", "110 or later, 100, or 300 es or later"};
}

class VersionReader {
 public:
  VersionReader(const PreprocessContext& context, Lexer& lexer)
      : context_(context), lexer_(lexer) {}

  std::optional<LanguageVersion> read_directive();
  void check_accepted(LanguageVersion version, bool is_stated) const;
  Span span() const { return span_; }

 private:
  bool accept_directive_name();
  int read_number();
  Profile read_profile(int number);

  const PreprocessContext& context_;
  Lexer& lexer_;
  // The directive, or else the first token.
  Span span_;
};

bool VersionReader::accept_directive_name() {
  const Location first = lexer_.skip_to_token();
  span_ = {first, first};
  if (lexer_.peek() != '#') {
    return false;
  }
  Lexer trial = lexer_;
  const Token hash = trial.next();
  trial.begin_directive();
  const Token name = trial.next();
  if (hash.kind != TokenKind::Hash || name.kind != TokenKind::Identifier ||
      context_.names[name.name] != "version") {
    return false;
  }
  lexer_ = trial;
  return true;
}

int VersionReader::read_number() {
  const Token token = lexer_.next();
  span_.end = token.span.end;
  const std::string_view text = token.kind == TokenKind::Number ? context_.names[token.name] : "";
  int number = 0;
  const char* stop = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  if (stop != text.data() + text.size() || (!is_glsl_version(number) && !is_essl_version(number))) {
    context_.diagnostics.fatal(
        token.span, "unknown-version"_diag,
        "expected a version such as '450' or '310 es' after '#version', found {}",
        quoted_text(token, context_.names));
  }
  return number;
}

// GLSL 4.60 section 3.3: profiles begin with 1.50, and ESSL from 3.00 must name its own.
Profile VersionReader::read_profile(int number) {
  Diagnostics& diagnostics = context_.diagnostics;
  const Token token = lexer_.next();
  const std::string_view word =
      token.kind == TokenKind::Identifier ? context_.names[token.name] : "";
  if (number < kFirstVersionWithProfiles) {
    if (token.kind != TokenKind::EndOfInput) {
      diagnostics.error(token.span, "invalid-profile"_diag, "version {} takes no profile", number);
      lexer_.skip_line();
    }
    return is_essl_version(number) ? Profile::Es : Profile::Core;
  }
  if (is_essl_version(number)) {
    if (word != "es") {
      diagnostics.error(span_, "invalid-profile"_diag,
                        "version {0} must be written '#version {0} es'", number);
    }
    return Profile::Es;
  }
  if (token.kind != TokenKind::EndOfInput && word != "core" && word != "compatibility") {
    diagnostics.error(token.span, "invalid-profile"_diag,
                      "the profile of version {} is 'core' or 'compatibility', not {}", number,
                      quoted_text(token, context_.names));
  }
  return word == "compatibility" ? Profile::Compatibility : Profile::Core;
}

std::optional<LanguageVersion> VersionReader::read_directive() {
  const Location start_of_text = lexer_.location();
  if (!accept_directive_name()) {
    return std::nullopt;
  }
  const int number = read_number();
  const Profile profile = read_profile(number);
  if (const Token extra = lexer_.next(); extra.kind != TokenKind::EndOfInput) {
    context_.diagnostics.error(extra.span, "directive-syntax"_diag,
                               "unexpected {} after '#version'",
                               quoted_text(extra, context_.names));
  }
  lexer_.end_directive();

  // ESSL 3.00, section 3.3.
  const std::string_view before = context_.sources.text({start_of_text, span_.begin});
  if (profile == Profile::Es && number >= 300 && before.find_first_of("\n\r") != before.npos) {
    context_.diagnostics.error(span_, "misplaced-version"_diag,
                               "'#version {} es' must be on the first line", number);
  }
  return LanguageVersion{number, profile};
}

void VersionReader::check_accepted(LanguageVersion version, bool is_stated) const {
  Diagnostics& diagnostics = context_.diagnostics;
  const Accepted accepted = accepted_by(context_.language);
  const bool is_es = version.profile == Profile::Es;
  const bool is_accepted =
      is_es ? is_essl_version(version.number) && version.number >= accepted.lowest_essl &&
                  version.number <= accepted.highest_essl
            : is_glsl_version(version.number) && version.number >= accepted.lowest_glsl;
  // GL_KHR_vulkan_glsl, GL_ARB_gl_spirv and WebGL each build on some versions only.
  if (!is_accepted && is_stated) {
    diagnostics.fatal(span_, "version-not-accepted"_diag,
                      "{} does not take {}: '#version' must be {}", accepted.reader,
                      version_name(version.number, is_es), accepted.versions);
  }
  if (!is_accepted && lexer_.is_at_end()) {
    diagnostics.fatal(span_, "empty-shader"_diag, "the shader is empty");
  }
  if (!is_accepted) {
    diagnostics.fatal(span_, "missing-version"_diag,
                      "a shader for {} must begin with a '#version' of {}", accepted.reader,
                      accepted.versions);
  }
  // GLSL 4.60 section 3.3: its features do not exist in SPIR-V.
  if (version.profile == Profile::Compatibility && context_.language.follows(kSpirvRules)) {
    diagnostics.fatal(span_, "version-not-accepted"_diag, "{} has no compatibility profile",
                      accepted.reader);
  }
}

}  // namespace

bool settle_version(const PreprocessContext& context, const CompileOptions& options, Lexer& lexer) {
  VersionReader reader(context, lexer);
  const std::optional<LanguageVersion> written = reader.read_directive();
  std::optional<LanguageVersion> stated = written ? written : options.default_version;
  if (options.forced_version) {
    stated = options.forced_version;
    if (written && written != stated) {
      context.diagnostics.warning(reader.span(), "version-overridden"_diag,
                                  "the options override this '#version' with {}",
                                  version_name(stated->number, stated->profile == Profile::Es));
    }
  }
  const LanguageVersion version =
      stated.value_or(context.language.follows(Rules::WebGL) ? LanguageVersion{100, Profile::Es}
                                                             : LanguageVersion{});
  reader.check_accepted(version, stated.has_value());
  context.language.set_version(version);
  lexer.follow_language();
  return stated.has_value();
}

}  // namespace gliss::glsl
