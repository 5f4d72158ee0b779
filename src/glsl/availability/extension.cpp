#include "glsl/availability/extension.h"

#include <algorithm>
#include <array>

#include "base/static_table.h"
#include "glsl/availability/availability.h"

namespace gliss::glsl {
namespace {

// WebGL has only the few extensions that its own registry lists.
constexpr Availability both(uint16_t glsl_version, uint16_t essl_version) {
  return since(glsl_version, essl_version).under(kAllRules - Rules::WebGL);
}
constexpr Availability glsl(uint16_t version) { return both(version, kNever); }
constexpr Availability essl(uint16_t version) { return both(kNever, version); }
constexpr Availability in_webgl(Availability where) { return where.under(kAllRules); }

constexpr Availability kEssl100Only = essl(100).until(kNever, 300);
constexpr Availability kUnsupported = kNowhere.under({});
constexpr Stages kMeshPipeline = {Stage::Task, Stage::Mesh, Stage::Fragment};

struct NameRow {
  InlineText<55> name;
};

struct RuleRow {
  Availability where;
  std::array<Ext, 12> implied{};
};

// An enumerator cannot start with a digit, so this is the one name that differs from its Ext.
constexpr NameRow spelled(NameRow row) {
  return row.name.view() == "GL_ThreeDL_array_objects" ? NameRow{"GL_3DL_array_objects"} : row;
}

constexpr NameRow kNames[] = {
    {""},
#define GLISS_EXTENSION(name, ...) spelled({"GL_" #name}),
#include "glsl/availability/extensions.def"
#undef GLISS_EXTENSION
};

constexpr NameIndex kNameIndex(kNames);

using enum Ext;

constexpr RuleRow kRules[] = {
    {kUnsupported},
#define GLISS_EXTENSION(name, where, ...) {where, {__VA_ARGS__}},
#include "glsl/availability/extensions.def"
#undef GLISS_EXTENSION
};

}  // namespace

std::string_view extension_name(Ext extension) {
  return kNames[static_cast<size_t>(extension)].name.view();
}

Ext find_extension(std::string_view name, uint32_t hash) {
  const std::span<const NameRow> rows = kNameIndex.find(kNames, name, hash);
  return rows.empty() ? Ext::None : static_cast<Ext>(rows.data() - kNames);
}

const Availability& extension_availability(Ext extension) {
  return kRules[static_cast<size_t>(extension)].where;
}

std::span<const Ext> implied_extensions(Ext extension) {
  const auto& implied = kRules[static_cast<size_t>(extension)].implied;
  return {implied.begin(), std::find(implied.begin(), implied.end(), Ext::None)};
}

}  // namespace gliss::glsl
