#include <algorithm>
#include <functional>

#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "world/render_object.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using draw::Mat4;
using script::Value;

draw::Vec3 vectorOf(const Value& value) {
  const auto parts = value.elements();
  if (parts.size() != 3) throw Error("a vector must be an array of 3 numbers");
  const auto part = [&](std::size_t i) { return static_cast<float>(parts[i].toNumber()); };
  return {part(0), part(1), part(2)};
}

template <class Operation>
Numbers16 byElement(const Value& a, const Value& b, Operation operation) {
  Numbers16 result = numbersOf(matrixOf(a));
  std::ranges::transform(result, numbersOf(matrixOf(b)), result.begin(), operation);
  return result;
}

float determinantOf(const Mat4& matrix) {
  const Numbers16 m = numbersOf(matrix);
  // Of two columns, in the upper two rows or the lower.
  const auto minor = [&](int row, int a, int b) {
    return m[4 * row + a] * m[4 * row + 4 + b] - m[4 * row + b] * m[4 * row + 4 + a];
  };
  const auto pair = [&](int a, int b, int c, int d) { return minor(0, a, b) * minor(2, c, d); };
  return pair(0, 1, 2, 3) - pair(0, 2, 1, 3) + pair(0, 3, 1, 2) + pair(1, 2, 0, 3) - pair(1, 3, 0, 2) +
         pair(2, 3, 0, 1);
}

// As in Direct3D, one that has no inverse stays as it is.
Mat4 inverseOf(const Mat4& matrix) {
  if (determinantOf(matrix) == 0) return matrix;
  auto numbers = std::bit_cast<Numbers16>(matrix.inverse());
  // Scripts would print a negative zero.
  for (float& number : numbers) number += 0.0F;
  return std::bit_cast<Mat4>(numbers);
}

}  // namespace

Mat4 matrixOf(const Value& value) {
  Numbers16 numbers{};
  const auto parts = value.elements();
  const bool hasRows = parts.size() == 4 && std::ranges::all_of(parts, [](const Value& row) {
                         return row.elements().size() == 4;
                       });
  if (!hasRows && (parts.size() != numbers.size() || parts[0].isArray()))
    throw Error("a matrix must be an array of 16 numbers, or of 4 rows of 4");
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = static_cast<float>((hasRows ? parts[i / 4].elements()[i % 4] : parts[i]).toNumber());
  return std::bit_cast<Mat4>(numbers);
}

void addMatrices(script::Library& library) {
  library.add("MatrixIdentity()", "The identity matrix: 16 numbers, row by row.",
              [] { return numbersOf({}); });
  library.add("MatrixInverse(matrix)", "A matrix's inverse, or itself if it has none.",
              [](const Value& matrix) { return numbersOf(inverseOf(matrixOf(matrix))); });
  library.add("MatrixAdd(a, b)", "The sum of two matrices.",
              [](const Value& a, const Value& b) { return byElement(a, b, std::plus()); });
  library.add("MatrixSubtract(a, b)", "The difference of two matrices.",
              [](const Value& a, const Value& b) { return byElement(a, b, std::minus()); });
  library.add("MatrixMultiply(a, b)", "The matrix that does a, then b.",
              [](const Value& a, const Value& b) { return numbersOf(matrixOf(a) * matrixOf(b)); });
  library.add("MatrixDivide(a, b)", "The matrix that does a, then undoes b.",
              [](const Value& a, const Value& b) { return numbersOf(matrixOf(a) * inverseOf(matrixOf(b))); });
  library.add("MatrixTranspose(matrix)", "A matrix with its rows as columns.",
              [](const Value& matrix) { return numbersOf(matrixOf(matrix).transposed()); });
  library.add("MatrixDeterminant(matrix)", "A matrix's determinant.",
              [](const Value& matrix) { return determinantOf(matrixOf(matrix)); });
  library.add("MatrixLookAtLH(eye, target, up)", "A left-handed view matrix, from three [x, y, z].",
              [](const Value& eye, const Value& target, const Value& up) {
                return numbersOf(Mat4::lookAt(vectorOf(eye), vectorOf(target), vectorOf(up)));
              });
  library.add("MatrixLookAtRH(eye, target, up)", "A right-handed view matrix, from three [x, y, z].",
              [](const Value& eye, const Value& target, const Value& up) {
                Mat4 view = Mat4::lookAt(vectorOf(eye), vectorOf(target), vectorOf(up));
                for (draw::Vec4& row : view.rows) row = {-row.x, row.y, -row.z, row.w};
                return numbersOf(view);
              });
  library.add("MatrixTransformVector(vector, matrix)", "Where a matrix takes [x, y, z], as [x, y, z, w].",
              [](const Value& vector, const Value& matrix) {
                return std::bit_cast<std::array<float, 4>>(vectorOf(vector) * matrixOf(matrix));
              });
  library.add("MatrixRotate(matrix, x, y, z)", "A matrix, followed by turns in degrees about z, x and y.",
              [](const Value& matrix, float x, float y, float z) {
                return numbersOf(matrixOf(matrix) * world::Transform{{}, {x, y, z}}.matrix());
              });
}

}  // namespace tamaya::api::ph3sx::system
