#include "passes/link/split_varyings.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/format.h"
#include "ir/types.h"
#include "ir/views.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// What a scalar takes over from its variable, and from the members on the way to it.
constexpr Decoration kInheritedDecorations[] = {Decoration::Flat,      Decoration::NoPerspective,
                                                Decoration::Centroid,  Decoration::Sample,
                                                Decoration::Invariant, Decoration::Stream};

class VaryingSplitter {
 public:
  VaryingSplitter(ir::Module& module, Value whole, ir::InterfaceVariable record)
      : module_(module),
        builder_(module),
        whole_(whole),
        storage_(ir::Variable(module, whole).storage()),
        record_(std::move(record)) {}

  void run(Value type) {
    owners_ = {whole_};
    if (storage_ == StorageClass::Input) {
      find_reads();
    }
    declare_scalars(type);
    make_private(module_, {whole_});
    if (storage_ == StorageClass::Output) {
      at_each_vertex(builder_, [&] {
        for (const Scalar& scalar : scalars_) {
          builder_.store(scalar.variable,
                         builder_.load(builder_.access_chain(whole_, scalar.path)));
        }
      });
      return;
    }
    move_to_start(builder_, module_.entry_points.front().function);
    if (!record_.is_per_vertex) {
      copy_in({});
      return;
    }
    for (uint32_t vertex = 0; vertex < *ir::part_count(module_, ir::stored_type(module_, whole_));
         ++vertex) {
      copy_in({builder_.uint_constant(vertex)});
    }
  }

 private:
  // An index that is not a constant is absent.
  using Path = std::vector<std::optional<uint64_t>>;

  struct Scalar {
    Value variable;
    std::vector<Value> path;
  };

  void find_reads() {
    const auto is_it = [&](Value root) { return root == whole_; };
    for_each_pointer_use(builder_, is_it, [&](const PointerUse& use) {
      Path path;
      for (size_t depth = record_.is_per_vertex ? 1 : 0; depth < use.access.indices.size();
           ++depth) {
        path.push_back(ir::constant_bits(module_, use.access.indices[depth]));
      }
      reads_.insert(std::move(path));
    });
  }

  // Whether an access can reach the scalar at `path_`.
  bool is_read() const {
    return std::ranges::any_of(reads_, [&](const Path& read) {
      return std::equal(read.begin(), read.end(), path_.begin(), [&](const auto& index, Value own) {
        return !index || index == ir::constant_bits(module_, own);
      });
    });
  }

  // Recurses as deeply as types nest, which the checker limits.
  void declare_scalars(Value type) {
    const std::optional<uint32_t> count = ir::part_count(module_, type);
    if (!count) {
      declare_scalar(type);
      return;
    }
    const bool is_struct = module_.op(type) == Op::TypeStruct;
    for (uint32_t index = 0; index < *count; ++index) {
      path_.push_back(builder_.uint_constant(index));
      owners_.push_back(is_struct ? ir::Subject(type, index) : owners_.back());
      declare_scalars(ir::part_type(module_, type, index));
      owners_.pop_back();
      path_.pop_back();
    }
  }

  void declare_scalar(Value type) {
    const size_t number = scalar_count_++;
    if (storage_ == StorageClass::Input && !is_read()) {
      return;
    }
    if (record_.is_per_vertex) {
      type = builder_.array_type(type,
                                 ir::ArrayType(module_, ir::stored_type(module_, whole_)).length());
    }
    ir::InterfaceVariable record = record_;
    record.variable = builder_.global_variable(storage_, type);
    record.name = format("{}.{}", record_.name, number);
    module_.set_name(record.variable, record.name);
    for (const ir::Subject owner : owners_) {
      for (const Decoration decoration : kInheritedDecorations) {
        if (const ir::Annotation* found = module_.find_annotation(owner, decoration)) {
          module_.decorate(record.variable, decoration, found->operands);
        }
      }
    }
    scalars_.push_back({record.variable, path_});
    module_.interface.add(std::move(record));
  }

  // `vertex` is empty, or the index of a geometry shader's vertex.
  void copy_in(ir::Operands vertex) {
    for (const Scalar& scalar : scalars_) {
      SmallVector<Value> indices(vertex);
      indices.append(scalar.path);
      const Value value = builder_.load(builder_.access_chain(scalar.variable, vertex));
      builder_.store(builder_.access_chain(whole_, indices), value);
    }
  }

  ir::Module& module_;
  ir::Builder builder_;
  Value whole_;
  StorageClass storage_;
  // What the records of the scalars are made from.
  ir::InterfaceVariable record_;
  std::set<Path> reads_;
  std::vector<Scalar> scalars_;
  // With those that get no variable, so that both stages number them alike.
  size_t scalar_count_ = 0;
  // The way to the part that is being declared.
  std::vector<Value> path_;
  std::vector<ir::Subject> owners_;
};

}  // namespace

bool can_split(StageModule& stage, const Varying& varying) {
  ir::Module& module = stage.module;
  if (ir::Variable(module, varying.variable).storage() == StorageClass::Output) {
    return stage.stage != Stage::TessControl && stage.stage != Stage::Mesh &&
           !varying.source->is_per_view &&
           !module.has_decoration(varying.variable, Decoration::XfbBuffer);
  }
  if (stage.stage != Stage::Fragment || varying.source->is_per_vertex) {
    // The size of a patch is not known, so neither is how many vertices to copy.
    return stage.stage == Stage::Geometry;
  }
  bool is_only_loaded = true;
  ir::Builder builder(module);
  const auto is_it = [&](Value root) { return root == varying.variable; };
  for_each_pointer_use(builder, is_it, [&](const PointerUse& use) {
    is_only_loaded = is_only_loaded && module.op(use.user) == Op::Load;
  });
  return is_only_loaded;
}

void split_into_scalars(StageModule& stage, std::span<const Varying> varyings) {
  std::vector<ir::InterfaceVariable> records;
  for (const Varying& varying : varyings) {
    records.push_back({.name = std::string(varying.link_name()),
                       .span = varying.source->span,
                       .is_per_vertex = varying.source->is_per_vertex});
  }
  for (size_t index = 0; index < varyings.size(); ++index) {
    VaryingSplitter(stage.module, varyings[index].variable, records[index])
        .run(varyings[index].type);
  }
}

}  // namespace gliss::passes
