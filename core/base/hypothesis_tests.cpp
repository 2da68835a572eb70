#include "core/base/hypothesis_tests.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace reticle {
namespace {

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double varianceOfMean(std::span<const double> values, double mean) {
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return squares / (double(values.size()) - 1) / double(values.size());
}

/// The chance that U is at most `u`. The orders with each U are counted by the Gaussian binomial coefficient.
double exactTail(size_t u, size_t fewer, size_t more) {
    std::vector<long double> orders(u + 1);
    orders[0] = 1;
    long double all = 1;
    for (size_t taken = 1; taken <= fewer; ++taken) {
        for (size_t at = u; at >= more + taken; --at) orders[at] -= orders[at - more - taken];
        for (size_t at = taken; at <= u; ++at) orders[at] += orders[at - taken];
        all = all * (more + taken) / taken;
    }
    return double(std::accumulate(orders.begin(), orders.end(), 0.0L) / all);
}

} // namespace

WelchTest::WelchTest(std::span<const double> first, std::span<const double> second)
    : firstMean(meanOf(first)), secondMean(meanOf(second)) {
    if (first.size() < 2 || second.size() < 2) return;
    const double a = varianceOfMean(first, firstMean), b = varianceOfMean(second, secondMean);
    const double error = std::sqrt(a + b), difference = firstMean - secondMean, share = a / (a + b);
    if (!std::isnormal(error) || !std::isfinite(difference / error)) return;
    t = difference / error;
    degrees = 1 / (share * share / double(first.size() - 1) + (1 - share) * (1 - share) / double(second.size() - 1));
    const boost::math::students_t distribution(degrees);
    p = 2 * cdf(distribution, -std::abs(t));
    const double margin = quantile(distribution, 0.975) * error;
    low = difference - margin;
    high = difference + margin;
}

MannWhitneyTest::MannWhitneyTest(std::span<const double> first, std::span<const double> second) {
    if (first.empty() || second.empty()) return;
    std::vector<std::pair<double, bool>> all;
    for (const double value : first) all.emplace_back(value, true);
    for (const double value : second) all.emplace_back(value, false);
    if (std::ranges::any_of(all, [](const auto& entry) { return std::isnan(entry.first); })) return;
    std::ranges::sort(all);
    double ranks = 0, ties = 0;
    for (size_t begin = 0, end = 0; begin < all.size(); begin = end) {
        double ofFirst = 0;
        for (; end < all.size() && all[end].first == all[begin].first; ++end) ofFirst += all[end].second;
        ranks += ofFirst * double(begin + end + 1) / 2;
        ties += std::pow(double(end - begin), 3) - double(end - begin);
    }
    const auto m = double(first.size()), n = double(second.size());
    u = ranks - m * (m + 1) / 2;
    const double lesser = std::min(u, m * n - u);
    const double deviation = std::sqrt(m * n / 12 * (m + n + 1 - ties / ((m + n) * (m + n - 1))));
    const double tail = ties == 0 && std::min(m, n) <= 8
                            ? exactTail(size_t(lesser), size_t(std::min(m, n)), size_t(std::max(m, n)))
                            : std::erfc((m * n / 2 - lesser - 0.5) / deviation / std::sqrt(2.0)) / 2;
    p = std::min(1.0, 2 * tail);
}

std::vector<double> holmAdjusted(std::vector<double> ps) {
    std::vector<double*> known;
    for (double& p : ps)
        if (!std::isnan(p)) known.push_back(&p);
    std::ranges::sort(known, {}, [](const double* p) { return *p; });
    double greatest = 0;
    for (size_t left = known.size(); double* p : known)
        *p = greatest = std::max(greatest, std::min(1.0, double(left--) * *p));
    return ps;
}

} // namespace reticle
