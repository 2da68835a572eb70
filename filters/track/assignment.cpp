#include "filters/track/assignment.h"

#include <cmath>
#include <queue>
#include <utility>

namespace reticle {

std::vector<int> cheapestAssignment(const std::vector<std::vector<Option>>& rows, int columns, double alone,
                                    const Progress& progress) {
    // Each row has a further column of its own, which stands for none.
    struct Column {
        double price = 0, distance = INFINITY;
        int row = -1, reachedFrom = -1;
        bool isSettled = false;
    };
    std::vector<Column> all(columns + rows.size());
    std::vector<int> taken(rows.size(), -1);
    const auto forEachOption = [&](int row, const auto& visit) {
        for (const Option& option : rows[row]) visit(option.column, option.cost - all[option.column].price);
        visit(columns + row, alone - all[columns + row].price);
    };
    for (int first = 0; first < std::ssize(rows); ++first) {
        progress.check();
        std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
        std::vector<int> reached;
        const auto goOnFrom = [&](int row, double base) {
            forEachOption(row, [&](int index, double cost) {
                Column& column = all[index];
                if (column.isSettled || base + cost >= column.distance) return;
                if (column.reachedFrom < 0) reached.push_back(index);
                column.reachedFrom = row;
                open.emplace(column.distance = base + cost, index);
            });
        };
        goOnFrom(first, 0);
        int end = open.top().second;
        for (; all[end].row >= 0; end = open.top().second) {
            open.pop();
            if (std::exchange(all[end].isSettled, true)) continue;
            double own = 0;
            forEachOption(all[end].row, [&](int index, double cost) { own = index == end ? cost : own; });
            goOnFrom(all[end].row, all[end].distance - own);
        }
        const double shortest = all[end].distance;
        while (end >= 0) end = std::exchange(taken[all[end].row = all[end].reachedFrom], end);
        for (const int index : reached) {
            Column& column = all[index];
            column = {column.price + (column.isSettled ? column.distance - shortest : 0), INFINITY, column.row};
        }
    }
    for (int& column : taken) column = column < columns ? column : -1;
    return taken;
}

} // namespace reticle
