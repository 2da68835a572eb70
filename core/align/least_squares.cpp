#include "core/align/least_squares.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>
#include <Eigen/SVD>
#include <Eigen/SparseCholesky>

namespace reticle {

std::vector<double> NormalEquations::solve() const {
    const auto count = Eigen::Index(count_);
    // Eigen stores by columns, so our lower triangle is its upper one.
    Eigen::MatrixXd products = Eigen::Map<const Eigen::MatrixXd>(products_.data(), count, count);
    products.diagonal() *= 1 + 1e-9;
    const Eigen::VectorXd solution =
        products.selfadjointView<Eigen::Upper>().ldlt().solve(Eigen::Map<const Eigen::VectorXd>(sums_.data(), count));
    return {solution.begin(), solution.end()};
}

Affine rigidFit(std::span<const Triple> from, std::span<const Triple> to, bool isVolume) {
    const auto meanOf = [](std::span<const Triple> points) {
        Triple sum{};
        for (const Triple& point : points) sum = sum + point;
        return 1 / double(points.size()) * sum;
    };
    const Triple start = meanOf(from), end = meanOf(to);
    Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
    for (size_t index = 0; index < from.size(); ++index)
        for (int cell = 0; cell < 9; ++cell)
            products(cell / 3, cell % 3) += (to[index] - end)[cell / 3] * (from[index] - start)[cell % 3];
    // A plane must not be turned over.
    if (!isVolume) products(2, 2) = 2 * products.norm();
    Affine fit;
    if (from.size() >= (isVolume ? 3 : 2)) {
        const Eigen::JacobiSVD<Eigen::Matrix3d, Eigen::NoQRPreconditioner> parts(
            products, Eigen::ComputeFullU | Eigen::ComputeFullV);
        Eigen::Matrix3d left = parts.matrixU();
        if (left.determinant() * parts.matrixV().determinant() < 0) left.col(2) *= -1;
        const Eigen::Matrix3d turn = left * parts.matrixV().transpose();
        for (int cell = 0; cell < 9; ++cell) fit.steps[cell % 3][cell / 3] = turn(cell / 3, cell % 3);
    }
    fit.first = end - fit.along(start);
    return fit;
}

std::vector<double> valuesFrom(std::span<const Difference1d> differences, std::vector<double> initial) {
    const int count = int(initial.size());
    std::vector<Eigen::Triplet<double>> entries;
    for (int index = 0; index < count; ++index) entries.emplace_back(index, index, 1e-8);
    Eigen::VectorXd pulls = Eigen::VectorXd::Zero(count);
    for (const auto& [from, to, amount, weight] : differences) {
        const int a = int(from), b = int(to);
        entries.insert(entries.end(), {{a, a, weight}, {b, b, weight}, {a, b, -weight}, {b, a, -weight}});
        const double pull = weight * (amount - initial[to] + initial[from]);
        pulls[b] += pull;
        pulls[a] -= pull;
    }
    Eigen::SparseMatrix<double> laplacian(count, count);
    laplacian.setFromTriplets(entries.begin(), entries.end());
    Eigen::Map<Eigen::VectorXd>(initial.data(), count) +=
        Eigen::SimplicialLDLT<decltype(laplacian)>(laplacian).solve(pulls);
    return initial;
}

} // namespace reticle
