#include "tools/omok-tuner/Orthogonalise.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tuner {
namespace {

constexpr int kIterations = 5;
// The polynomial that each iteration applies to the singular values.
constexpr float kLinear = 3.4445F;
constexpr float kCubic = -4.775F;
constexpr float kQuintic = 2.0315F;

/// `a` times `b`, or `a` transposed times `b`. Each has `columns` columns.
std::vector<float> product(std::span<const float> a, std::span<const float> b, int columns,
                           bool transposed)
{
    std::vector<float> result(transposed ? static_cast<std::size_t>(columns) * columns : a.size());
    for (int row = 0; row < std::ssize(a) / columns; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int to = (transposed ? column : row) * columns;
            const int from = (transposed ? row : column) * columns;
            const float factor = a[row * columns + column];
            for (int i = 0; i < columns; ++i)
                result[to + i] += factor * b[from + i];
        }
    }
    return result;
}

} // namespace

void orthogonalise(std::span<float> matrix, int columns)
{
    const float norm =
        std::sqrt(std::inner_product(matrix.begin(), matrix.end(), matrix.begin(), 1e-6F));
    for (float& value : matrix)
        value /= norm;
    for (int iteration = 0; iteration < kIterations; ++iteration) {
        const std::vector<float> square = product(matrix, matrix, columns, true);
        std::vector<float> factor = product(square, square, columns, false);
        for (std::size_t i = 0; i < factor.size(); ++i)
            factor[i] = kQuintic * factor[i] + kCubic * square[i];
        for (int i = 0; i < columns; ++i)
            factor[i * columns + i] += kLinear;
        const std::vector<float> next = product(matrix, factor, columns, false);
        std::copy(next.begin(), next.end(), matrix.begin());
    }
}

} // namespace tuner
