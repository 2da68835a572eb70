#include "core/align/least_squares.h"

#include <Eigen/Cholesky>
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
