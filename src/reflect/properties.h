// The fields of a Declaration that mirror a decoration, with their keys in JSON.
#pragma once

#include <cstdint>
#include <optional>

#include "base/static_table.h"
#include "gliss/reflect.h"
#include "spirv/enums.h"

namespace gliss::reflection {

template <typename Field>
struct Property {
  spirv::Decoration decoration;
  Field Declaration::* field;
  InlineText<15> key;
};

inline constexpr Property<std::optional<uint32_t>> kNumberProperties[] = {
    {spirv::Decoration::Location, &Declaration::location, "location"},
    {spirv::Decoration::Component, &Declaration::component, "component"},
    {spirv::Decoration::Index, &Declaration::index, "index"},
    {spirv::Decoration::Offset, &Declaration::offset, "offset"},
    {spirv::Decoration::MatrixStride, &Declaration::matrix_stride, "matrix_stride"},
    {spirv::Decoration::Stream, &Declaration::stream, "stream"},
    {spirv::Decoration::XfbBuffer, &Declaration::xfb_buffer, "xfb_buffer"},
    {spirv::Decoration::XfbStride, &Declaration::xfb_stride, "xfb_stride"},
};

inline constexpr Property<bool> kFlagProperties[] = {
    {spirv::Decoration::RowMajor, &Declaration::is_row_major, "row_major"},
    {spirv::Decoration::Flat, &Declaration::is_flat, "flat"},
    {spirv::Decoration::NoPerspective, &Declaration::is_noperspective, "noperspective"},
    {spirv::Decoration::Centroid, &Declaration::is_centroid, "centroid"},
    {spirv::Decoration::Sample, &Declaration::is_sample, "sample"},
    {spirv::Decoration::Patch, &Declaration::is_patch, "patch"},
    {spirv::Decoration::PerPrimitiveEXT, &Declaration::is_per_primitive, "per_primitive"},
    {spirv::Decoration::Invariant, &Declaration::is_invariant, "invariant"},
    {spirv::Decoration::NonWritable, &Declaration::is_readonly, "readonly"},
    {spirv::Decoration::NonReadable, &Declaration::is_writeonly, "writeonly"},
    {spirv::Decoration::Restrict, &Declaration::is_restrict, "restrict"},
    {spirv::Decoration::Coherent, &Declaration::is_coherent, "coherent"},
    {spirv::Decoration::Volatile, &Declaration::is_volatile, "volatile"},
};

}  // namespace gliss::reflection
