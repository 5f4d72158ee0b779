#include "eval/linear_algebra.h"

#include <array>
#include <cmath>
#include <cstddef>

#include "base/small_vector.h"

namespace gliss::eval {
namespace {

constexpr size_t kMaxOrder = 4;

// Column-major. A vector is one column. An operation gives an empty one if its operands do not fit.
struct Matrix {
  Matrix() = default;
  Matrix(size_t column_count, size_t row_count)
      : columns(column_count), rows(row_count), cells(column_count * row_count, 0) {}

  double& at(size_t column, size_t row) { return cells[column * rows + row]; }
  double at(size_t column, size_t row) const { return cells[column * rows + row]; }

  size_t columns = 0;
  size_t rows = 0;
  SmallVector<double, 16> cells;
  bool is_undefined = false;
};

Matrix scalar(double value) {
  Matrix result(1, 1);
  result.cells[0] = value;
  return result;
}

bool are_like_vectors(const Matrix& x, const Matrix& y) {
  return x.columns == 1 && y.columns == 1 && x.rows == y.rows;
}

bool is_small_square(const Matrix& m) { return m.columns == m.rows && m.rows <= kMaxOrder; }

Matrix transpose(const Matrix& m) {
  Matrix result(m.rows, m.columns);
  for (size_t column = 0; column < m.columns; ++column) {
    for (size_t row = 0; row < m.rows; ++row) {
      result.at(row, column) = m.at(column, row);
    }
  }
  return result;
}

Matrix multiply(const Matrix& left, const Matrix& right) {
  if (left.columns != right.rows) {
    return {};
  }
  Matrix result(right.columns, left.rows);
  for (size_t column = 0; column < result.columns; ++column) {
    for (size_t row = 0; row < result.rows; ++row) {
      // Starting from -0 leaves the sign of a zero sum to its terms.
      double sum = -0.0;
      for (size_t index = 0; index < left.columns; ++index) {
        sum += left.at(index, row) * right.at(column, index);
      }
      result.at(column, row) = sum;
    }
  }
  return result;
}

// The vectors must be alike.
double dot(const Matrix& x, const Matrix& y) { return multiply(transpose(x), y).cells[0]; }

Matrix scaled(Matrix m, double factor) {
  for (double& cell : m.cells) {
    cell *= factor;
  }
  return m;
}

Matrix subtract(Matrix x, const Matrix& y) {
  for (size_t index = 0; index < x.cells.size(); ++index) {
    x.cells[index] -= y.cells[index];
  }
  return x;
}

Matrix length(const Matrix& x) { return x.columns == 1 ? scalar(std::sqrt(dot(x, x))) : Matrix(); }

Matrix normalize(Matrix x) {
  if (x.columns != 1) {
    return {};
  }
  const double size = length(x).cells[0];
  for (double& cell : x.cells) {
    cell /= size;
  }
  x.is_undefined = size == 0;
  return x;
}

Matrix cross(const Matrix& x, const Matrix& y) {
  if (!are_like_vectors(x, y) || x.rows != 3) {
    return {};
  }
  Matrix result(1, 3);
  for (size_t index = 0; index < 3; ++index) {
    const size_t next = (index + 1) % 3;
    const size_t last = (index + 2) % 3;
    result.cells[index] = x.cells[next] * y.cells[last] - y.cells[next] * x.cells[last];
  }
  return result;
}

Matrix face_forward(const Matrix& normal, const Matrix& incident, const Matrix& reference) {
  if (!are_like_vectors(normal, incident) || !are_like_vectors(normal, reference)) {
    return {};
  }
  return scaled(normal, dot(reference, incident) < 0 ? 1 : -1);
}

Matrix reflect(const Matrix& incident, const Matrix& normal) {
  if (!are_like_vectors(incident, normal)) {
    return {};
  }
  return subtract(incident, scaled(normal, 2 * dot(normal, incident)));
}

Matrix refract(const Matrix& incident, const Matrix& normal, const Matrix& ratio) {
  if (!are_like_vectors(incident, normal) || ratio.cells.size() != 1) {
    return {};
  }
  const double eta = ratio.cells[0];
  const double cosine = dot(normal, incident);
  const double k = 1 - eta * eta * (1 - cosine * cosine);
  if (k < 0) {
    return {1, incident.rows};
  }
  return subtract(scaled(incident, eta), scaled(normal, eta * cosine + std::sqrt(k)));
}

double determinant(const Matrix& m);

// Expanding by cofactors, unlike elimination, is exact for small whole numbers.
double cofactor(const Matrix& m, size_t skipped_column, size_t skipped_row) {
  Matrix minor(m.columns - 1, m.rows - 1);
  for (size_t column = 0; column < minor.columns; ++column) {
    for (size_t row = 0; row < minor.rows; ++row) {
      minor.at(column, row) =
          m.at(column < skipped_column ? column : column + 1, row < skipped_row ? row : row + 1);
    }
  }
  return (skipped_column + skipped_row) % 2 == 0 ? determinant(minor) : -determinant(minor);
}

double determinant(const Matrix& m) {
  double sum = m.columns == 0 ? 1 : 0;
  for (size_t column = 0; column < m.columns; ++column) {
    sum += m.at(column, 0) * cofactor(m, column, 0);
  }
  return sum;
}

Matrix inverse(const Matrix& m) {
  if (!is_small_square(m)) {
    return {};
  }
  const double divisor = determinant(m);
  Matrix result(m.columns, m.rows);
  for (size_t column = 0; column < m.columns; ++column) {
    for (size_t row = 0; row < m.rows; ++row) {
      result.at(column, row) = cofactor(m, row, column) / divisor;
    }
  }
  result.is_undefined = divisor == 0;
  return result;
}

using Inputs = std::array<Matrix, 3>;

template <typename Opcode>
struct Row {
  Opcode op;
  size_t operand_count;
  Matrix (*compute)(const Inputs& in);
};

using spirv::Op;
using spirv::Std450;

constexpr Row<Op> kCoreRows[] = {
    {Op::Transpose, 1, [](const Inputs& in) { return transpose(in[0]); }},
    {Op::Dot, 2, [](const Inputs& in) { return multiply(transpose(in[0]), in[1]); }},
    {Op::VectorTimesMatrix, 2, [](const Inputs& in) { return multiply(transpose(in[0]), in[1]); }},
    {Op::MatrixTimesVector, 2, [](const Inputs& in) { return multiply(in[0], in[1]); }},
    {Op::MatrixTimesMatrix, 2, [](const Inputs& in) { return multiply(in[0], in[1]); }},
    {Op::OuterProduct, 2, [](const Inputs& in) { return multiply(in[0], transpose(in[1])); }},
};

constexpr Row<Std450> kStd450Rows[] = {
    {Std450::Length, 1, [](const Inputs& in) { return length(in[0]); }},
    {Std450::Distance, 2,
     [](const Inputs& in) {
       return are_like_vectors(in[0], in[1]) ? length(subtract(in[0], in[1])) : Matrix();
     }},
    {Std450::Normalize, 1, [](const Inputs& in) { return normalize(in[0]); }},
    {Std450::Cross, 2, [](const Inputs& in) { return cross(in[0], in[1]); }},
    {Std450::FaceForward, 3, [](const Inputs& in) { return face_forward(in[0], in[1], in[2]); }},
    {Std450::Reflect, 2, [](const Inputs& in) { return reflect(in[0], in[1]); }},
    {Std450::Refract, 3, [](const Inputs& in) { return refract(in[0], in[1], in[2]); }},
    {Std450::Determinant, 1,
     [](const Inputs& in) {
       return is_small_square(in[0]) ? scalar(determinant(in[0])) : Matrix();
     }},
    {Std450::MatrixInverse, 1, [](const Inputs& in) { return inverse(in[0]); }},
};

Matrix decode(const Operand& operand) {
  if (!is_float(operand.type) || operand.columns == 0 ||
      operand.lanes.size() % operand.columns != 0) {
    return {};
  }
  Matrix m(operand.columns, operand.lanes.size() / operand.columns);
  for (size_t index = 0; index < m.cells.size(); ++index) {
    m.cells[index] = to_double(operand.type, operand.lanes[index]);
  }
  return m;
}

Outcome run(Matrix (*compute)(const Inputs&), std::span<const Operand> operands, Result result) {
  Inputs inputs;
  for (size_t index = 0; index < operands.size(); ++index) {
    inputs[index] = decode(operands[index]);
    if (inputs[index].cells.empty()) {
      return Outcome::Unsupported;
    }
  }
  const Matrix output = compute(inputs);
  if (!is_float(result.type) || output.cells.empty() ||
      output.cells.size() != result.lanes.size()) {
    return Outcome::Unsupported;
  }
  for (size_t index = 0; index < result.lanes.size(); ++index) {
    result.lanes[index] = from_double(result.type, output.cells[index]);
  }
  return output.is_undefined ? Outcome::Undefined : Outcome::Evaluated;
}

template <typename Opcode, size_t Count>
Outcome run_row(const Row<Opcode> (&rows)[Count], Opcode op, std::span<const Operand> operands,
                Result result) {
  for (const Row<Opcode>& row : rows) {
    if (row.op == op && row.operand_count == operands.size()) {
      return run(row.compute, operands, result);
    }
  }
  return Outcome::Unsupported;
}

}  // namespace

Outcome evaluate_linear_algebra(Op op, std::span<const Operand> operands, Result result) {
  return run_row(kCoreRows, op, operands, result);
}

Outcome evaluate_linear_algebra(Std450 op, std::span<const Operand> operands, Result result) {
  return run_row(kStd450Rows, op, operands, result);
}

}  // namespace gliss::eval
